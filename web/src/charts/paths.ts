/** SVG path data. Marks of one style share a path, so ten thousand points are a few dozen elements. */
import type { Position, Shape } from "./types.ts";

const round = (px: number) => Math.round(px * 10) / 10;

export function linePath(points: readonly Position[]): string {
  return points.length < 2 ? "" : `M${points.map(({ x, y }) => `${round(x)},${round(y)}`).join("L")}`;
}

/** Each outline is relative to the mark's centre, and they look equally heavy. */
const OUTLINES: Record<Shape, string> = {
  circle: "m-4.4,0a4.4,4.4 0 1,0 8.8,0a4.4,4.4 0 1,0 -8.8,0",
  diamond: "m0,-5.6l5.6,5.6l-5.6,5.6l-5.6,-5.6z",
  square: "m-4.4,-4.4h8.8v8.8h-8.8z",
  triangle: "m0,-6l5.8,10h-11.6z",
};

export function dotsPath(points: readonly Position[], shape: Shape = "circle"): string {
  return points.map(({ x, y }) => `M${round(x)},${round(y)}${OUTLINES[shape]}`).join("");
}
