// The picture of a fight. Its figures last from one moment to the next, so that they can move.

import { fill, h, range, svg } from "../dom.js";
import { t } from "../language.js";
import { counterLines } from "./counters.js";
import { arm, droppedWeapon, figure, holdOn, reachFor } from "./figure.js";
import { tags } from "./knots.js";
import { isDuel, layout } from "./layout.js";
import { keyLines, objectiveLines, outLines, partMark } from "./marks.js";
import { described, legend, plate } from "./plate.js";

// Until the picture is on the page, and can be measured.
const USUAL_WIDTH = 760;
const POSES_OUT = { fled: "guard", yielded: "defend" };

/** `onpick` is called with the row of a fighter who is clicked. `tools` go beside the legend. */
export function createPicture({ onpick, tools } = {}) {
  const [ground, links, bodies, floor, grips, plates] = range(6).map(() => svg("g"));
  const canvas = svg("svg", { role: "img" }, ground, links, bodies, floor, grips, plates);
  const objectives = h("ul.objectives", { "aria-label": t("objectives") });
  const key = h("ul.picture-key");
  const out = h("ul.sidelines", { "aria-label": t("picture.out") });
  const counters = h("ul.counters", { "aria-label": t("fight.counters") });
  const meanings = h("ul.legend");
  const foot = h(".picture-foot", meanings, tools);
  const element = h(".picture", { class: onpick ? "pickable" : "" }, objectives, canvas, out, counters, key, foot);
  let [shown, box] = [null, ""];

  const measured = () => `${canvas.clientWidth} ${canvas.clientHeight}`;
  const refit = () => shown && canvas.clientWidth && box !== measured() && draw(shown, { moves: false });
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(canvas);

  function place(layer, row, transform, classes, ...content) {
    if (!layer.children[row]) layer.append(svg("g", { onclick: () => onpick?.(row) }));
    const group = layer.children[row];
    group.style.transform = transform;
    group.setAttribute("class", classes === null ? "" : `placed ${classes}`);
    fill(group, content);
  }

  function show(moment) {
    const { uses_breath, token_penalty } = moment;
    // Marks that mean nothing under these rules are left off the plates.
    const fighters = moment.fighters.map((one) => ({
      ...one,
      full_breath: uses_breath || one.breath < one.full_breath ? one.full_breath : 0,
      tokens: token_penalty ? one.tokens : 0,
    }));
    canvas.setAttribute("aria-label", fighters.map((one) => described(one, fighters)).join(" "));
    if (fighters.length !== shown?.fighters.length) [bodies, floor, grips, plates].forEach((g) => fill(g));
    fill(objectives, objectiveLines(moment.objectives));
    fill(out, !isDuel(fighters) && outLines(fighters, (one) => described(one, fighters), onpick));
    fill(counters, counterLines(fighters));
    fill(key, keyLines(fighters));
    fill(meanings, legend(moment, Boolean(onpick)));
    // The lines around it come first, since it takes the room that they leave.
    draw((shown = { ...moment, fighters }), { moves: true });
  }

  function draw(moment, { moves }) {
    const { fighters, mover } = moment;
    const marks = isDuel(fighters) ? [] : tags(fighters);
    const plateOf = (row, shape, width, touches) => {
      const touched = touches.map((other) => marks[other]);
      return plate(fighters[row], { shape, width, mark: marks[row], touched, pickable: Boolean(onpick) });
    };
    const { least, natural, within } = layout(fighters, canvas.clientWidth || USUAL_WIDTH, plateOf);
    canvas.style.setProperty("--least", `${Math.ceil(least)}px`);
    canvas.style.setProperty("--natural", `${Math.ceil(natural)}px`);
    const plan = within(canvas.clientHeight || natural);
    const stage = new Stage(moment, plan);
    box = measured();
    canvas.classList.toggle("gliding", moves);
    canvas.setAttribute("viewBox", `0 0 ${plan.width} ${plan.height}`);

    fill(ground, mat(plan), plan.panels.map(panel));
    fill(links, stage.caption());
    fighters.forEach((fighter, row) => {
      if (!plan.spots[row]) return [bodies, floor, grips, plates].forEach((g) => place(g, row, "", null));
      const { x, y, corner, plate: face } = plan.spots[row];
      const presence = fighter.out ?? (fighter.hidden ? "lurking" : "");
      const classes = `side${fighter.side} ${presence} ${row === mover ? "moving" : ""}`;
      const stance = `translate(${x}px, ${y}px) scale(${stage.facing(row) * plan.scale}, ${plan.scale})`;
      const holding = fighter.holds !== null;
      const body = figure({ ...fighter, weapon: fighter.in_hand }, stage.pose(row), { holding });
      place(
        bodies,
        row,
        stance,
        classes,
        row === mover && svg("ellipse.ring", { rx: 58, ry: 12 }),
        body,
        fighter.covered && partMark("covered", 52, -72, 4.2),
      );
      place(floor, row, stance, "", fighter.dropped && droppedWeapon(fighter.weapon));
      place(grips, row, stance, classes, holding && stage.grip(row));
      const title = svg("title", described(fighter, fighters));
      const spot = `translate(${corner[0]}px, ${corner[1]}px)`;
      place(plates, row, spot, `plate ${classes}`, title, face.parts);
    });
    // A crowd may be taller than its share of the screen. It then scrolls to whoever must move.
    if (plan.spots[mover]) element.scrollTop = plan.spots[mover].y - element.clientHeight * 0.6;
  }

  return { element, show };
}

const panel = (box) => svg("rect.knot", { ...box, rx: 12 });

function mat({ width, height, floor }) {
  const seams = range(floor ? 7 : 0).map((at) => {
    const x = (width * at) / 6;
    return `M${x} ${floor}L${x + (x - width / 2) * 0.45} ${height}`;
  });
  return [
    svg("rect.mat", { y: floor, width, height: height - floor }),
    svg("path.seam", { d: `${seams.join("")}M0 ${floor}H${width}` }),
  ];
}

/** Poses, and what joins one fighter to another. */
class Stage {
  constructor({ fighters, contest, mover }, { spots, scale, width, height }) {
    Object.assign(this, { fighters, contest, mover, spots, scale, width, height });
  }

  facing(row) {
    return this.fighters[row].side ? -1 : 1;
  }

  pose(row) {
    const { out, prone } = this.fighters[row];
    if (out) return POSES_OUT[out] ?? "down";
    if (prone) return "prone";
    if (row === this.contest?.actor) return "attack";
    return row === this.contest?.target && this.contest.successes ? "defend" : "guard";
  }

  /** In a duel, the distance in a word. In a group, an arrow from the actor to its target. */
  caption() {
    if (!isDuel(this.fighters)) return this.contest?.actor !== this.contest?.target && this.arrow();
    if (this.fighters.some((fighter) => fighter.out)) return null;
    const holder =
      this.fighters.find((fighter) => fighter.grip === "throat") ??
      this.fighters.find((fighter) => fighter.grip);
    const touching = this.fighters[0].contacts.length > 0;
    const word = holder ? t(`grip.${holder.grip}`) : t(touching ? "contact" : "apart");
    const [left, right] = this.spots.map((spot) => spot.x).sort((a, b) => a - b);
    const { y } = this.spots[0];
    return [
      !touching && svg("path.gap", { d: `M${left + 64 * this.scale} ${y}H${right - 64 * this.scale}` }),
      svg("text.caption", { x: this.width / 2, y: this.height - 6 }, word),
    ];
  }

  arrow() {
    const [from, to] = [this.contest.actor, this.contest.target].map((row) => this.spots[row]);
    if (!from || !to) return null;
    const length = Math.hypot(to.x - from.x, to.y - from.y) - 40 * this.scale;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return svg("path.arrow", {
      d: `M${30 * this.scale} 0H${length}m-9 -6l9 6l-9 6`,
      transform: `translate(${from.x} ${from.y - 74 * this.scale}) rotate(${angle})`,
    });
  }

  /** The holder's arm, in its own frame. A cord carries on to one who is out of its reach. */
  grip(row) {
    const { holds, grip, clothing } = this.fighters[row];
    const [x, y] = holdOn(this.pose(holds), grip);
    const [from, to] = [this.spots[row], this.spots[holds]];
    const point = [
      ((to.x - from.x) / this.scale) * this.facing(row) - x - 8,
      (to.y - from.y) / this.scale + y,
    ];
    const reach = reachFor(this.pose(row), point);
    return svg(
      "g.figure.grip",
      { class: `${grip} ${clothing === "bare" || clothing === "oiled" ? "bare" : ""}` },
      svg("path.cord", { d: `M${reach[1]}L${point}` }),
      arm(this.pose(row), reach),
      svg("circle.hold", { cx: point[0], cy: point[1], r: 12 }),
    );
  }
}

/** A figure alone, for lists of fighters. */
export function portrait(sheet, side = 0) {
  const flip = side ? "scale(-1 1)" : null;
  return svg(
    "svg.portrait",
    { class: `side${side}`, viewBox: "-72 -168 144 180", "aria-hidden": true },
    svg("g", { transform: flip }, figure(sheet, "guard")),
  );
}
