import clsx from "clsx";
import type { CSSProperties, KeyboardEvent } from "react";
import styles from "./figures.module.css";

interface Props {
  cells: readonly number[];
  taps: readonly number[];
  /** The bit about to enter. */
  feedback: number;
  clock: number;
  onCell: (cell: number) => void;
  onTap: (cell: number) => void;
}

const PITCH = 44;
const LEFT = 40;
const [BUS_Y, CELL_Y] = [20, 58];

/** An LFSR small enough to rewire: every cell and every tap is a switch. */
export function SmallRegister({ cells, taps, feedback, clock, onCell, onTap }: Props) {
  const xOf = (cell: number) => LEFT + PITCH * (cell + 0.5);
  const right = LEFT + PITCH * cells.length;
  const middle = CELL_Y + PITCH / 2;
  const firstTap = Math.min(...taps, cells.length);
  const width = right + 48;
  return (
    <svg
      role="group"
      aria-label="The register"
      viewBox={`0 0 ${width} 124`}
      className={styles.drawing}
      style={{ maxWidth: 1.5 * width }}
    >
      <path d={`M${xOf(firstTap)} ${BUS_Y}H${right + 28}V${middle}H${right + 6}`} className={styles.wire} />
      <path d={`M${right} ${middle}l9 -5v10z`} fill="var(--f)" />
      <text x={right + 39} y={(BUS_Y + middle) / 2 + 5} fontSize={15} fontWeight={600} fill="var(--f)">
        {feedback}
      </text>
      <path d={`M${LEFT} ${middle}H14`} stroke="var(--y)" strokeWidth={1.75} />
      <path d={`M6 ${middle}l9 -5v10z`} fill="var(--y)" />
      <text x={20} y={middle - 10} fill="var(--y)">
        out
      </text>
      {cells.map((bit, cell) => {
        const [x, tapped] = [xOf(cell), taps.includes(cell)];
        return (
          <g key={cell}>
            <path
              d={`M${x} ${CELL_Y}V${BUS_Y}`}
              className={styles.wire}
              opacity={tapped ? 1 : 0.3}
              strokeDasharray={tapped ? undefined : "2 4"}
            />
            <g {...toggle(`Tap on cell ${cell}`, tapped, () => onTap(cell))}>
              <circle
                cx={x}
                cy={BUS_Y}
                r={11}
                fill="var(--surface)"
                stroke={tapped ? "var(--f)" : "var(--line-strong)"}
                strokeWidth={1.75}
                strokeDasharray={tapped ? undefined : "2 3"}
              />
              {tapped && <path d={`M${x - 11} ${BUS_Y}h22M${x} ${BUS_Y - 11}v22`} className={styles.wire} />}
              <rect x={x - PITCH / 2} y={0} width={PITCH} height={PITCH} fill="transparent" />
            </g>
            <g {...toggle(`Cell ${cell}`, bit === 1, () => onCell(cell))}>
              <rect
                x={x - PITCH / 2 + 1.5}
                y={CELL_Y}
                width={PITCH - 3}
                height={PITCH}
                rx={4}
                fill={bit ? "var(--one)" : "var(--zero)"}
              />
              <text
                key={clock}
                x={x}
                y={middle + 7}
                fontSize={20}
                fill={bit ? "var(--on-one)" : "var(--muted)"}
                className={clsx(clock > 0 && styles.shifting)}
                style={{ "--pitch": `${PITCH / 2}px` } as CSSProperties}
              >
                {bit}
              </text>
            </g>
            <text x={x} y={CELL_Y + PITCH + 16} fill="var(--muted)">
              s{cell}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

/** Makes a drawn shape a checkbox. */
function toggle(label: string, checked: boolean, onToggle: () => void) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    onToggle();
  };
  return {
    role: "checkbox",
    "aria-label": label,
    "aria-checked": checked,
    tabIndex: 0,
    className: styles.toggle,
    onClick: onToggle,
    onKeyDown,
  };
}
