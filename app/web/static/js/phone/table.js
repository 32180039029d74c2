// A player's seat at the table: the position and the moves on one screen, the rest below it.

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { logLines } from "../fight/log.js";
import { movePicker, successCounts } from "../fight/moves.js";
import { createStage } from "../fight/stage.js";
import { t } from "../language.js";
import { button, card, waiting } from "../parts/controls.js";
import { notify } from "../parts/dialogs.js";
import { poolTerms } from "../parts/dice.js";
import { sheetSummary } from "../parts/sheets.js";
import { todayCard } from "../parts/today.js";

// The fight may change under a finger that is on its way down.
const SETTLE_MILLISECONDS = 350;

export function tableScreen(watch) {
  const stage = createStage();
  const due = h("section.card.decision", { "aria-live": "polite" });
  const sheet = card(null);
  const log = h("ol.log", { tabindex: 0, "aria-label": t("log") });
  const fightParts = [h(".one-screen", stage.element, due), sheet, card(t("log"), log)];
  const element = h(".stack.at-table");
  let [drawn, settling] = [undefined, null];

  async function send(route, body) {
    due.inert = true;
    try {
      await post(`/table/${route}`, { ...body, seen: drawn.tag });
    } catch (error) {
      due.inert = false;
      watch.again();
      if (error.code !== "stale") throw error;
      notify(t("phone.stale"));
    }
  }

  function show() {
    const { table, trouble } = watch;
    if (!table) return void fill(element, !trouble && waiting(t("phone.wait")));
    if (table === drawn) return;
    drawn = table;
    const { fight } = table;
    if (!fight) return void fill(element, idle(table.name), todayCard());
    if (!due.isConnected) fill(element, fightParts);
    stage.show(fight.moment, fight.log);
    fill(due, decision(fight, send)).classList.toggle("yours", fight.yours);
    if (fight.yours) scrollTo(0, 0);
    due.inert = fight.yours;
    clearTimeout(settling);
    settling = setTimeout(() => (due.inert = false), SETTLE_MILLISECONDS);
    fill(
      sheet,
      fight.sheet
        ? [h("h2", t("phone.sheet")), h(".roster.side0", sheetSummary(fight.sheet))]
        : h("p.soft", t("phone.watching")),
    );
    fill(log, logLines(fight.log, fight.moment.fighters, { initiative: fight.initiative }));
  }

  // The frame puts the screen on the page a moment after it is made.
  const follow = () => (element.isConnected ? show() : watch.removeEventListener("change", follow));
  setTimeout(() => {
    watch.addEventListener("change", follow);
    follow();
  });
  show();
  return element;
}

const idle = (name) =>
  card(
    t("phone.hello", { name }),
    h("p.soft", t("phone.no_fight")),
    h(
      ".row.even",
      button(t("menu.practice"), { href: "#/practice" }),
      button(t("menu.drills"), { href: "#/drills" }),
    ),
  );

function decision(fight, send) {
  const { moment, yours, row, pool, options } = fight;
  const { fighters, mover, phase, pending, outcome } = moment;
  if (mover === null) {
    return [h("h2.outcome", outcome), button(t("menu.practice"), { href: "#/practice" })];
  }
  const matter = pending && h("p.soft", pending);
  if (!yours) {
    const { name, side } = fighters[mover];
    const title = mover === row ? t("phone.wait") : t(`phase.${phase}`, { name });
    return [h("h2", { class: `side${side}` }, title), matter];
  }
  const title = h("h2", `${t(`phone.your.${phase}`)} · ${fighters[row].name}`);
  if (!pool) {
    // A row of successes under every move would not fit, so the dice are asked for next.
    const moves = movePicker({ ...fight, asks_for_dice: false }, null, (move) => send("move", move));
    return [title, matter, options.length ? moves : h("p", t("phone.no_moves"))];
  }
  const roll = (successes) => send("roll", { successes });
  const onclick = () => roll(null);
  return [
    title,
    matter,
    poolTerms(pool),
    button(t("fight.roll"), { class: "primary", icon: "die", key: "Enter", onclick }),
    h("h3", t("fight.typed")),
    successCounts(pool, roll),
  ];
}
