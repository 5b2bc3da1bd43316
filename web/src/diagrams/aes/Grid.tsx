import clsx from "clsx";
import type { CSSProperties } from "react";
import styles from "./aes.module.css";
import { Place } from "./shapes.tsx";
import { hex } from "./words.ts";

export interface CellLook {
  tint?: string | undefined;
  /** Fills the cell: the byte that is selected. */
  hue?: string | undefined;
  /** Rings the cell: a byte that went into the selected one. */
  source?: boolean | undefined;
  /** It differs in the run with a flipped bit. */
  differs?: boolean | undefined;
  /** It slides in from this many columns to the right. */
  slide?: number | undefined;
}

interface Props {
  x?: number;
  y?: number;
  /** Four to a column. Undefined draws an empty cell. */
  bytes: readonly (number | undefined)[];
  size: number;
  look?: (index: number) => CellLook;
  onPick?: ((index: number) => void) | undefined;
}

const COLUMN_TINTS = ["var(--tint-blue)", "var(--tint-yellow)", "var(--tint-green)", "var(--tint-violet)"];

/** A tint for the column that a byte started the round in, which makes ShiftRows visible. */
export const tintOf = (index: number) => COLUMN_TINTS[Math.floor(index / 4)];

/** Bytes in columns of four, as AES arranges its state and its key. */
export function Grid({ x, y, bytes, size, look, onPick }: Props) {
  return (
    <Place x={x} y={y}>
      {bytes.map((byte, index) => (
        <Place key={index} x={size * Math.floor(index / 4)} y={size * (index % 4)}>
          <Cell
            byte={byte}
            size={size}
            onPick={onPick && (() => onPick(index))}
            {...(byte === undefined ? {} : look?.(index))}
          />
        </Place>
      ))}
    </Place>
  );
}

type CellProps = CellLook & { byte: number | undefined; size: number; onPick?: (() => void) | undefined };

export function Cell({ byte, size, tint = "var(--zero)", hue, source, differs, slide, onPick }: CellProps) {
  const empty = byte === undefined;
  return (
    <g
      className={clsx(styles.cell, onPick && styles.pick, slide && styles.slide)}
      style={slide ? ({ "--from": `${slide * size}px` } as CSSProperties) : undefined}
      onClick={onPick}
      data-differs={differs || undefined}
    >
      <rect
        x={1}
        y={1}
        width={size - 2}
        height={size - 2}
        rx={3}
        fill={empty ? "var(--bg)" : (hue ?? (differs ? "var(--tint-rose)" : tint))}
        stroke={empty ? "var(--line)" : source && !hue ? "var(--ink)" : "none"}
        strokeWidth={empty ? 1 : 2}
      />
      {differs && <path d={`M${size - 1} 1v${size / 3.2}L${size - 1 - size / 3.2} 1z`} fill="var(--bad)" />}
      {!empty && (
        <text
          x={size / 2}
          y={size * 0.66}
          fontSize={size * 0.46}
          fontWeight={hue || source ? 600 : 400}
          fill={hue && "var(--on-ink)"}
        >
          {hex(byte)}
        </text>
      )}
    </g>
  );
}
