/** The `init` function that wasm-bindgen generates for each module. */
type Init = (options: { module_or_path: URL | Uint8Array }) => Promise<unknown>;

/** Starts a wasm module on the first call, in Node or a browser. A failed start is tried again on the next call. */
export function starter(init: Init, url: URL): () => Promise<void> {
  let started: Promise<void> | undefined;
  const start = async () => {
    await init({ module_or_path: await source(url) });
  };
  return () =>
    (started ??= start().catch((error: unknown) => {
      started = undefined;
      throw error;
    }));
}

// Node's fetch cannot read files. Asking for the module at run time hides it from bundlers.
async function source(url: URL): Promise<URL | Uint8Array> {
  return url.protocol === "file:" ? process.getBuiltinModule("node:fs/promises").readFile(url) : url;
}
