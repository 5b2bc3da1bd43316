import { expose } from "comlink";
import { load } from "../../../../wasm-core/js/index.ts";
import {
  checkVectors,
  generateVectors,
  readVectorFile,
  type GenerateOptions,
} from "../../../../wasm-core/js/vectors/index.ts";
import { checkTrace, explainMismatch, goldenTrace } from "../../../../wasm-core/js/waves.ts";

const worker = {
  checkTrace,
  explainMismatch,
  goldenTrace: async (...request: Parameters<typeof goldenTrace>) =>
    new Blob([(await goldenTrace(...request)) as Uint8Array<ArrayBuffer>]),
  checkVectors: async (file: Blob, cipher: string | undefined, onProgress: (fraction: number) => void) =>
    checkVectors(await load(), await readVectorFile(file), { cipher, onProgress }),
  generateVectors: async (options: GenerateOptions) => generateVectors(await load(), options),
};

export type VerifyWorker = typeof worker;
expose(worker);
