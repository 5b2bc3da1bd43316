import { expose } from "comlink";
import type { Choices } from "../../../../data/src/import/columns.ts";
import { TABLE_LIMIT } from "../../../../data/src/import/grid.ts";
import { readTable } from "../../../../data/src/import/table.ts";
import { readText } from "../../../../wasm-core/js/files.ts";

const api = {
  read: async (table: File | string, choices: Choices) =>
    readTable(await readText(typeof table === "string" ? new Blob([table]) : table, TABLE_LIMIT), choices),
};

export type TableWorker = typeof api;
expose(api);
