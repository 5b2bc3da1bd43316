import styles from "./aes.module.css";
import { Grid } from "./Grid.tsx";
import { clockOfKey, differing, roundKey } from "./moment.ts";
import type { View } from "./Round.tsx";
import { ByteBits, BITS_WIDTH, Heading, Mono, Note, Place, TILE, Wire, XorGate } from "./shapes.tsx";
import { HUES } from "./words.ts";

const CELL = 27;
const TOP = 44;

/** The middle of the round key's top edge, within its tile. */
export const KEY_OUTLET: [x: number, y: number] = [TILE - 2 * CELL, 18];

/** This round's key beside the words it was made from, over a map of the whole expanded key. */
export function KeySchedule({ view: { moment, twin, byte, onPick } }: { view: View }) {
  const { trace, keyRound, step } = moment;
  const keyWords = trace.request.key.length / 4;
  const first = Math.max(0, 4 * keyRound - keyWords);
  const selected = step?.operation === "AddRoundKey" ? 4 * keyRound + Math.floor(byte / 4) : undefined;
  const sources = selected !== undefined && selected >= keyWords ? [selected - 1, selected - keyWords] : [];
  const pick = (word: number, row: number) => onPick(clockOfKey(moment, Math.floor(word / 4)), 4 * (word % 4) + row);
  const pitch = TILE / (trace.rounds + 1);

  return (
    <>
      <Heading hue={HUES.key}>Key schedule</Heading>
      {keyRound > 0 && <Note y={TOP - 8}>{`the ${4 * keyRound - first} words before it`}</Note>}
      <Heading x={TILE - 4 * CELL} y={TOP - 8} hue={HUES.key}>{`round key ${keyRound}`}</Heading>
      {trace.words.slice(first, 4 * keyRound + 4).map(({ value }, offset) => {
        const word = first + offset;
        const inUse = word >= 4 * keyRound;
        const differs = differing(value, twin?.trace.words[word]?.value);
        // A rotated word gives each row the byte from the row below.
        const rotated = selected !== undefined && word === selected - 1 && trace.words[selected]?.rotated;
        const look = (row: number) => ({
          tint: inUse ? "var(--tint-violet)" : undefined,
          hue: word === selected && row === byte % 4 ? HUES.key : undefined,
          source: sources.includes(word) && row === (rotated ? byte + 1 : byte) % 4,
          differs: differs[row],
        });
        return (
          <Place key={offset} x={inUse ? TILE - CELL * (4 * keyRound + 4 - word) : CELL * offset} y={TOP}>
            <Grid bytes={value} size={CELL} look={look} onPick={(row) => pick(word, row)} />
            <Mono x={CELL / 2} y={4 * CELL + 13} anchor="middle" size={10.5} hue="var(--muted)">{`w${word}`}</Mono>
          </Place>
        );
      })}
      {keyRound > 0 && keyWords < 8 && (
        <Wire
          points={[
            [CELL * (4 * keyRound - first) + 8, TOP + 2 * CELL],
            [TILE - 4 * CELL - 8, TOP + 2 * CELL],
          ]}
          hue={HUES.key}
        />
      )}
      {keyRound === 0 && (
        <Note y={TOP + 2 * CELL - 4}>{["Round key 0 is the first", "16 bytes of the key itself."]}</Note>
      )}
      <Note y={196}>{`All ${trace.rounds + 1} round keys, from the ${32 * keyWords}-bit key`}</Note>
      {Array.from({ length: trace.rounds + 1 }, (_, round) => {
        const current = round === keyRound;
        const differs = twin && differing(roundKey(trace, round), roundKey(twin.trace, round)).includes(true);
        return (
          <g
            key={round}
            className={`${styles.cell} ${styles.pick}`}
            fontSize={11}
            onClick={() => pick(4 * round + Math.floor(byte / 4), byte % 4)}
          >
            <rect
              x={pitch * round + 1}
              y={204}
              width={pitch - 2}
              height={24}
              rx={3}
              fill={current ? HUES.key : differs ? "var(--tint-rose)" : "var(--tint-violet)"}
            />
            <text x={pitch * (round + 0.5)} y={220} fill={current ? "var(--on-ink)" : undefined}>
              {round}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** How the selected byte's word of the round key was made: the columns of FIPS 197's Appendix A. */
export function KeyWorking({ view: { moment, byte } }: { view: View }) {
  const { trace, keyRound } = moment;
  const keyWords = trace.request.key.length / 4;
  const index = 4 * keyRound + Math.floor(byte / 4);
  const [word, previous, earlier] = [index, index - 1, index - keyWords].map((at) => trace.words[at]);
  if (!word) return null;
  const row = byte % 4;
  if (!previous || !earlier) {
    return (
      <>
        <Heading hue={HUES.key}>{`Where w${index} came from`}</Heading>
        <Note y={58}>{`byte ${4 * index + row} of the key`}</Note>
        <ByteBits x={TILE - BITS_WIDTH} y={44} byte={word.value[row] ?? 0} hue={HUES.key} />
        <Note y={100}>
          {[`The first ${keyWords} words are the key as it was given.`, "Every later word is made from two before it."]}
        </Note>
      </>
    );
  }
  const columns = [
    { label: `w${index - 1}`, bytes: previous.value, join: "" },
    { label: "RotWord", bytes: word.rotated, join: "arrow" },
    { label: "SubWord", bytes: word.substituted, join: "arrow" },
    { label: "Rcon", bytes: word.constant, join: "xor" },
    { label: `w${index - keyWords}`, bytes: earlier.value, join: "xor" },
    { label: `w${index}`, bytes: word.value, join: "arrow" },
  ].filter(({ bytes }) => bytes);
  const [size, pitch] = [30, 60];
  const middle = TOP + 2 * size;
  return (
    <>
      <Heading hue={HUES.key}>{`Where w${index} came from`}</Heading>
      {columns.map(({ label, bytes = [], join }, at) => {
        const followed = at === 0 && word.rotated ? (row + 1) % 4 : row;
        const look = (cell: number) => ({
          source: cell === followed,
          hue: cell === followed && at === columns.length - 1 ? HUES.key : undefined,
        });
        return (
          <Place key={label} x={pitch * at}>
            <Note x={size / 2} y={TOP - 8} anchor="middle">
              {label}
            </Note>
            <Grid y={TOP} bytes={bytes} size={size} look={look} />
            {join === "xor" && <XorGate x={-size / 2} y={middle} hue={HUES.key} />}
            {join === "arrow" && (
              <Wire
                points={[
                  [4 - size, middle],
                  [-4, middle],
                ]}
                hue={HUES.key}
              />
            )}
          </Place>
        );
      })}
      <Note y={196}>
        {word.rotated
          ? [
              `One word in ${keyWords} is rotated up a byte, put through the S-box`,
              "and given a constant, so that no two rounds are alike.",
            ]
          : word.substituted
            ? ["With a 256-bit key, the word halfway between two", "rotations also goes through the S-box."]
            : [`Most words are just the word before XOR the word ${keyWords} back.`]}
      </Note>
    </>
  );
}
