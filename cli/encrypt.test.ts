import { spawn } from "node:child_process";
import { createCipheriv } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const KEY = "000102030405060708090a0b0c0d0e0f";
const NONCE = "000102030405060708090a0b";
const GRAIN = ["--cipher", "grain128aead-v2", "--key", KEY, "--iv", NONCE];

let folder = "";
const path = (name: string) => join(folder, name);
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "shiftscope-"))));
afterEach(() => rmSync(folder, { recursive: true }));

const start = (args: string[]) => spawn(process.execPath, ["--import", "tsx", "cli/main.ts", ...args]);

async function shiftscope(args: string[], input = Buffer.alloc(0)) {
  const child = start(args);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([buffer(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout: stdout.toString("hex"), stderr, status };
}

test("uses the standard streams by default", async () => {
  expect(await shiftscope(["encrypt", ...GRAIN], Buffer.from("A"))).toMatchObject({ stdout: "600c95fca4b1ca071e" });
  expect(await shiftscope(["decrypt", ...GRAIN], Buffer.from("600c95fca4b1ca071e", "hex"))).toMatchObject({
    stdout: "41",
    status: 0,
  });
});

test("encrypts a file of several chunks onto itself through a link, keeping its permissions, and back", async () => {
  const message = Buffer.alloc(2_500_003, "Shiftscope");
  const node = createCipheriv("aes-128-gcm", Buffer.from(KEY, "hex"), Buffer.from(NONCE, "hex")).setAAD(Buffer.of(7));
  const sealed = Buffer.concat([node.update(message), node.final(), node.getAuthTag()]);
  writeFileSync(path("file"), message, { mode: 0o600 });
  symlinkSync(path("file"), path("link"));
  const args = ["--cipher", "aes-gcm", "--key", KEY, "--iv", NONCE, "--ad", "0x07", "--in", path("file")];

  await shiftscope(["encrypt", ...args, "--out", path("link")]);
  expect(readFileSync(path("file")).equals(sealed)).toBe(true);
  expect(statSync(path("file")).mode & 0o777).toBe(0o600);
  await shiftscope(["decrypt", ...args, "--out", path("back")]);
  expect(readFileSync(path("back")).equals(message)).toBe(true);
  expect(readdirSync(folder)).toEqual(["back", "file", "link"]);
});

test("a wrong tag writes nothing, to standard output or over a file", async () => {
  const forged = Buffer.alloc(1_500_000);
  writeFileSync(path("out"), "as it was");
  for (const out of ["-", path("out")]) {
    const result = await shiftscope(["decrypt", ...GRAIN, "--out", out], forged);
    expect(result).toEqual({ stdout: "", stderr: expect.stringContaining("The tag is wrong"), status: 1 });
  }
  expect(readFileSync(path("out"), "utf8")).toBe("as it was");
  expect(readdirSync(folder)).toEqual(["out"]);
});

test("an interrupted run leaves the old file and nothing else", async () => {
  writeFileSync(path("out"), "as it was");
  const child = start(["encrypt", ...GRAIN, "--out", path("out")]);
  child.stdin.write("the start of a message");
  await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(2), { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readFileSync(path("out"), "utf8")).toBe("as it was");
  expect(readdirSync(folder)).toEqual(["out"]);
});

test.each([
  [[...GRAIN, "--key", "0g"], "--key: “g” at character 2 is not a hex digit"],
  [[...GRAIN, "--out", "no/such/folder"], "--out: cannot write no/such/folder"],
  [["--cipher", "aes-ecb", "--key", KEY], "Message: 17 bytes, but AES-ECB takes only whole blocks"],
])("bad input exits 2 and writes nothing: %#", async (args, message) => {
  const result = await shiftscope(["encrypt", ...args], Buffer.alloc(17));
  expect(result).toEqual({ stdout: "", stderr: expect.stringContaining(message), status: 2 });
});
