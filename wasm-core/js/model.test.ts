import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, load } from "./index.ts";
import { averageDiffusion, flipped, hasForm, modelCatalog, openRun } from "./model.ts";

const core = await load();
const bytes = (length: number) => fc.uint8Array({ minLength: length, maxLength: length });
const grain = { cipher: "grain128aead-v2", key: new Uint8Array(16), iv: new Uint8Array(12) };

describe.each(modelCatalog().ids)("%s", (cipher) => {
  const info = core.cipher(cipher);
  const circuits = [1, 2, 4, 8, 16, 32, 64, 1024].flatMap((width) =>
    modelCatalog().forms.flatMap((form) => (hasForm(cipher, form, width) ? { width, form } : [])),
  );
  const inputs = fc.record({
    key: bytes(info.keyBytes.usual),
    iv: fc.constantFrom(...info.ivBytes.allowed).chain(bytes),
    ad: fc.uint8Array({ maxLength: info.authenticated ? 140 : 0, size: "max" }),
    data: fc.uint8Array({ maxLength: 20 }),
  });

  test("every width and form ends in what encrypt returns, and decrypts it", () => {
    const agrees = fc.property(inputs, (given) => {
      const sealed = core.encrypt({ cipher, ...given });
      for (const circuit of circuits) {
        const forward = openRun({ cipher, ...given, ...circuit });
        const back = openRun({ cipher, ...given, ...circuit, data: sealed, decrypt: true });
        expect([...forward.ciphertext, ...(forward.tag ?? [])]).toEqual([...sealed]);
        expect([back.plaintext, back.tag]).toEqual([[...given.data], back.receivedTag]);
        forward.free();
        back.free();
      }
    });
    fc.assert(agrees, { seed: 6, numRuns: 3 });
  });
});

test("a clock rounds down to the width and stays within the run", () => {
  const run = openRun({ ...grain, width: 32 });
  // 512 clocks of start-up, 16 for the length of the associated data and 2 of padding end in cycle 17.
  expect([421, -1, -1e15, 1e15].map((clock) => run.frame(clock).clock)).toEqual([416, -32, -128, 544]);
});

test("a run that was freed can still be read", () => {
  const run = openRun(grain);
  const before = run.frame(300);
  run.free();
  expect(run.frame(300)).toEqual(before);
});

test("a flipped bit is numbered as the specification numbers it", () => {
  const trivium = { cipher: "trivium", key: new Uint8Array(10), iv: new Uint8Array(10) };
  expect(flipped(grain, { input: "key", bit: 9 }).key[1]).toBe(0x02);
  expect(flipped(trivium, { input: "key", bit: 0 }).key[9]).toBe(0x80);
  expect(grain.key).toEqual(new Uint8Array(16));
});

test("the average starts from one cell in 256 and ends at one half", () => {
  const { keys, state, startUpClocks } = averageDiffusion({ ...grain, ivBytes: 12, flip: { input: "iv", bit: 3 } });
  expect([keys, startUpClocks, state[0]]).toEqual([4096, 512, 1 / 256]);
  expect(state[512]).toBeCloseTo(0.5, 2);
});

test.each([
  [{ cipher: "aes-ctr" }, /not one of the shift-register ciphers/],
  [{ key: new Uint8Array(15) }, "Key: 15 bytes, but Grain-128AEADv2 needs 16."],
  [{ width: 0 }, /Width: 0/],
  [{ width: 32, form: "galois" }, /1, 2, 4, 8 and 16/],
  [{ data: new Uint8Array(4097) }, /4096/],
  [{ data: new Uint8Array(7), decrypt: true }, /shorter than its 8-byte tag/],
])("a request that cannot run is refused with the reason (%#)", (change, reason) => {
  expect(() => openRun({ ...grain, ...change })).toThrow(InputError);
  expect(() => openRun({ ...grain, ...change })).toThrow(reason);
});
