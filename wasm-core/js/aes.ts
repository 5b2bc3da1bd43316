// The AES model, for looking inside the cipher. The core must have started.
import { aesRun, type AesRun } from "../pkg/core/core.js";
import type { CipherRequest } from "./cipher.ts";

export { aesDiffusion, aesSbox, aesSteps } from "../pkg/core/core.js";
export type {
  AesOperation,
  AesOrigin,
  AesPart,
  AesProduct,
  AesRun,
  AesStage,
  AesStep,
  AesWord,
} from "../pkg/core/core.js";

export type AesRequest = CipherRequest & { decrypt?: boolean };

/** A whole message as the stages of its mode's wiring. `aesSteps` opens up a stage that runs the cipher. */
export function runAes({ cipher, key, iv, ad, data, decrypt = false }: AesRequest): AesRun {
  return aesRun(cipher, key, iv ?? new Uint8Array(), ad ?? new Uint8Array(), data, decrypt);
}
