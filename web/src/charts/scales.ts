import { extent, range, scaleLinear, scaleLog, type ScaleContinuousNumeric } from "d3";
import type { Axis } from "./types.ts";

export type Scale = ScaleContinuousNumeric<number, number>;

export function canPlot(axis: Axis, value: number): boolean {
  return Number.isFinite(value) && (!axis.log || value > 0);
}

/** The range that shows every value, with a margin so that no mark sits on the edge. */
export function fitDomain(axis: Axis, values: Iterable<number>): [number, number] {
  if (axis.domain) return [...axis.domain];
  const [low = 1, high = 10] = extent([...values].filter((value) => canPlot(axis, value)));
  if (axis.log) {
    const margin = Math.max((high / low) ** 0.06, high / low < 1.5 ? 1.3 : 1.08);
    return [low / margin, high * margin];
  }
  const [from, to] = [Math.min(0, low), Math.max(0, high)];
  const margin = (to - from) * 0.05 || 1;
  return [from < 0 ? from - margin : 0, to + margin];
}

export function makeScale(axis: Axis, domain: readonly number[], pixels: readonly number[]): Scale {
  return axis.log ? scaleLog(domain, pixels) : scaleLinear(domain, pixels);
}

/** Round values to label, no closer than about `spacingPx`. */
export function tickValues(axis: Axis, scale: Scale, spacingPx: number): number[] {
  const [low = 0, high = 1] = scale.domain();
  const room = Math.max(2, Math.abs(scale(high) - scale(low)) / spacingPx);
  const inView = (values: readonly number[]) => values.filter((v) => v >= low && v <= high);
  const thin = (values: number[]) => values.filter((_, i) => i % Math.ceil(values.length / (room + 1)) === 0);
  if (axis.ticks) return thin(inView(axis.ticks));
  const even = (count: number) => scaleLinear([low, high], [0, 1]).ticks(count);
  if (!axis.log) return even(room);

  const decades = range(Math.floor(Math.log10(low)), Math.ceil(Math.log10(high)) + 1);
  const multiples = (steps: number[]) => inView(decades.flatMap((d) => steps.map((s) => Number(`${s}e${d}`))));
  const fine = multiples([1, 2, 5]);
  // Within a decade, even steps read best; fewer of them, since they crowd towards the top.
  if (fine.length < 3) return even(Math.max(3, room * 0.7));
  return [fine, multiples([1, 3])].find((values) => values.length <= room) ?? thin(multiples([1]));
}
