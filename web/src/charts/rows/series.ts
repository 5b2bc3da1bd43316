/** How dataset rows look on a chart: a hue for the cipher, a shape for the origin, an outline when disputed. */
import { distinct, groupBy } from "../../../../data/src/query/facets.ts";
import type { Shown } from "../../../../data/src/query/measure.ts";
import type { Row } from "../../../../data/src/row.ts";
import { GOALS, ORIGINS, type Origin } from "../../../../data/src/vocabulary.ts";
import { cipherColor } from "../palette.ts";
import type { Point, Series, Shape } from "../types.ts";

export const ORIGIN_SHAPES: Record<Origin, Shape> = { published: "circle", synthesized: "diamond", user: "square" };

/** What every chart of rows takes. Ids are the rows'. */
export interface RowChartProps {
  rows: readonly Row[];
  selected?: string;
  onSelect?: (id: string) => void;
  highlighted?: string;
  onHover?: (id: string | undefined) => void;
  /** Offer the numbers as a table. Turn it off only where the page has its own. */
  table?: boolean;
}

/** Past this many lines there is room to name only their ciphers. */
const MOST_NAMED_SERIES = 16;

export function rowColor(row: Row, pickedCipher?: string): string {
  return cipherColor(row.cipher, row.origin === "user" || row.cipher === pickedCipher);
}

const QUALIFIERS: readonly ((row: Row) => string | undefined)[] = [
  (row) => ORIGINS[row.origin].toLowerCase(),
  (row) => row.libraryName,
  (row) => row.goal && GOALS[row.goal],
  (row) => row.groupName,
];

/** Each row's name, followed by as little as tells it from the others of that name. */
export function distinctNames(rows: readonly Row[], nameOf: (row: Row) => string): Map<Row, string> {
  const names = new Map(rows.map((row) => [row, nameOf(row)]));
  for (const qualifier of QUALIFIERS) {
    for (const alike of groupBy(rows, (row) => names.get(row) ?? "")) {
      if (distinct(alike.map(qualifier)).length < 2) continue;
      for (const row of alike) names.set(row, [names.get(row), qualifier(row)].filter(Boolean).join(", "));
    }
  }
  return names;
}

function toPoint(row: Row, x: Shown, y: Shown, tagged: boolean): Point {
  const hollow = x.measure.isDisputed(row) || y.measure.isDisputed(row);
  const clock = y.clockOf(row) ?? x.clockOf(row);
  return {
    id: row.id,
    x: x.valueOf(row) ?? NaN,
    y: y.valueOf(row) ?? NaN,
    label: row.design,
    tag: tagged && row.width ? (row.function === "block" ? `${row.width}-bit` : `×${row.width}`) : undefined,
    note: [row.groupName, row.goal && GOALS[row.goal], clock && `power ${clock}`, hollow && "disputed"]
      .filter(Boolean)
      .join(" · "),
    hollow,
  };
}

export function hasAll(row: Row, ...axes: Shown[]): boolean {
  return axes.every(({ measure }) => measure.valueOf(row) !== undefined);
}

/** One line for each run of unrolling or pipelining. The selected row's line is labelled first, and in full. */
export function toSeries(rows: readonly Row[], x: Shown, y: Shown, selectedId?: string, tagWidths = true): Series[] {
  const plotted = rows.filter((row) => hasAll(row, x, y));
  const selected = plotted.find((row) => row.id === selectedId);
  const isSelected = (row: Row) => Number(row.series === selected?.series);
  const lines = groupBy(plotted, (row) => row.series).sort((a, b) => isSelected(b[0]) - isSelected(a[0]));
  const named = lines.length <= MOST_NAMED_SERIES ? lines : lines.filter(([row]) => isSelected(row));
  const names = distinctNames(
    named.map(([row]) => row),
    (row) => row.seriesName,
  );
  const mixedOrigins = plotted.some((row) => row.origin !== plotted[0]?.origin);
  return lines.map((line) => {
    const [first] = line;
    const along = line.toSorted((a, b) => (a.width ?? 0) - (b.width ?? 0) || (x.valueOf(a) ?? 0) - (x.valueOf(b) ?? 0));
    return {
      label: names.get(first) ?? first.cipherName,
      color: rowColor(first, selected?.cipher),
      shape: ORIGIN_SHAPES[first.origin],
      dashed: mixedOrigins && first.origin === "synthesized",
      points: along.map((row) => toPoint(row, x, y, tagWidths && (row === selected || lines.length <= 4))),
    };
  });
}
