// A practice duel on a player's own device.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { adviceBox, decision } from "../fight/decision.js";
import { finishButton } from "../fight/ending.js";
import { logLines } from "../fight/log.js";
import { Session } from "../fight/session.js";
import { createStage } from "../fight/stage.js";
import { t } from "../language.js";
import { button, card, waiting } from "../parts/controls.js";
import { sheetSummary } from "../parts/sheets.js";

export async function boutScreen(id) {
  const element = h(".stack.fight.practice");
  const session = new Session(await get(`/fights/${id}`), { element, show, showFrame });
  const stage = createStage();
  const due = h("section.card.decision");
  const coach = h("section.card.coach", { "aria-live": "polite" });
  const finish = h(".row");
  const log = h("ol.log", { tabindex: 0, "aria-label": t("log") });

  function showStory(moment, steps) {
    const { marks, log: lines } = session.fight;
    stage.show(moment, lines.slice(0, steps));
    fill(log, logLines(lines.slice(0, steps), moment.fighters, { marks }));
    coach.hidden = !session.advice?.grade || Boolean(session.heldBack);
    fill(coach, !coach.hidden && [h("h2", t("coach")), adviceBox(session.advice)]);
  }

  function showFrame(moment, steps) {
    showStory(moment, steps);
    const act = session.finishing ? "stop" : "hurry";
    const control = button(t(`fight.${act}`), { onclick: () => session[act]() });
    fill(due, h(".row.spread", waiting(t("fight.playing")), control));
  }

  function show() {
    const { moment, log: lines } = session.fight;
    showStory(moment, lines.length);
    fill(due, decision(session));
    fill(finish, moment.mover !== null && finishButton(session));
    element.setAttribute("aria-busy", false);
  }

  show();
  if (session.fight.autopilot_decides) setTimeout(() => element.isConnected && session.run());
  const { sheets, moment } = session.fight;
  const sheet = ({ side }, row) => h(".roster", { class: `side${side}` }, sheetSummary(sheets[row]));
  return fill(
    element,
    h(".one-screen", stage.element, due),
    coach,
    card(t("log"), log, finish),
    card(t("menu.fighters"), moment.fighters.map(sheet)),
  );
}
