import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeText, formatSize, readText, unpack } from "./files.ts";

const limit = { limit: 1024, what: "A table" };

test("reads a file with or without gzip around it", async () => {
  expect(await readText(Buffer.from("µW"), limit)).toBe("µW");
  expect(await readText(new Blob([gzipSync("µW")]), limit)).toBe("µW");
});

test("the limit counts unpacked bytes, and is named", async () => {
  expect(await unpack(gzipSync(Buffer.alloc(1024)), limit)).toHaveLength(1024);
  await expect(unpack(Buffer.alloc(1025), limit)).rejects.toThrow(
    "A table may be at most 1 KiB, and this one is 1,025 bytes.",
  );
  await expect(unpack(gzipSync(Buffer.alloc(1025)), limit)).rejects.toThrow("unpacks to more");
});

test("gzip that is cut short is an error, not a shorter file", async () => {
  await expect(unpack(gzipSync("a,b\n1,2\n").subarray(0, -6), limit)).rejects.toThrow("damaged or cut short");
});

test.each([
  ["UTF-8 with a mark", Buffer.from("\ufeffa µ–")],
  ["UTF-16LE with a mark", Buffer.from("\ufeffa µ–", "utf16le")],
  ["UTF-16LE", Buffer.from("a µ–", "utf16le")],
  ["UTF-16BE with a mark", Buffer.from("\ufeffa µ–", "utf16le").swap16()],
  ["Windows-1252", Buffer.from([0x61, 0x20, 0xb5, 0x96])],
])("decodes %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe("a µ–");
});

test("sizes are in binary units", () => {
  expect([1, 1023, 1536, 2 ** 31].map(formatSize)).toEqual(["1 byte", "1023 bytes", "1.5 KiB", "2 GiB"]);
});
