import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { serveFolder } from "./server.ts";

const root = mkdtempSync(join(tmpdir(), "serve-"));
for (const file of ["site/index.html", "site/core.wasm", "site-private/note.txt", "note.txt"]) {
  mkdirSync(join(root, file, ".."), { recursive: true });
  writeFileSync(join(root, file), file);
}
const { url, close } = await serveFolder(join(root, "site"));
const { hostname, port } = new URL(url);
afterAll(() => {
  close();
  rmSync(root, { recursive: true });
});

// fetch would tidy the dots away before sending them.
const statusOf = (path) =>
  new Promise((done) => get({ hostname, port, path }, (response) => done(response.resume().statusCode)));

test("serves the site on loopback, with the type that wasm needs", async () => {
  expect(hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toBe("site/index.html");
  expect((await fetch(`${url}core.wasm`)).headers.get("content-type")).toBe("application/wasm");
});

test.each(["/../note.txt", "/%2e%2e/note.txt", "/..%2fnote.txt", "/../site-private/note.txt", "/%", "/%00"])(
  "%s is not found",
  async (path) => {
    expect(await statusOf(path)).toBe(404);
  },
);

test("says so when its port is taken", async () => {
  await expect(serveFolder(root, { port: Number(port) })).rejects.toThrow(`Port ${port} is taken`);
});
