import { groups } from "d3";
import { memo } from "react";
import styles from "./chart.module.css";
import type { Trace } from "./layout.ts";
import { dotsPath, linePath } from "./paths.ts";

/** Lines, then dots over them. Series that look alike share their elements. */
export const Marks = memo(function Marks({ traces, strong = false }: { traces: readonly Trace[]; strong?: boolean }) {
  const lines = groups(
    traces.filter(({ series }) => series.line !== false),
    ({ series }) => [series.color, series.dashed, series.dots].join(),
  );
  const dots = groups(
    traces.flatMap(({ series, marks }) => (series.dots === false ? [] : marks)),
    ({ series, point }) => [series.color, series.shape, point.hollow].join(),
  );
  return (
    <g>
      {lines.map(([key, alike]) => {
        const { color, dashed, dots: dotted = true } = alike[0]?.series ?? {};
        return (
          <path
            key={key}
            className={styles.line}
            d={alike.map(({ marks }) => linePath(marks)).join("")}
            style={{ stroke: color }}
            strokeDasharray={dashed ? "5 4" : undefined}
            strokeWidth={(dotted ? 1.5 : 2) + (strong ? 1 : 0)}
            strokeOpacity={dotted && !strong ? 0.6 : 1}
          />
        );
      })}
      {dots.map(([key, alike]) => {
        const { series, point } = alike[0] ?? {};
        return (
          <path
            key={key}
            className={point?.hollow ? styles.hollow : styles.dot}
            d={dotsPath(alike, series?.shape)}
            style={point?.hollow ? { stroke: series?.color } : { fill: series?.color }}
          />
        );
      })}
    </g>
  );
});
