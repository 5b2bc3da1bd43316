import { expect, test } from "vitest";
import { blobSink, checked } from "./sink.ts";

test("gives back what was written", async () => {
  const sink = checked(blobSink());
  sink.write(Uint8Array.of(1, 2));
  sink.write(Uint8Array.of(3));
  expect(new Uint8Array(await (await sink.finish()).arrayBuffer())).toEqual(Uint8Array.of(1, 2, 3));
});

test("notices storage that drops bytes without a word", async () => {
  const sink = checked({ ...blobSink(), write: () => {} });
  sink.write(Uint8Array.of(1));
  await expect(sink.finish()).rejects.toThrow("ran out of room");
});

test("notices a result that has its size but cannot be read", async () => {
  const unreadable = { size: 1, slice: () => ({ arrayBuffer: () => Promise.reject(new Error()) }) };
  const sink = checked({ ...blobSink(), finish: async () => unreadable });
  sink.write(Uint8Array.of(1));
  await expect(sink.finish()).rejects.toThrow("ran out of room");
});
