import { memo } from "react";
import type { Diffusion, DiffusionRequest } from "../../../wasm-core/js/model.ts";
import { XYChart } from "../charts/XYChart.tsx";
import { Notice } from "../ui/Notice.tsx";
import styles from "./HeatMap.module.css";
import { firstOutputShare, useDiffusion } from "./useDiffusion.ts";

const percent = (share: number) => `${(100 * share).toFixed(1)} %`;

/** How much of the state and output a flipped bit has changed at each clock, averaged over random keys. */
export function DiffusionCurve({ request, height = 220 }: { request: DiffusionRequest; height?: number }) {
  const { result, fresh, error } = useDiffusion(request);
  if (error) return <Notice tone="error">{error}</Notice>;
  return (
    <div className={styles.curve} aria-busy={!fresh} style={{ minHeight: height }}>
      <p role="status">
        {result && fresh ? (
          <>
            <b>Over {result.keys.toLocaleString("en")} random keys,</b>{" "}
            {percent(result.state[result.startUpClocks] ?? 0)} of cells differ as start-up ends, and{" "}
            {percent(firstOutputShare(result))} of the next 32 output bits.
          </>
        ) : (
          "Averaging over random keys…"
        )}
      </p>
      {result && <Curves result={result} height={height - 44} />}
    </div>
  );
}

const Curves = memo(function Curves({ result, height }: { result: Diffusion; height: number }) {
  const points = (shares: number[]) => shares.map((share, clock) => ({ x: clock, y: 100 * share }));
  return (
    <XYChart
      title="Share of bits that differ, by clock"
      height={height}
      series={[
        {
          label: "output",
          color: "color-mix(in srgb, var(--y) 55%, var(--surface))",
          points: points(result.output),
          dots: false,
        },
        { label: "state", color: "var(--bad)", points: points(result.state), dots: false },
      ]}
      x={{ label: "Clock", domain: [0, result.state.length] }}
      y={{ label: "Differ (%)", domain: [0, 100], ticks: [0, 50, 100] }}
      rules={[{ y: 50 }, { x: result.startUpClocks, label: "start-up ends" }]}
    />
  );
});
