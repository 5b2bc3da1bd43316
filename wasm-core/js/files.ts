// What every reader of people's files does first: undo gzip, hold to a limit, and find the text's encoding.
import { InputError } from "./errors.ts";

export const MiB = 2 ** 20;

export interface Limit {
  /** The most bytes allowed, counted unpacked. */
  limit: number;
  /** The kind of file, as it starts a sentence: "A vector file". */
  what: string;
}

/** The file's bytes, unpacked if it is gzipped. */
export async function unpack(file: Uint8Array | Blob, { limit, what }: Limit): Promise<Uint8Array<ArrayBuffer>> {
  const blob = file instanceof Blob ? file : new Blob([file as Uint8Array<ArrayBuffer>]);
  const refuse = (size: string) => new InputError(`${what} may be at most ${formatSize(limit)}, and this one ${size}.`);
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) {
    if (blob.size > limit) throw refuse(`is ${blob.size.toLocaleString("en")} bytes`);
    return new Uint8Array(await blob.arrayBuffer());
  }

  const reader = blob.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const damaged = () => Promise.reject(new InputError("The file is gzipped, but damaged or cut short."));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(damaged);
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    size += value.length;
    if (size > limit) {
      await reader.cancel();
      throw refuse("unpacks to more");
    }
    chunks.push(value);
  }
}

/** Text from UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // With no mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Node 20 mistakes Windows-1252 for Latin-1, except when streaming.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

export async function readText(file: Uint8Array | Blob, limit: Limit): Promise<string> {
  return decodeText(await unpack(file, limit));
}

/** "1 byte", "512 bytes", "1.5 MiB". */
export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} ${bytes === 1 ? "byte" : "bytes"}`;
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), 3);
  return `${Number((bytes / 1024 ** power).toPrecision(3))} ${["KiB", "MiB", "GiB"][power - 1]}`;
}
