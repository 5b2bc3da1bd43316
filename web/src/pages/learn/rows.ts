// Picking hardware results out of the dataset.
import type { Row } from "../../../../data/src/row.ts";

type Field = "source" | "library" | "cipher" | "width" | "goal" | "form" | "variant" | "powerAtMhz" | "id";

/** Each field names a value, or a list of values. `null` asks for rows without that field. */
export type Query = { [Name in Field]?: NonNullable<Row[Name]> | null | readonly (NonNullable<Row[Name]> | null)[] };

/** The rows that match any of the queries, narrowest first. */
export function select(rows: readonly Row[], queries: Query | readonly Query[]): Row[] {
  const matches = (row: Row, query: Query) =>
    Object.entries(query).every(([field, wanted]) => [wanted].flat().includes(row[field as Field] ?? null));
  const found = rows.filter((row) => [queries].flat().some((query) => matches(row, query)));
  if (found.length === 0) throw new Error(`The dataset has no design that matches ${JSON.stringify(queries)}.`);
  return found.sort((a, b) => (a.width ?? 0) - (b.width ?? 0));
}
