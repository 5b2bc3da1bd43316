import "./palette.css";

/** The first pattern that matches a cipher's id names its colour. */
const FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^grain-?128aead-?v2/, "grain-v2"],
  [/^grain-?128/, "grain"],
  [/^grain/, "grain-early"],
  [/^trivium/, "trivium"],
  [/^(kreyvium|bivium)/, "trivium-kin"],
  [/^aes/, "aes"],
  [/^ascon/, "ascon"],
  [/^mickey-?128/, "mickey-long"],
  [/^mickey/, "mickey"],
  [/^present/, "present"],
];

/** A cipher's colour on every page, as a CSS value. Ciphers outside the main families are grey until picked. */
export function cipherColor(cipher: string, picked = false): string {
  const family = FAMILIES.find(([pattern]) => pattern.test(cipher))?.[1];
  return `var(--cipher-${family ?? (picked ? "picked" : "other")})`;
}
