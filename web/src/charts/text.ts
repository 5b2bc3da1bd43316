/** Widths are estimated, so that a layout is the same before and after the font loads, and in a test. */
function emWidth(character: string): number {
  if (" .,:;'|!()iljtfI1·".includes(character)) return character === "1" ? 0.6 : 0.33;
  if ("MWmw@".includes(character)) return 0.87;
  if (/[A-Z]/.test(character)) return 0.67;
  return (character.codePointAt(0) ?? 0) > 0x2e7f ? 1.05 : 0.58;
}

export function textWidth(text: string, sizePx: number): number {
  let ems = 0;
  for (const character of text) ems += emWidth(character);
  return ems * sizePx;
}

/** The text, cut short with an ellipsis if it is wider than `widthPx`. */
export function fitText(text: string, sizePx: number, widthPx: number): string {
  if (textWidth(text, sizePx) <= widthPx) return text;
  let kept = "";
  let room = widthPx / sizePx - 0.9;
  for (const character of text) {
    room -= emWidth(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** A name and its small print, as two lines. What does not fit of the name moves down, from a comma on. */
export function nameLines({ label, note }: { label: string; note?: string }, widthPx: number): [string, string] {
  const parts = label.split(", ");
  let kept = parts.length;
  while (kept > 1 && textWidth(parts.slice(0, kept).join(", "), 13) > widthPx) kept--;
  const below = [parts.slice(kept).join(", "), note].filter(Boolean).join(" · ");
  return [fitText(parts.slice(0, kept).join(", "), 13, widthPx), fitText(below, 11.5, widthPx)];
}
