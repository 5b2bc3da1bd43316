import styles from "./aes.module.css";
import { Grid, tintOf, type CellLook } from "./Grid.tsx";
import { ancestry, differing, sourcesOf, type Moment, type RoundState } from "./moment.ts";
import { Heading, IDLE, Note, Place, Wire, XorGate } from "./shapes.tsx";
import { HUES, OPERATIONS, roundOrder } from "./words.ts";

export interface View {
  moment: Moment;
  /** The same moment in the run with a flipped bit. */
  twin: Moment | undefined;
  byte: number;
  onPick: (clock: number, byte: number) => void;
}

export const ROUND_HEIGHT = 200;
const CELL = 37;
const SIDE = 4 * CELL;
const TOP = 42;
const PITCH = 233;
const NARROW_PITCH = 192;

// Every round is drawn in the same five places, so that nothing jumps when an operation is left out.
const orderOf = ({ stage }: Moment) => roundOrder(stage.action === "inverse");
const slotOf = (moment: Moment, { step }: RoundState) => (step ? 1 + orderOf(moment).indexOf(step.operation) : 0);

/** Where the round key's wire meets the state, in the wide layout. */
export function keyGateAt(moment: Moment): [x: number, y: number] {
  return [PITCH * (1 + orderOf(moment).indexOf("AddRoundKey")) - (PITCH - SIDE) / 2, TOP + SIDE / 2];
}

/** The states of one round from left to right. A phone has room for the latest two. */
export function Round({ view, narrow }: { view: View; narrow: boolean }) {
  const { moment, twin, byte, onPick } = view;
  const { states, clock, round, trace } = moment;
  const sources = ancestry(moment, byte);
  const latest = Math.max(1, clock - (states[0]?.clock ?? 0));
  const xOf = (state: RoundState, index: number) =>
    narrow ? NARROW_PITCH * (index - latest + 1) : PITCH * slotOf(moment, state);
  const tints = twin ? [] : columnTints(states);

  return (
    <>
      <Heading>{`Round ${round} of ${trace.rounds}`}</Heading>
      {!narrow && <Skipped moment={moment} />}
      {states.map((state, index) => {
        if (narrow && index !== latest && index !== latest - 1) return null;
        const { step } = state;
        const [x, previous] = [xOf(state, index), states[index - 1]];
        const hue = step ? OPERATIONS[step.operation].hue : "var(--ink)";
        const [done, current] = [state.clock <= clock, state.clock === clock];
        const differs = differing(state.bytes, twin?.states[index]?.bytes);
        const look = (cell: number): CellLook => {
          const origin = step?.origins[cell];
          const slide = current && origin?.kind === "shift" ? (origin.from - cell) / 4 : 0;
          const source = sources[index]?.includes(cell);
          return {
            tint: tints[index]?.[cell],
            hue: current && source ? hue : undefined,
            source,
            differs: differs[cell],
            slide,
          };
        };
        return (
          <g key={index}>
            <Heading x={x} y={TOP - 8} hue={step && done ? hue : "var(--muted)"}>
              {step ? `after ${step.operation}` : round === 0 ? "input" : "start of round"}
            </Heading>
            {current && <rect x={x + 1} y={TOP + SIDE + 3} width={SIDE - 2} height={3} rx={1.5} fill={hue} />}
            <Grid
              x={x}
              y={TOP}
              size={CELL}
              bytes={state.bytes.map((value) => (done ? value : undefined))}
              look={look}
              onPick={(cell) => onPick(state.clock, cell)}
            />
            {previous && (!narrow || index === latest) && (
              <Link
                state={state}
                from={xOf(previous, index - 1) + SIDE}
                to={x}
                targets={sources[index] ?? []}
                hue={done ? hue : IDLE}
              />
            )}
          </g>
        );
      })}
    </>
  );
}

/** Bytes keep the tint of the column they started in until they are mixed or keyed. */
function columnTints(states: RoundState[]): (string | undefined)[][] {
  let tints = Array.from({ length: 16 }, (_, index) => tintOf(index));
  return states.map(({ step }) => {
    const earlier = tints;
    if (step)
      tints = step.origins.map((origin) =>
        origin.kind === "shift" || origin.kind === "substitute" ? earlier[origin.from] : undefined,
      );
    return tints;
  });
}

interface LinkProps {
  state: RoundState;
  from: number;
  to: number;
  targets: number[];
  hue: string;
}

/** The way from one state to the next: a strand for each byte being followed, or else a plain arrow. */
function Link({ state: { step }, from, to, targets, hue }: LinkProps) {
  const middle = TOP + SIDE / 2;
  const rowY = (index: number) => TOP + CELL * ((index % 4) + 0.5);
  const [left, right] = [from + 4, to - 4];
  const keyed = step?.operation === "AddRoundKey";
  if (keyed || targets.length === 0) {
    return (
      <>
        <Wire points={[left, right].map((x) => [x, middle])} hue={hue} />
        {keyed && <XorGate x={to - Math.min(to - from, PITCH - SIDE) / 2} y={middle} hue={hue} radius={9} />}
      </>
    );
  }
  const bend = (left + right) / 2;
  return targets.map((target) => (
    <g key={target}>
      {step?.origins
        .slice(target, target + 1)
        .flatMap(sourcesOf)
        .map((source) => (
          <path
            key={source}
            d={`M${left} ${rowY(source)}C${bend} ${rowY(source)} ${bend} ${rowY(target)} ${right - 8} ${rowY(target)}`}
            className={styles.wire}
            stroke={hue}
          />
        ))}
      <Wire
        points={[
          [right - 8, rowY(target)],
          [right, rowY(target)],
        ]}
        hue={hue}
      />
    </g>
  ));
}

/** Says why the first and last rounds have gaps. */
function Skipped({ moment }: { moment: Moment }) {
  const { round, trace, stage } = moment;
  const inverse = stage.action === "inverse";
  if (round === 0) {
    return (
      <Place x={(SIDE + keyGateAt(moment)[0]) / 2} y={TOP + SIDE / 2 - 14}>
        <Heading y={0} anchor="middle" hue={HUES.key}>
          Round 0 only adds a round key
        </Heading>
        <Note
          y={36}
          anchor="middle"
        >{`${trace.rounds} rounds follow, each of which substitutes, moves and keys all 16 bytes.`}</Note>
      </Place>
    );
  }
  if (round < trace.rounds) return null;
  return (
    <Note x={PITCH * (inverse ? 4 : 3) + SIDE / 2} y={TOP + SIDE / 2 - 28} anchor="middle">
      {["The last round has", `no ${inverse ? "Inv" : ""}MixColumns`]}
    </Note>
  );
}
