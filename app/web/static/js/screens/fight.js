// A fight under way, at the GM's table or in practice.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { contestButton } from "../fight/contest.js";
import { adviceBox, decision } from "../fight/decision.js";
import { finishButton } from "../fight/ending.js";
import { logLines } from "../fight/log.js";
import { maskLabel, withMasks } from "../fight/masks.js";
import { addFighter, breaks, editFighter, editOrder, foeJoins, replaceFighter } from "../fight/rulings.js";
import { Session } from "../fight/session.js";
import { sharingTools } from "../fight/sharing.js";
import { createStage } from "../fight/stage.js";
import { tools } from "../fight/tools.js";
import { carryWounds } from "../fight/wounds.js";
import { t } from "../language.js";
import { button, card, waiting } from "../parts/controls.js";
import { createForecast } from "../parts/forecast.js";
import { seatLabel } from "../parts/seats.js";
import { loadLibrary, sheetSummary } from "../parts/sheets.js";
import { recall, remember } from "../preferences.js";

export async function fightScreen(id) {
  const [fight, library] = await Promise.all([get(`/fights/${id}`), loadLibrary()]);
  const element = h(".stack.fight", { class: fight.mode });
  const session = new Session(fight, { element, show, showFrame });
  const { atTable } = session;

  async function edit(row) {
    session.stop();
    await session.finished;
    editFighter(session, library, row);
  }
  // These have a corner of their own, so that a late click falls on nothing.
  const playback = h(".playback");
  const joining = h(".joining");
  const stage = createStage({ onpick: atTable ? edit : null, controls: playback, tools: joining });
  const levels = recall("levels", ["perfect", "perfect"]);
  const forecast = createForecast(library, levels, () => remember("levels", levels));
  const bar = h(".row.toolbar");
  const sharing = atTable && sharingTools(session);
  const due = h("section.card.decision", { tabindex: -1 });
  const coach = h("section.card.coach", { "aria-live": "polite" });
  const roster = h(".stack");
  const log = h("ol.log", { tabindex: 0, "aria-label": t("log") });

  function showStory(moment, steps) {
    const { marks, initiative, log: lines } = session.fight;
    const onrewind = atTable && ((steps) => session.send("undo", { steps }));
    stage.show(withMasks(session.fight, moment), lines.slice(0, steps));
    fill(log, logLines(lines.slice(0, steps), moment.fighters, { marks, onrewind, initiative }));
    coach.hidden = !session.advice?.grade || Boolean(session.heldBack);
    fill(coach, !coach.hidden && [h("h2", t("coach")), adviceBox(session.advice)]);
  }

  function showFrame(moment, steps) {
    showStory(moment, steps);
    forecast.outdate();
    fill(due, waiting(t("fight.playing")));
    const stoppable = session.finishing || (session.running && atTable);
    const [label, key, act] = stoppable ? ["stop", "a", "stop"] : ["hurry", "Enter", "hurry"];
    if (playback.firstChild?.dataset.key === key) return;
    fill(playback, button(t(`fight.${label}`), { key, onclick: () => session[act]() }));
  }

  function show() {
    const { moment, log: lines } = session.fight;
    fill(bar, sharing, tools(session, library));
    fill(joining, atTable && foeJoins(session, library));
    showStory(moment, lines.length);
    fill(playback);
    const aids = moment.mover !== null && [contestButton(session), finishButton(session)];
    fill(due, breaks(session), decision(session), aids);
    fill(roster, fighters(session, library, edit));
    element.setAttribute("aria-busy", false);
    if (!document.querySelector("dialog[open]")) due.focus({ preventScroll: true });
    const ask = ([first, second]) => get(`/fights/${id}/forecast`, { first, second });
    if (atTable) forecast.update(ask, moment.fighters);
  }

  const catchUp = () =>
    element.isConnected ? session.refresh() : removeEventListener("focus", catchUp);
  addEventListener("focus", catchUp);

  show();
  // In practice the opponent waits for nobody, but it starts only once the screen is up.
  if (!atTable && fight.autopilot_decides) setTimeout(() => element.isConnected && session.run());
  return fill(
    element,
    h("header.heading", h("h1", t(`menu.${fight.mode}`)), bar),
    h(
      ".with-aside.arena",
      h(".in-view", stage.element, h("section.card.log-card", h("h2", t("log")), log)),
      h("aside.stack", due, coach, atTable && card(t("forecast"), forecast.element)),
      card(t("menu.fighters"), roster),
    ),
  );
}

function fighters(session, library, edit) {
  const { moment, sheets, seats } = session.fight;
  const note = (row) =>
    [seatLabel(seats[row], row in session.fight.stand_ins), maskLabel(session.fight, row)].filter(Boolean).join(" · ");
  const entry = ([row, { name }]) =>
    h(
      ".sheet",
      sheetSummary({ ...sheets[row], name }, note(row)),
      session.atTable &&
        button(`${t("edit")}: ${name}`, { icon: "edit", bare: true, onclick: () => edit(row) }),
    );
  const team = (side) => {
    const members = [...moment.fighters.entries()].filter(([, fighter]) => fighter.side === side);
    const joins = (label, onclick) => button(label, { icon: "add", onclick });
    const instead = ([row, { name, out }]) =>
      out && joins(t("fight.replace", { name }), () => replaceFighter(session, library, row));
    const ways =
      members.length < library.limits.side
        ? side === 0
          ? joins(t("fight.join.0"), () => addFighter(session, library, side))
          : joins(t("fight.lurk"), () => addFighter(session, library, side, { hidden: true }))
        : members.map(instead);
    const add = session.atTable && h(".row", ways);
    return h(".stack.roster", { class: `side${side}` }, members.map(entry), add);
  };
  const reorder = button(t("order"), { onclick: () => editOrder(session) });
  const wounds = button(t("wounds"), { onclick: () => carryWounds(session) });
  return [h(".columns", team(0), team(1)), session.atTable && h(".row", reorder, wounds)];
}
