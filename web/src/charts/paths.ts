/** SVG path data for lines and for runs of marks. */
import type { Position, Shape } from "./types.ts";

const round = (px: number) => Math.round(px * 10) / 10;

export function linePath(points: readonly Position[]): string {
  return points.length < 2 ? "" : `M${points.map(({ x, y }) => `${round(x)},${round(y)}`).join("L")}`;
}

/** Each outline is relative to the mark's centre, and they look equally heavy. */
const OUTLINES: Record<Shape, string> = {
  circle: "m-4,0a4,4 0 1,0 8,0a4,4 0 1,0 -8,0",
  diamond: "m0,-5l5,5l-5,5l-5,-5z",
  square: "m-4.2,-4.2h8.4v8.4h-8.4z",
  triangle: "m0,-6l5.8,10h-11.6z",
};

export function dotsPath(points: readonly Position[], shape: Shape = "circle"): string {
  return points.map(({ x, y }) => `M${round(x)},${round(y)}${OUTLINES[shape]}`).join("");
}
