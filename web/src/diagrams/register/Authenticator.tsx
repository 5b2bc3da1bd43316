import { Cells, RowLabel } from "./Cells.tsx";
import styles from "./diagram.module.css";
import { AUTHENTICATOR_CELLS } from "./layout.ts";
import type { Other, Scene } from "./scene.ts";
import { arrowhead, authenticatorPitch, authenticatorX } from "./wires.ts";

export function Authenticator({ scene: { frame, layout }, other }: { scene: Scene; other?: Other }) {
  const { accumulatorY, shiftRegisterY, rowHeight: height } = layout;
  if (!accumulatorY || !shiftRegisterY) return null;
  const row = (first: number, y: number) => (
    <Cells
      values={frame.authenticator.slice(first, first + AUTHENTICATOR_CELLS)}
      other={other?.authenticator && Array.from(other.authenticator).slice(first, first + AUTHENTICATOR_CELLS)}
      x={authenticatorX(layout, 0)}
      pitch={authenticatorPitch(layout)}
      {...{ y, height }}
    />
  );
  const { action } = frame;
  const adding = action.kind === "absorb" && action.input === 1;
  // Later copies add the register as it will be by then, so only the first one's arrows would be true.
  const ones = adding && frame.copy === 0 ? frame.authenticator.slice(AUTHENTICATOR_CELLS) : [];
  const xs = ones.flatMap((value, cell) => (value === 1 ? authenticatorX(layout, cell) : []));
  const underside = accumulatorY + height;
  return (
    <>
      <RowLabel name="Accumulator" note="a0…a63" y={accumulatorY} height={height} />
      {row(0, accumulatorY)}
      <RowLabel name="Register" note="r0…r63" y={shiftRegisterY} height={height} />
      {row(AUTHENTICATOR_CELLS, shiftRegisterY)}
      {action.kind === "absorb" && (
        <g className={styles.authenticating}>
          <path className={styles.high} d={xs.map((x) => `M${x} ${shiftRegisterY - 2}V${underside + 7}`).join("")} />
          <path className={styles.head} d={xs.map((x) => arrowhead(x, underside + 2, 0, -1, 7)).join("")} />
          <text className={styles.title} x={layout.left} y={accumulatorY - 8}>
            The data bit is {action.input},{" "}
            <tspan fontWeight={400}>
              {adding ? "so the register is XORed into the accumulator" : "so the accumulator stays as it is"}
            </tspan>
          </text>
        </g>
      )}
    </>
  );
}
