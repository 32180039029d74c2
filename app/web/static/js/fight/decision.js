// What the fight is waiting for: a move, a roll, a rethink, or nothing more.

import { h } from "../dom.js";
import { t } from "../language.js";
import { badge, button } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { poolTerms, unrolledDice } from "../parts/dice.js";
import { certainty } from "../parts/forecast.js";
import { seatLabel } from "../parts/seats.js";
import { ending } from "./ending.js";
import { maskLabel } from "./masks.js";
import { moveFace, movePicker, successCounts } from "./moves.js";
import { offerBox } from "./offer.js";

export const decision = (session) => [
  standIns(session.fight),
  session.fight.seems_over && h(".banner", t("ambush.seems_over")),
  !session.heldBack && offerBox(session),
  question(session),
];

const standIns = ({ stand_ins, seats, moment }) =>
  Object.entries(stand_ins).map(([row, why]) => {
    const who = { name: moment.fighters[row].name, level: seatLabel(seats[row], true) };
    return h(".banner", h("div", h("strong", t("models.stands_in", who)), explained(why)));
  });

function question(session) {
  const { fight } = session;
  if (fight.moment.mover === null) return ending(fight);
  if (session.heldBack) return rethink(session);
  if (fight.pool) return dice(session);
  if (fight.ambush !== null) return ambush(session);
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
  const accept = (successes) => session.send("move", { action, target, successes });
  const typed = session.fight.asks_for_dice && move.pool?.dice > 0;
  const mask = maskLabel(session.fight, moment.mover);
  const aim = moment.fighters.length > 2 && target !== null && moment.fighters[target].name;
  return [
    title(session.fight, h(".row", badge(seatLabel(seat, moment.mover in session.fight.stand_ins)), standIn && certainty(false))),
    mask && h("p.soft", mask),
    h(
      ".proposal",
      h(".move", moveFace(move, aim)),
      h("p", reason),
      h("p.narration", narration),
      typed && [h("small", t("fight.accept_with")), successCounts(move.pool, accept)],
    ),
    h(
      ".row.even",
      button(t("fight.accept"), {
        class: "primary",
        key: "Enter",
        onclick: () => accept(),
      }),
      button(t("fight.run"), { icon: "run", key: "a", onclick: () => session.run() }),
    ),
    h("h3", t("fight.other")),
    picker(session),
  ];
}

/** Enter and A, which a GM presses without looking, both keep the secret. */
function ambush(session) {
  const { proposal: move, moment, ambush: row, autopilot_decides } = session.fight;
  const wait = () => session.send("ruling", { changes: [{ kind: "skip" }] });
  const spring = () => session.send("move", { action: move.action, target: move.target });
  const about = row === moment.mover ? "ambush.turn" : "ambush.target";
  return [
    title(session.fight),
    h("p", t(about, { name: moment.fighters[row].name })),
    h(
      ".row.even",
      button(t("ambush.wait"), { class: "primary", key: "Enter", onclick: wait }),
      autopilot_decides &&
        button(t("fight.run"), { icon: "run", key: "a", onclick: () => session.run() }),
    ),
    move &&
      move.action !== "wait" &&
      h(
        ".proposal",
        h(".move", moveFace(move, moment.fighters[move.target]?.name)),
        h("p", move.reason),
        h("p.narration", move.narration),
        button(t("ambush.spring"), { onclick: spring }),
      ),
    h("h3", t("fight.other")),
    picker(session),
  ];
}

function dice(session) {
  const { pool } = session.fight;
  const roll = (successes) => session.send("roll", { successes });
  const onclick = () => roll(null);
  return [
    title(session.fight),
    poolTerms(pool),
    unrolledDice(pool.dice),
    button(t("fight.roll"), { class: "primary", icon: "die", key: "Enter", onclick }),
    h("h3", t("fight.typed")),
    successCounts(pool, roll),
  ];
}

function rethink(session) {
  const { heldBack, advice } = session;
  const { action, target } = advice.best;
  const play = (move) => () => session.send("move", { ...move, insist: true });
  const back = () => {
    session.heldBack = null;
    session.screen.show();
  };
  return [
    h("h2", t("rethink.title")),
    adviceBox(advice),
    button(t("rethink.back"), { class: "primary", key: "Enter", onclick: back }),
    h(
      ".row.even",
      button(t("rethink.better"), { key: "b", onclick: play({ action, target }) }),
      button(t("rethink.insist"), { key: "p", onclick: play(heldBack) }),
    ),
  ];
}
