import { select, zoom as zoomBehaviour, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from "d3";
import { useEffectEvent, useLayoutEffect, useState, type RefObject } from "react";
import { MOST_ZOOM, type Frame } from "./layout.ts";
import type { Zoom } from "./types.ts";

const centreOf = ({ plot }: Frame): [number, number] => [(plot.left + plot.right) / 2, (plot.top + plot.bottom) / 2];

function toZoom(frame: Frame, transform: ZoomTransform): Zoom {
  const [x, y] = transform.invert(centreOf(frame));
  return { factor: transform.k, x: frame.x.invert(x), y: frame.y.invert(y) };
}

function toTransform(frame: Frame, zoom: Zoom | undefined): ZoomTransform {
  const [x, y] = zoom ? [frame.x(zoom.x), frame.y(zoom.y)] : [NaN, NaN];
  if (!zoom || !Number.isFinite(x + y)) return zoomIdentity;
  return zoomIdentity
    .translate(...centreOf(frame))
    .scale(zoom.factor)
    .translate(-x, -y);
}

/** A plain wheel or one finger must still scroll the page, so those act only once the plot is magnified. */
function isZoomGesture(this: SVGSVGElement, event: MouseEvent | TouchEvent): boolean {
  if (event.type === "wheel") return event.ctrlKey || event.metaKey;
  if ("touches" in event) return event.touches.length > 1 || zoomTransform(this).k > 1;
  return event.button === 0;
}

/**
 * Pinch, Ctrl + wheel, double-click and drag. Returns the zoom to draw, which follows a gesture as it
 * happens; `onZoom` hears only of its end, so that a gesture is one step of history.
 */
export function useZoom(
  svgRef: RefObject<SVGSVGElement | null>,
  frame: Frame,
  zoom: Zoom | undefined,
  onZoom: ((zoom: Zoom | undefined) => void) | undefined,
): Zoom | undefined {
  const [live, setLive] = useState<Zoom>();
  const enabled = onZoom !== undefined;
  const finish = useEffectEvent((next: Zoom) => {
    onZoom?.(next.factor > 1.001 ? next : undefined);
    setLive(undefined);
  });

  useLayoutEffect(() => {
    if (!svgRef.current || !enabled) return;
    const { left, top, right, bottom } = frame.plot;
    const extent: [[number, number], [number, number]] = [
      [left, top],
      [right, bottom],
    ];
    const behaviour = zoomBehaviour<SVGSVGElement, unknown>()
      .extent(extent)
      .translateExtent(extent)
      .scaleExtent([1, MOST_ZOOM])
      .wheelDelta((event: WheelEvent) => Math.max(-0.5, Math.min(0.5, -event.deltaY * (event.deltaMode ? 0.1 : 0.02))))
      .clickDistance(4)
      .duration(0)
      .filter(isZoomGesture);
    const svg = select(svgRef.current).call(behaviour);
    behaviour.transform(svg, toTransform(frame, zoom));
    type ZoomEvent = D3ZoomEvent<SVGSVGElement, unknown>;
    // A plain click also starts and ends a gesture, without moving.
    let moved = false;
    behaviour
      .on("zoom", ({ transform }: ZoomEvent) => {
        moved = true;
        setLive(toZoom(frame, transform));
      })
      .on("end", ({ transform }: ZoomEvent) => {
        if (moved) finish(toZoom(frame, transform));
        moved = false;
      });
    return () => void svg.on(".zoom", null);
  }, [svgRef, frame, zoom, enabled]);

  return live ?? zoom;
}
