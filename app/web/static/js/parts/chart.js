// A line through a series of values.

import { range, svg } from "../dom.js";

const MARGIN = { left: 34, right: 12, top: 12, bottom: 24 };

/** A point has a `value` and a `title`, and may have a `dot` (its class) and a `tick` (its label). */
export function lineChart(points, { top, label, small = false }) {
  const [width, height] = small ? [280, 130] : innerWidth < 520 ? [360, 200] : [760, 250];
  const span = width - MARGIN.left - MARGIN.right;
  const x = (at) => MARGIN.left + span * (points.length > 1 ? at / (points.length - 1) : 0.5);
  const y = (value) => MARGIN.top + (height - MARGIN.top - MARGIN.bottom) * (1 - value / top);
  const line = points.map(({ value }, at) => `${x(at)} ${y(value)}`).join("L");

  const grid = range(5).map((quarter) => {
    const value = (top * quarter) / 4;
    return [
      svg("path.grid", { d: `M${MARGIN.left} ${y(value)}h${span}` }),
      svg("text", { x: MARGIN.left - 7, y: y(value) + 4, "text-anchor": "end" }, String(value)),
    ];
  });
  let free = 0;
  const ticks = points.map(({ tick }, at) => {
    if (!tick || x(at) < free) return null;
    const half = 4 * String(tick).length;
    const middle = Math.min(x(at), width - half);
    free = middle + Math.max(24, 3 * half);
    return svg("text", { x: middle, y: height - 6, "text-anchor": "middle" }, String(tick));
  });
  const marks = points.map(({ value, dot, title }, at) =>
    svg("circle", { class: dot ?? "unmarked", cx: x(at), cy: y(value), r: small ? 4.5 : 6 }, svg("title", title)),
  );
  return svg(
    "svg.chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    grid,
    svg("path.area", { d: `M${x(0)} ${y(0)}L${line}V${y(0)}z` }),
    svg("path.curve", { d: `M${line}` }),
    ticks,
    marks,
  );
}
