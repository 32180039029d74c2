// The picture with the round and the turn order above it, and the latest words and dice below.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button } from "../parts/controls.js";
import { rolledDice } from "../parts/dice.js";
import { createPicture } from "../picture/picture.js";
import { tokenMark } from "../picture/plate.js";
import { recall, remember } from "../preferences.js";

// A fight may begin in the thick of it.
const opening = ({ fighters }) => !fighters.some(({ contacts }) => contacts.length) && t("fight.opening");

/** `controls` is an element for the corner under the picture, and `tools` one for its foot. */
export function createStage({ onpick, controls, tools } = {}) {
  const picture = createPicture({ onpick, tools });
  const top = h(".stage-top");
  const latest = h(".latest", { "aria-live": "polite" });
  const lesson = h(".row.spread.lesson", { hidden: true });
  const element = h(
    "section.card.stage",
    top,
    picture.element,
    h(".telling", latest, controls),
    lesson,
  );
  let told = null;

  function show(moment, log) {
    const { round, order, fighters, turn, mover } = moment;
    const chip = (row) => {
      const { name, side, out, hidden } = fighters[row];
      const current = row === turn && mover !== null;
      const classes = `side${side} ${out ? "out" : ""} ${hidden ? "lurking" : ""}`;
      return h("li", { class: classes, "aria-current": current }, h("span", name));
    };
    const takesTurns = (row) => !fighters[row].out || fighters.length === 2;
    const turns = h("ol.order", { "aria-label": t("order") }, order.filter(takesTurns).map(chip));
    fill(top, h("h2", t("round.n", { round })), turns);
    explainTokens(lesson, moment);
    tell(moment, log);
    picture.show(moment);
  }

  function tell(moment, log) {
    const { fighters } = moment;
    const last = log.at(-1);
    const telling = `${log.length} ${last?.text}`;
    if (telling === told) return;
    told = telling;
    const roll = (line) =>
      h(
        ".roll",
        { class: `side${fighters[line.row].side} ${line === last ? "fresh" : ""}` },
        h(
          "small",
          h("b", fighters[line.row].name),
          line.phase === "soak_roll" && ` · ${t("fight.soak")}`,
          ` · ${t("successes", { n: line.roll.successes })}`,
        ),
        line.roll.dice ? rolledDice(line.roll) : h("small", "—"),
      );
    const rolls = latestRolls(log);
    const dice = h(
      ".rolls",
      { class: last?.roll || last?.phase === "defend" ? "" : "past" },
      rolls.map(roll),
    );
    fill(
      latest,
      h("p.narration", log.findLast((line) => line.narration)?.narration ?? (moment.outcome || opening(moment))),
      rolls.length > 0 && dice,
    );
  }

  return { element, show };
}

/** From the first token on, until the reader has said that it is understood. */
function explainTokens(lesson, { fighters, token_penalty: n }) {
  const matters = n > 0 && fighters.some((one) => one.tokens);
  if (!lesson.hidden || recall("tokens_known", false) || !matters) return;
  const onclick = () => {
    remember("tokens_known", true);
    lesson.hidden = true;
  };
  const about = t("tokens.about", { dice: t("dice", { n }) });
  fill(lesson, h("p", tokenMark(), about), button(t("tokens.known"), { onclick })).hidden = false;
}

/** The dice of the latest contest: the action's, then the defence's and the soak's if there were any. */
function latestRolls(log) {
  const last = log.findLastIndex((line) => line.roll);
  const first = log.findLastIndex((line, at) => at < last && line.row !== null && line.phase === "act");
  return log.slice(Math.max(first, 0), last + 1).filter((line) => line.roll);
}
