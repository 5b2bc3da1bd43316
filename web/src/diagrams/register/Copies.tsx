import type { MouseEvent } from "react";
import { cellName } from "../names.ts";
import { RowLabel } from "./Cells.tsx";
import styles from "./diagram.module.css";
import type { Scene } from "./scene.ts";

const HEIGHT = 16;

/** The copies of the logic in one cycle, shaded by how many others each must wait for in a chain. */
export function Copies({ scene: { run, frame, layout }, onCopy }: { scene: Scene; onCopy?: (copy: number) => void }) {
  if (!layout.copiesY) return null;
  const { width, freeWidth } = run;
  const { left, right } = layout;
  const y = layout.copiesY + 38;
  const pitch = Math.min(28, (right - left) / width);
  const middle = (copy: number) => left + (copy + 0.5) * pitch;
  const box = pitch > 3 ? pitch - 1.2 : pitch;
  const links = Math.ceil(width / freeWidth);
  const chain = Array.from({ length: links }, (_, link) => {
    const count = Math.min(freeWidth, width - link * freeWidth);
    return Array.from(
      { length: count },
      (_, index) => `M${(left + (link * freeWidth + index) * pitch).toFixed(2)} ${y}h${box}v${HEIGHT}h${-box}z`,
    ).join("");
  });

  const taps = [...new Set(layout.bars.flatMap((bar) => [...bar.taps.keys()]))];
  const waits = taps.flatMap((tap) =>
    frame.origins[tap]?.kind === "copy" && frame.clock >= 0 ? { tap, copy: frame.origins[tap].index } : [],
  );
  const latest = waits.reduce<(typeof waits)[number] | undefined>(
    (last, wait) => (last && last.copy >= wait.copy ? last : wait),
    undefined,
  );
  const arc = (from: number) =>
    `M${middle(from)} ${y}C${middle(from)} ${y - 30} ${middle(frame.copy)} ${y - 30} ${middle(frame.copy)} ${y - 2}`;

  const pick = (event: MouseEvent) => {
    const bounds = event.currentTarget.getBoundingClientRect();
    onCopy?.(Math.min(width - 1, Math.floor(((event.clientX - bounds.left) / bounds.width) * width)));
  };
  return (
    <g className={styles.waiting}>
      <RowLabel name="Copies" note={`0…${width - 1}`} y={y} height={HEIGHT} />
      {chain.map((d, link) => (
        <path
          key={link}
          className={link === 0 ? styles.free : styles.head}
          opacity={link === 0 ? 1 : 0.35 + (0.6 * link) / links}
          d={d}
        />
      ))}
      <path className={styles.low} d={[...new Set(waits.map(({ copy }) => copy))].map(arc).join("")} />
      {latest && <path className={styles.high} d={arc(latest.copy)} />}
      <rect
        className={styles.chosen}
        x={middle(frame.copy) - pitch / 2 - 1}
        y={y - 2}
        width={box + 2}
        height={HEIGHT + 4}
      />
      <text className={styles.remark} x={left} y={y + HEIGHT + 16}>
        {links === 1
          ? `All ${width} read only the registers, so none waits.`
          : `From copy ${freeWidth} on, each waits for an earlier one, in a chain up to ${links} long.`}
        {` The wires are copy ${frame.copy}’s`}
        {latest ? `; it gets ${cellName(run.design, latest.tap)} from copy ${latest.copy}.` : "."}
      </text>
      {onCopy && (
        <rect
          data-no-export
          className={styles.target}
          x={left}
          y={y - 6}
          width={pitch * width}
          height={HEIGHT + 12}
          onClick={pick}
        />
      )}
    </g>
  );
}
