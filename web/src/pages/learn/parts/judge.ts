export type Outcome = number | string | boolean;
export type Choice = readonly [label: string, outcome: Outcome];

/** The choice that the computed answer picks: the equal one, or among numbers the nearest. -1 if there is none. */
export function judge(choices: readonly Choice[], answer: Outcome): number {
  if (typeof answer !== "number") return choices.findIndex(([, outcome]) => outcome === answer);
  const distances = choices.map(([, outcome]) => (typeof outcome === "number" ? Math.abs(outcome - answer) : Infinity));
  const nearest = Math.min(...distances);
  return Number.isFinite(nearest) ? distances.indexOf(nearest) : -1;
}
