// One decision at a time, from the player's own mistakes or from a theme.

import { get, patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { adviceBox } from "../fight/decision.js";
import { moveButtons } from "../fight/moves.js";
import { named, outOf100, t } from "../language.js";
import { badge, bar, button, card, heading, icon, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { certainty } from "../parts/forecast.js";
import { sheetSummary } from "../parts/sheets.js";
import { todayCard } from "../parts/today.js";
import { createPicture } from "../picture/picture.js";

export const drillsScreen = (theme, id) => (theme ? drilling(theme, id) : themes());

async function themes() {
  const { themes, weaknesses, mistakes } = await get("/progress");
  const door = (theme, title, note, share) =>
    h(
      "a.card.door.small",
      { href: `#/drills/${theme}` },
      icon(theme === "own_mistake" ? "undo" : theme === "any" ? "die" : "target"),
      h(
        ".stack.theme",
        h("h2", title),
        theme === weaknesses[0]?.theme && h(".row", badge(t("drills.weakest"), "warn")),
        h("p.soft", note),
        share !== undefined && bar(share),
      ),
    );
  const themed = ({ theme, right, tried }) => {
    if (theme === "own_mistake") {
      return door(
        theme,
        named("theme", theme),
        mistakes ? t("drills.waiting", { n: mistakes }) : t("drills.clean"),
      );
    }
    const note = tried ? t("drills.tally", { right, tried }) : t("drills.untried");
    return door(theme, named("theme", theme), note, right / (tried || 1));
  };
  const any = door("any", t("drills.any"), t("drills.any.about"));
  return h(
    ".stack",
    heading(t("menu.drills"), t("drills.lead"), button(t("crib"), { icon: "book", href: "#/crib" })),
    todayCard(),
    h(".doors.themes", themes.map(themed), any),
  );
}

async function drilling(theme, open) {
  const body = h(".stack");
  const isDaily = theme === "today";
  const count = h("p.soft");
  const deal = () => (isDaily ? nextToday() : post("/drills", { theme: theme === "any" ? null : theme }));

  async function nextToday() {
    let next;
    await patient(body)(
      () => post("/today"),
      (answer) => (next = answer),
    );
    return next.drill ? get(`/drills/${next.drill}`) : next;
  }

  async function load(find) {
    fill(count);
    fill(body, card(null, waiting(t("drills.working"))));
    try {
      const found = await find();
      // The address names the drill, so a reload or another language shows the same one.
      const address = ["#/drills", theme, found.id].filter(Boolean).join("/");
      if (body.isConnected) history.replaceState(null, "", address);
      if (found.id) show(found);
      else if (found.fight) fill(body, duelCard(found));
    } catch (error) {
      fill(body, h(error.code === "no_mistakes" ? ".empty" : ".card.problem", explained(error)));
    }
  }

  function show(drill) {
    const { id, question, moment, sheets, options, daily } = drill;
    const [number, last] = daily ?? [];
    fill(count, daily && t("today.count", { number, count: last }));
    const { fighters } = moment;
    const picture = createPicture();
    picture.show(moment);
    const settle = (found) => {
      const next = { class: "primary", key: "Enter", onclick: () => load(deal) };
      const label = t(isDaily && number >= last ? "today.to_duel" : "drills.next");
      const [advice, ranking] = verdict(found);
      fill(due, h("h2", question), advice, button(label, next), ranking);
      due.focus({ preventScroll: true });
    };
    const answer = (move) => post(`/drills/${id}/answer`, move).then(settle);
    const nameOf = (row) => fighters.length > 2 && fighters[row]?.name;
    const due = h(
      "section.card.decision",
      { tabindex: -1, "aria-live": "polite" },
      h("h2", question),
      h(".stack.moves", moveButtons(options, answer, { nameOf })),
    );
    const sheet = ({ name, side }, row) =>
      h(".roster", { class: `side${side}` }, sheetSummary({ ...sheets[row], name }));
    const stage = h("section.card.stage", picture.element);
    const cast = h("section.card.sheets-below", fighters.map(sheet));
    const standsIn = theme === "own_mistake" && drill.theme !== theme;
    fill(body, h(".with-aside", stage, due, cast), standsIn && h("p.soft", t("drills.stand_in")));
    scrollTo(0, 0);
    if (drill.answer) settle(drill.answer);
  }

  const gone = (error) => (error.code === "not_found" ? deal() : Promise.reject(error));
  load(open ? () => get(`/drills/${open}`).catch(gone) : deal);
  const title = isDaily ? t("today") : theme === "any" ? t("drills.any") : named("theme", theme);
  const top = heading(title, null, count, button(t("drills.all"), { href: "#/drills" }));
  return h(".stack.drill", top, body);
}

function duelCard({ fight, about }) {
  const start = { class: "primary", key: "Enter", href: `#/fight/${fight}` };
  return card(t("today.duel"), h("p", about), h(".row", button(t("today.fight"), start)));
}

function verdict({ correct, text, why, moves, accepted, exact, given }) {
  const line = ({ label, score }, at) =>
    h(
      "tr",
      { class: at === given ? "chosen" : "" },
      h("th", { scope: "row" }, label, accepted[at] && " ✓"),
      h("td", outOf100(score)),
    );
  const header = h(
    "tr",
    h("th", t("drills.move")),
    h("th", t("drills.score"), " ", certainty(exact)),
  );
  return [
    adviceBox({ grade: correct ? "best" : "mistake", text, why }),
    h("table.ranking", h("thead", header), h("tbody", moves.map(line))),
  ];
}
