import { expose } from "comlink";
import { measure } from "./measure.ts";

const api = { measure };
export type SpeedWorker = typeof api;
expose(api);
