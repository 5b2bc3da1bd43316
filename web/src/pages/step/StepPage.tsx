import { RegisterView } from "./registers/RegisterView.tsx";

export default function StepPage() {
  return <RegisterView />;
}
