import { useState } from "react";
import type { Design } from "../../../../data/flow/design.ts";
import { FILES } from "../../../../data/flow/script.ts";
import { formatFigure } from "../../../../data/src/format.ts";
import { METRICS, type MetricId } from "../../../../data/src/metrics.ts";
import type { Row } from "../../../../data/src/row.ts";
import { compareLink } from "../../charts/links.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { Menu } from "../../ui/Menu.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { keepRows } from "../../ui/own/store.ts";
import { Term } from "../../ui/Term.tsx";
import { differingMetrics, type Shown } from "./results.ts";
import styles from "./synthesize.module.css";

/** These hold whatever the netlist computes. */
const OF_THE_NETLIST: MetricId[] = ["area_ge", "area_um2", "luts", "flip_flops", "period_ns", "clock_to_output_ns"];
const OF_THE_CIPHER: MetricId[] = ["throughput_mbps", "throughput_mbps_per_ge", "power_uw", "energy_pj_per_bit"];

const DOWNLOADS = [
  [FILES.verilog, "Netlist as Verilog"],
  [FILES.netlist, "Netlist as JSON"],
  [FILES.script, "Yosys script"],
  [FILES.liberty, "The cells that the script maps to"],
  [FILES.constraints, "The script’s constraints"],
] as const;

export function ResultPanel({ result, row, all, stored }: Shown & { all: Shown[]; stored: readonly Row[] }) {
  const { mismatch, files } = result;
  const { cycles } = row;
  const figures = [...OF_THE_NETLIST, ...(mismatch ? [] : OF_THE_CIPHER)].flatMap((metric) => {
    const text = formatFigure(row, metric);
    return text ? [[METRICS[metric].label, text]] : [];
  });
  if (cycles && !mismatch) {
    const clocks = (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "clock" : "clocks"}`;
    figures.push(["Start-up", clocks(cycles.startup)]);
    figures.push([
      "Then",
      `${cycles.blockBits} ${cycles.blockBits === 1 ? "bit" : "bits"} in ${clocks(cycles.perBlock)}`,
    ]);
    if (cycles.final > 0) figures.push(["Finishing", clocks(cycles.final)]);
  }
  const downloads = DOWNLOADS.flatMap(([name, label]) => {
    const blob = files[name];
    return blob ? [{ label, note: name, run: () => download(name, blob) }] : [];
  });
  const original = stored.find(({ id }) => id === row.id);
  const series = all.filter((other) => !other.result.mismatch && other.row.series === row.series);

  return (
    <>
      <header>
        <h2>{row.design}</h2>
        <p className={styles.caption}>{[row.libraryName, row.goal && `for ${row.goal}`].filter(Boolean).join(", ")}</p>
      </header>
      {mismatch ? (
        <Notice tone="error" title="Unverified.">
          {mismatch.message} This result cannot be kept.
        </Notice>
      ) : (
        <Notice tone="good" title="Verified.">
          It matches the reference cipher on random keys.
        </Notice>
      )}
      {original && <Agreement ours={original} theirs={row} />}
      <dl className={styles.figures}>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p className={styles.small}>
        {row.notes.join(" ")} <a href="#/methods?section=synthesis">Method</a>
      </p>
      <div className={styles.actions}>
        <Keep key={series.length} row={mismatch ? undefined : row} series={series.map((other) => other.row)} />
        <Menu label="Download" actions={downloads} />
      </div>
    </>
  );
}

function Agreement({ ours, theirs }: { ours: Row; theirs: Row }) {
  const differing = differingMetrics(ours, theirs);
  if (differing.length === 0) {
    return (
      <Notice tone="good" title="Identical.">
        Every figure equals <a href={compareLink(ours.id)}>our stored row</a>, to twelve digits.
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title="Not identical">
      to <a href={compareLink(ours.id)}>our stored row</a>, which has:
      <ul>
        {differing.map((metric) => (
          <li key={metric}>
            {METRICS[metric].label} {formatFigure(ours, metric, 6) ?? "missing"}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function Keep({ row, series }: { row: Row | undefined; series: Row[] }) {
  const [kept, setKept] = useState<ReturnType<typeof keepRows>>();
  const keep = (rows: Row[]) => setKept(keepRows(rows));
  const [first] = kept?.rows ?? [];
  return (
    <>
      <Button variant="primary" disabled={!row} onClick={() => row && keep([row])}>
        Keep
      </Button>
      {row && series.length > 1 && <Button onClick={() => keep(series)}>Keep all {series.length} widths</Button>}
      {kept?.problem && <Notice tone="error">{kept.problem}</Notice>}
      {first && (
        <Notice tone="good" title="Kept as yours.">
          <a href={compareLink(first.id)}>See it in Compare</a>
        </Notice>
      )}
    </>
  );
}

/** Stands where the result will be. */
export function WhatHappens({ design }: { design: Design }) {
  return (
    <>
      <header>
        <h2>{design.title}</h2>
        <p className={styles.caption}>{design.summary}</p>
      </header>
      <dl className={styles.about}>
        <dt>The area includes</dt>
        <dd>{design.areaIncludes}</dd>
        <dt>It leaves out</dt>
        <dd>{design.areaExcludes}</dd>
        <dt>When you press Synthesize</dt>
        <dd>
          <ol>
            <li>
              Yosys turns the Verilog into a <Term id="netlist">netlist</Term> of the library’s cells, here in your tab.
            </li>
            <li>The netlist runs on random keys, and must match the reference cipher bit for bit.</li>
            <li>
              Its area in <Term id="ge">GE</Term>, its <Term id="critical-path">critical path</Term> and its power
              appear here.
            </li>
          </ol>
        </dd>
        <dt>Try breaking it</dt>
        <dd>
          Change a <Term id="tap">tap</Term> or a gate in the Verilog, and the check names the first wrong bit.
        </dd>
      </dl>
    </>
  );
}
