// What the fight is waiting for: a move, a roll, a rethink, or nothing more.

import { h, range } from "../dom.js";
import { t } from "../language.js";
import { badge, button, waiting } from "../parts/controls.js";
import { poolTerms, unrolledDice } from "../parts/dice.js";
import { certainty } from "../parts/forecast.js";
import { seatLabel } from "../parts/seats.js";
import { moveFace, movePicker, once } from "./moves.js";

export function decision(session) {
  const { fight } = session;
  if (fight.moment.mover === null) return ending(fight);
  if (session.heldBack) return rethink(session);
  if (fight.pool) return dice(session);
  if (fight.proposal) return proposal(session);
  if (fight.autopilot_decides) {
    return [
      title(fight),
      button(t("fight.go_on"), { class: "primary", key: "Enter", onclick: () => session.run() }),
    ];
  }
  const hint = button(t("hint"), { icon: "bulb", key: "h", onclick: () => session.send("hint") });
  return [title(fight, hint), session.hint && adviceBox(session.hint), picker(session)];
}

/** While steps are played back. */
export function playback(session) {
  const control =
    session.running && session.atTable
      ? button(t("fight.stop"), { key: "a", onclick: () => session.stop() })
      : button(t("fight.hurry"), { key: "Enter", onclick: () => session.hurry() });
  return h(".row.spread", waiting(t("fight.playing")), control);
}

export function adviceBox({ grade, text, why }) {
  return h(
    ".advice",
    { class: grade ?? "hint" },
    h("p", h("strong", text)),
    why.length > 0 &&
      h(
        "ul",
        why.map((line) => h("li", line)),
      ),
  );
}

function title({ moment: { fighters, mover, phase, pending } }, aside) {
  const { name, side } = fighters[mover];
  const heading = h("h2", { class: `side${side}` }, t(`phase.${phase}`, { name }));
  return [h(".row.spread", heading, aside), pending && h("p.soft", pending)];
}

const picker = (session) =>
  movePicker(session.fight, session.hint?.best, (move) => session.send("move", move));

function proposal(session) {
  const { proposal: move, moment, seats } = session.fight;
  const seat = seats[moment.mover];
  const standIn = seat.level === "perfect" && !session.fight.exact;
  const { action, target, reason, narration } = move;
  const aim = moment.fighters.length > 2 && target !== null && moment.fighters[target].name;
  return [
    title(session.fight, h(".row", badge(seatLabel(seat)), standIn && certainty(false))),
    h(".proposal", h(".move", moveFace(move, aim)), h("p", reason), h("p.narration", narration)),
    h(
      ".row.even",
      button(t("fight.accept"), {
        class: "primary",
        key: "Enter",
        onclick: once(() => session.send("move", { action, target })),
      }),
      button(t("fight.run"), { icon: "run", key: "a", onclick: once(() => session.run()) }),
    ),
    h("h3", t("fight.other")),
    picker(session),
  ];
}

function dice(session) {
  const { pool } = session.fight;
  const roll = (successes) => once(() => session.send("roll", { successes }));
  const count = (successes) =>
    h(
      "button.button",
      {
        type: "button",
        "data-key": successes < 10 && String(successes),
        "aria-label": t("successes", { n: successes }),
        onclick: roll(successes),
      },
      successes,
    );
  return [
    title(session.fight),
    poolTerms(pool),
    unrolledDice(pool.dice),
    button(t("fight.roll"), { class: "primary", icon: "die", key: "Enter", onclick: roll(null) }),
    h("h3", t("fight.typed")),
    h(".row.counts", range(pool.dice + 1).map(count)),
  ];
}

function rethink(session) {
  const { heldBack, advice } = session;
  const { action, target } = advice.best;
  const play = (move) => once(() => session.send("move", { ...move, insist: true }));
  const back = () => {
    session.heldBack = null;
    session.screen.show();
  };
  return [
    h("h2", t("rethink.title")),
    adviceBox(advice),
    button(t("rethink.back"), { class: "primary", key: "Enter", onclick: once(back) }),
    h(
      ".row.even",
      button(t("rethink.better"), { key: "b", onclick: play({ action, target }) }),
      button(t("rethink.insist"), { key: "p", onclick: play(heldBack) }),
    ),
  ];
}

const ending = ({ id, mode, moment }) => [
  h("h2.outcome", moment.outcome),
  button(t("review.open"), { class: "primary", icon: "chart", key: "r", href: `#/review/${id}` }),
  button(t("fight.new"), { href: `#/${mode}` }),
];
