import { useMemo } from "react";
import type { Goal } from "../../../../data/flow/design-manifest.ts";
import { resolveVariant } from "../../../../data/flow/design-variant.ts";
import { LIBRARIES } from "../../../../data/flow/libraries.ts";
import { DEFAULT_MHZ, toRow } from "../../../../data/flow/row.ts";
import type { Row } from "../../../../data/src/row.ts";
import { TradeOffChart } from "../../charts/rows/TradeOffChart.tsx";
import { neighboursOf, type Shown } from "./results.ts";
import { updateSession } from "./session.ts";
import { OWN_LIBRARY, type Setup } from "./setup.ts";
import styles from "./synthesize.module.css";

interface Props {
  setup: Setup;
  library: string;
  goal: Goal;
  shown: Shown[];
  selected: Shown | undefined;
  rows: readonly Row[];
}

const OWN = { kind: "own", id: OWN_LIBRARY, name: "your library" } as const;
const asYours = (row: Row): Row => ({ ...row, id: `yours-${row.id}`, origin: "user", series: `yours/${row.series}` });

/** The visitor's verified results among our stored ones, for the library and goal that are chosen. */
export function Neighbours({ setup, library, goal, shown, selected, rows }: Props) {
  const { like, stored, yours } = useMemo(() => {
    const variant = setup.variant ?? resolveVariant(setup.design);
    const run = { variant, goal, library: LIBRARIES.find(({ id }) => id === library) ?? OWN };
    const like = toRow(run, { flipFlops: 0 }, DEFAULT_MHZ);
    const yours = shown.filter(
      ({ result }) => !result.mismatch && (result.library.kind === "own" ? OWN_LIBRARY : result.library.id) === library,
    );
    return { like, stored: neighboursOf(like, rows), yours };
  }, [setup, library, goal, shown, rows]);
  const plotted = useMemo(() => [...yours.map(({ row }) => asYours(row)), ...stored], [yours, stored]);

  const fpga = like.stage === "fpga";
  const borrowed = stored.find((row) => row.library !== like.library);
  const select = (id: string) => {
    const chosen = yours.find(({ row }) => asYours(row).id === id);
    if (chosen) updateSession(() => ({ selectedId: chosen.result.id }));
  };
  return (
    <>
      <h2>{fpga ? "Bits per clock against LUTs" : "Throughput against area"}</h2>
      <p className={styles.caption}>
        {borrowed
          ? `We store no results on ${like.libraryName}. These are on ${borrowed.libraryName}, so only their shape compares with yours.`
          : `Our stored results on ${like.libraryName}${fpga ? "" : `, for ${goal}`}.`}
        {yours.length === 0 && " Yours will land among them."}
      </p>
      {plotted.length > 0 && (
        <TradeOffChart
          rows={plotted}
          x={fpga ? "luts" : "area_ge"}
          y={fpga ? "bits_per_cycle" : "throughput_mbps"}
          height="fill"
          selected={selected && asYours(selected.row).id}
          onSelect={select}
        />
      )}
    </>
  );
}
