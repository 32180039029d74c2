// One decision at a time, from the player's own mistakes or from a theme.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { adviceBox } from "../fight/decision.js";
import { moveButtons, once } from "../fight/moves.js";
import { figure, named, t } from "../language.js";
import { bar, button, card, heading, icon, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { certainty } from "../parts/forecast.js";
import { sheetSummary } from "../parts/sheets.js";
import { createPicture } from "../picture/picture.js";

export const drillsScreen = (theme) => (theme ? drilling(theme) : themes());

async function themes() {
  const { themes, mistakes } = await get("/progress");
  const door = (theme, title, note, share) =>
    h(
      "a.card.door.small",
      { href: `#/drills/${theme}` },
      icon(theme === "own_mistake" ? "undo" : theme === "any" ? "die" : "target"),
      h(".stack.theme", h("h2", title), h("p.soft", note), share !== undefined && bar(share)),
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
    heading(t("menu.drills"), t("drills.lead")),
    h(".doors.themes", themes.map(themed), any),
  );
}

async function drilling(theme) {
  const body = h(".stack");

  async function next() {
    fill(body, card(null, waiting(t("drills.working"))));
    try {
      show(await post("/drills", { theme: theme === "any" ? null : theme }));
    } catch (error) {
      fill(body, h(error.code === "no_mistakes" ? ".empty" : ".card.problem", explained(error)));
    }
  }

  function show({ id, question, moment, sheets, options }) {
    const { fighters } = moment;
    const picture = createPicture();
    picture.show(moment);
    const answer = async (move) => {
      const found = await post(`/drills/${id}/answer`, move);
      const again = button(t("drills.next"), {
        class: "primary",
        key: "Enter",
        onclick: once(next),
      });
      fill(due, verdict(found, move), again).focus({ preventScroll: true });
    };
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
    fill(body, h(".with-aside", stage, due));
  }

  next();
  const title = theme === "any" ? t("drills.any") : named("theme", theme);
  return h(".stack", heading(title, null, button(t("drills.all"), { href: "#/drills" })), body);
}

function verdict({ correct, text, why, moves, accepted, exact }, chosen) {
  const line = ({ action, target, label, score }, at) =>
    h(
      "tr",
      { class: action === chosen.action && target === chosen.target ? "chosen" : "" },
      h("th", { scope: "row" }, label, accepted[at] && " ✓"),
      h("td", figure(score)),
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
