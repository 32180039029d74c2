// A player's own duels and crib sheets, with their own fighter or a shipped one.

import { get, patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { moment, t } from "../language.js";
import { button, card, field, heading, select, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { levelChoices } from "../parts/seats.js";
import { sheetSummary } from "../parts/sheets.js";
import { todayCard } from "../parts/today.js";
import { portrait } from "../picture/picture.js";
import { recall, remember } from "../preferences.js";
import { cribContent } from "../screens/crib.js";
import { versus } from "../screens/fights.js";

const ROLES = { fighter: "crib.yours", opponent: "crib.enemy" };

/** The latest pairing, as far as it is still on offer. */
function pairingIn(sheets) {
  const [kept, names] = [recall("pairing", {}), Object.keys(sheets)];
  const pick = (role, at) => (names.includes(kept[role]) ? kept[role] : (names[at] ?? names[0]));
  return { fighter: pick("fighter", 0), opponent: pick("opponent", 2) };
}

/** A card for each side. They change `pair` in place. */
function choosers(sheets, pair, onchange) {
  const label = (key, name) => (key === "own" ? t("phone.own", { name }) : name);
  const choices = Object.entries(sheets).map(([key, { name }]) => [key, label(key, name)]);
  const chooser = ([role, title], side) => {
    const face = () => [portrait(sheets[pair[role]], side), sheetSummary(sheets[pair[role]])];
    const shown = h(".sheet", face());
    const choose = (key) => {
      pair[role] = key;
      remember("pairing", pair);
      fill(shown, face());
      onchange?.();
    };
    const list = field(t(title), select(choices, pair[role], choose));
    return h("section.card.team", { class: `side${side}` }, list, shown);
  };
  return h(".columns.unprinted", Object.entries(ROLES).map(chooser));
}

export async function practiceScreen() {
  const [offer, { fights }] = await Promise.all([get("/sheets"), get("/fights", { limit: 10 })]);
  const pair = pairingIn(offer.sheets);
  let level = offer.levels.find((one) => one === recall("level")) ?? "veteran";
  const start = async () => {
    remember("level", level);
    location.hash = `#/fight/${(await post("/fights", { ...pair, level })).id}`;
  };
  const line = ({ id, saved, summary }) =>
    summary &&
    h(
      "li",
      h("a", { href: `#/fight/${id}` }, h("strong", versus(summary.sides)), h("small", moment(saved))),
      summary.over && button(t("review"), { href: `#/review/${id}` }),
    );
  return h(
    ".stack",
    heading(t("menu.practice"), t("phone.practice.lead")),
    todayCard(),
    choosers(offer.sheets, pair),
    card(
      null,
      field(
        t("level"),
        select(levelChoices(offer), level, (chosen) => (level = chosen)),
      ),
      button(t("phone.start"), { class: "primary", onclick: start }),
    ),
    fights.length > 0 && card(t("home.recent"), h("ul.fights", fights.map(line))),
  );
}

/** For the two sides of one of the player's duels, or else for the latest pairing. */
export async function guestCribScreen(id, side) {
  const { sheets } = await get("/sheets");
  const pair = pairingIn(sheets);
  if (id) {
    const figures = (sheet) => JSON.stringify({ ...sheet, name: "" });
    const keyOf = (sheet) => Object.keys(sheets).find((k) => figures(sheets[k]) === figures(sheet));
    const keys = (await get(`/fights/${id}`)).sheets.map(keyOf);
    const [fighter = pair.fighter, opponent = pair.opponent] = side === "1" ? keys.reverse() : keys;
    Object.assign(pair, { fighter, opponent });
  }
  const paper = h("section.card.crib");
  const printer = button(t("crib.print"), { class: "primary", onclick: () => print() });
  const follow = patient(paper);

  function write() {
    fill(paper, waiting(t("crib.working")));
    printer.disabled = true;
    const show = ({ crib }) => {
      if (crib) fill(paper, cribContent(crib));
      printer.disabled = !crib;
    };
    follow(() => post("/crib", pair), show).catch((error) =>
      fill(paper, h(".problem", explained(error))),
    );
  }

  write();
  const top = heading(t("crib"), t("crib.lead"), printer);
  return h(".stack.crib-page", top, choosers(sheets, pair, write), paper);
}
