import { useEffect } from "react";
import { cipherColor } from "../../charts/palette.ts";
import { XYChart } from "../../charts/XYChart.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useJob } from "../../ui/useJob.ts";
import { inWorker } from "../../ui/worker.ts";
import type { Api } from "./diffusion.worker.ts";
import workerUrl from "./diffusion.worker.ts?worker&url";

const KEYS = 4096;

interface Props {
  keyBytes: number;
  /** The flipped bit, counted through the key and then the block. */
  bit: number;
  height?: number;
}

/** How much of the state a flipped bit has changed after each operation, averaged over random keys and blocks. */
export function AesDiffusion({ keyBytes, bit, height = 200 }: Props) {
  const { state, start } = useJob<number[]>();
  useEffect(
    () => start((signal) => inWorker<Api, number[]>(workerUrl, signal, (average) => average(keyBytes, bit, KEYS))),
    [start, keyBytes, bit],
  );
  if (state.status === "failed") return <Notice tone="error">{state.message}</Notice>;
  const title = `Average of ${KEYS.toLocaleString("en")} random keys`;
  if (state.status !== "done") {
    return (
      <p role="status" data-loading style={{ height }}>
        {title}…
      </p>
    );
  }
  return (
    <div>
      <p>{title}.</p>
      <XYChart
        title={title}
        height={height}
        series={[
          {
            label: `AES-${8 * keyBytes}`,
            color: cipherColor("aes"),
            dots: false,
            points: state.result.map((share, x) => ({ x, y: 100 * share })),
          },
        ]}
        x={{ label: "Operation (four to a round)" }}
        y={{ label: "State bits that differ (%)", domain: [0, 60] }}
        rules={[{ y: 50, label: "one half" }]}
      />
    </div>
  );
}
