import { lazy } from "react";
import { RegisterView } from "./registers/RegisterView.tsx";
import { isShiftRegister } from "./settings.ts";
import { useStepView } from "./view.ts";

const AesView = lazy(() => import("./aes/AesView.tsx"));

export default function StepPage() {
  return isShiftRegister(useStepView().request.cipher) ? <RegisterView /> : <AesView />;
}
