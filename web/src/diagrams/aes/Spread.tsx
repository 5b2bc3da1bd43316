import styles from "./aes.module.css";
import type { Moment } from "./moment.ts";
import type { View } from "./Round.tsx";
import { Heading, Note, Place } from "./shapes.tsx";

const [LEFT, TOP, BIT_HEIGHT] = [44, 26, 1.6];
const HEIGHT = 128 * BIT_HEIGHT;

const statesOf = ({ trace, stage }: Moment) => [stage.input, ...trace.stepsOf(stage).map(({ state }) => state)];

/** For each state of this pass through the cipher, the places of the bits that differ in the twin. */
export function differingBits(moment: Moment, twin: Moment): number[][] {
  const others = statesOf(twin);
  return statesOf(moment).map((state, index) =>
    Array.from({ length: 128 }, (_, bit) => bit).filter(
      (bit) => ((state[bit >> 3] ?? 0) ^ (others[index]?.[bit >> 3] ?? 0)) & (0x80 >> (bit % 8)),
    ),
  );
}

/** A heat map of the difference, operation by operation. Clicking it seeks there. */
export function Spread({ view: { moment, byte, onPick }, twin, width }: { view: View; twin: Moment; width: number }) {
  const { stage, clock, trace } = moment;
  const columns = differingBits(moment, twin);
  const pitch = (width - LEFT) / columns.length;
  const done = clock - stage.start;
  const marks = columns.flatMap((bits, column) =>
    bits.map((bit) => `M${pitch * column} ${BIT_HEIGHT * bit}h${pitch - 1}v${BIT_HEIGHT}h${1 - pitch}z`),
  );
  const roundStarts = trace
    .stepsOf(stage)
    .flatMap(({ round }, index, steps) => (round === steps[index - 1]?.round ? [] : { round, column: index + 1 }));
  return (
    <>
      <Heading>{`Bits that differ: ${columns[done]?.length} of 128`}</Heading>
      {[0, 1, 2, 3].map((column) => (
        <Note key={column} y={TOP + (HEIGHT * (column + 0.5)) / 4 + 4}>{`col. ${column}`}</Note>
      ))}
      <Note y={TOP + HEIGHT + 16}>round</Note>
      <Place x={LEFT} y={TOP}>
        <rect width={width - LEFT} height={HEIGHT} fill="var(--surface)" stroke="var(--line-strong)" />
        <path d={marks.join("")} fill="var(--bad)" />
        <path
          d={[1, 2, 3].map((column) => `M0 ${(HEIGHT * column) / 4}H${width - LEFT}`).join("")}
          stroke="var(--line-strong)"
        />
        {roundStarts.slice(1).map(({ round, column }) => (
          <g key={round}>
            <path d={`M${pitch * column - 0.5} ${HEIGHT}v6`} stroke="var(--line-strong)" />
            <Note x={pitch * (column + 1.75)} y={HEIGHT + 16} anchor="middle">{`${round}`}</Note>
          </g>
        ))}
        <rect
          x={pitch * done - 1}
          y={-3}
          width={pitch + 1}
          height={HEIGHT + 6}
          rx={2}
          fill="none"
          stroke="var(--ink)"
          strokeWidth={2}
        />
        {columns.map((_, column) => (
          <g
            key={column}
            data-no-export
            className={styles.pick}
            onClick={() => onPick(stage.start + Math.max(column, stage.start && 1), byte)}
          >
            <rect x={pitch * column} width={pitch} height={HEIGHT} fill="transparent" />
          </g>
        ))}
      </Place>
    </>
  );
}
