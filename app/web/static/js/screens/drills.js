// One decision at a time, from the player's own mistakes or from a theme.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { adviceBox } from "../fight/decision.js";
import { moveButtons } from "../fight/moves.js";
import { named, outOf100, t } from "../language.js";
import { badge, bar, button, card, heading, icon, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { certainty } from "../parts/forecast.js";
import { sheetSummary } from "../parts/sheets.js";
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
    h(".doors.themes", themes.map(themed), any),
  );
}

async function drilling(theme, open) {
  const body = h(".stack");
  const deal = () => post("/drills", { theme: theme === "any" ? null : theme });

  async function load(find) {
    fill(body, card(null, waiting(t("drills.working"))));
    try {
      const drill = await find();
      // The address names the drill, so a reload or another language shows the same one.
      if (body.isConnected) history.replaceState(null, "", `#/drills/${theme}/${drill.id}`);
      show(drill);
    } catch (error) {
      fill(body, h(error.code === "no_mistakes" ? ".empty" : ".card.problem", explained(error)));
    }
  }

  function show(drill) {
    const { id, question, moment, sheets, options } = drill;
    const { fighters } = moment;
    const picture = createPicture();
    picture.show(moment);
    const settle = (found) => {
      const next = { class: "primary", key: "Enter", onclick: () => load(deal) };
      fill(due, h("h2", question), verdict(found), button(t("drills.next"), next));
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
    const stage = h("section.card.stage", picture.element, h(".sheets-below", fighters.map(sheet)));
    const standsIn = theme === "own_mistake" && drill.theme !== theme;
    fill(body, standsIn && h("p.soft", t("drills.stand_in")), h(".with-aside", stage, due));
    if (drill.answer) settle(drill.answer);
  }

  const gone = (error) => (error.code === "not_found" ? deal() : Promise.reject(error));
  load(open ? () => get(`/drills/${open}`).catch(gone) : deal);
  const title = theme === "any" ? t("drills.any") : named("theme", theme);
  return h(".stack", heading(title, null, button(t("drills.all"), { href: "#/drills" })), body);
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
