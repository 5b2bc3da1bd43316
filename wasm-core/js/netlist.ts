/** The netlist analyser: Liberty reader, gate simulator, timing and power. A separate download from the core. */
import init, {
  analyserVersion,
  type Area,
  CircuitHandle,
  type Consumption,
  LibraryHandle,
  type LibrarySummary,
  type Power,
  type Timing,
} from "../pkg/netlist/netlist.js";
import { InputError, messageOf } from "./errors.ts";
import { decodeText, MiB, unpack } from "./files.ts";
import { starter } from "./wasm.ts";

export type { Area, Consumption, LibrarySummary, Power, Timing };
export type { CellTypeArea, CriticalPath, Nand2, Part } from "../pkg/netlist/netlist.js";

export const LIBERTY_LIMIT = { limit: 256 * MiB, what: "A Liberty file" };

export interface LibertyFile {
  name: string;
  /** Plain or gzipped. */
  content: Uint8Array | Blob;
}

const start = starter(init, new URL("../pkg/netlist/netlist_bg.wasm", import.meta.url));

/** Goes up with any change to the analyser that alters a figure. */
export async function readAnalyserVersion(): Promise<number> {
  await start();
  return analyserVersion();
}

/** The analyser throws a plain `Error` only for bad input. A trap, such as running out of memory, passes through. */
function checked<T>(work: () => T, place = ""): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Error && error.name === "Error" ? new InputError(place + error.message) : error;
  }
}

export class CellLibrary {
  readonly #handle: LibraryHandle;

  private constructor(handle: LibraryHandle) {
    this.#handle = handle;
  }

  /** One library from one or more files. */
  static async read(files: readonly LibertyFile[]): Promise<CellLibrary> {
    await start();
    const handle = new LibraryHandle();
    try {
      for (const { name, content } of files) {
        const bytes = await unpack(content, LIBERTY_LIMIT).catch((error: unknown) => {
          throw new InputError(`${name}: ${messageOf(error)}`);
        });
        const isUtf16 = bytes.subarray(0, 4).includes(0);
        checked(() => handle.add(isUtf16 ? new TextEncoder().encode(decodeText(bytes)) : bytes), `${name}: `);
      }
    } catch (error) {
      // After a trap the handle cannot be freed, and trying would hide the cause.
      if (error instanceof InputError) handle.free();
      throw error;
    }
    return new CellLibrary(handle);
  }

  /** The gates of an unmapped Yosys netlist: enough to simulate it, with no area, delay or power. */
  static async yosysGates(): Promise<CellLibrary> {
    await start();
    return new CellLibrary(LibraryHandle.yosysGates());
  }

  summary(): LibrarySummary {
    return this.#handle.summary();
  }

  /** A small Liberty file for Yosys and ABC, without the cells that match an `avoid` pattern (`*` is a wildcard). */
  forMapping(avoid: readonly string[]): string {
    return checked(() => this.#handle.forMapping([...avoid]));
  }

  /** Reads a flat netlist from Yosys' `write_json` and lends it to `use`. */
  withCircuit<T>(json: string, use: (circuit: Circuit) => T): T {
    const handle = checked(() => new CircuitHandle(json, this.#handle));
    try {
      return use(new Circuit(handle));
    } finally {
      handle.free();
    }
  }

  free(): void {
    this.#handle.free();
  }
}

/** A netlist to measure and to run. One cycle is: `set` the inputs, `get` the outputs, `clock`. */
export class Circuit {
  readonly #handle: CircuitHandle;

  constructor(handle: CircuitHandle) {
    this.#handle = handle;
  }

  area(): Area {
    return this.#handle.area();
  }

  timing(): Timing {
    return this.#handle.timing();
  }

  /** Of the cycles counted so far; nothing if there are none. */
  power(): Power | undefined {
    return this.#handle.power();
  }

  /** All but the clock. */
  inputs(): string[] {
    return this.#handle.inputs();
  }

  outputs(): string[] {
    return this.#handle.outputs();
  }

  set(port: string, value: bigint): void {
    checked(() => this.#handle.set(port, value.toString(16)));
  }

  get(port: string): bigint {
    return BigInt(`0x0${checked(() => this.#handle.get(port))}`);
  }

  clock(): void {
    this.#handle.clock();
  }

  startCounting(): void {
    this.#handle.setCounting(true);
  }

  stopCounting(): void {
    this.#handle.setCounting(false);
  }
}
