import { expose } from "comlink";
import { startCore } from "../../../wasm-core/js/load.ts";
import { averageDiffusion, type DiffusionRequest } from "../../../wasm-core/js/model.ts";

const api = {
  async average(request: DiffusionRequest) {
    await startCore();
    return averageDiffusion(request);
  },
};

export type DiffusionWorker = typeof api;
expose(api);
