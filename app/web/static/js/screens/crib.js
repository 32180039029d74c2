// A crib sheet for one fighter against one enemy, to print.

import { get, patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, heading, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { Draft } from "../parts/draft.js";
import { fits, follow, followed, isAnotherBook, linkTo, loadLibrary } from "../parts/library.js";
import { pickFighter, sheetSummary, translated } from "../parts/sheets.js";
import { portrait } from "../picture/picture.js";
import { recall, remember } from "../preferences.js";
import { versus } from "./fights.js";

const FORMAT = 2;

/** The two sides of a saved fight; or else the latest pairing, here or in practice. */
async function castOf(library, id, side) {
  if (id) {
    const { sheets, rules, moment } = await get(`/fights/${id}`);
    const of = (wanted) => sheets[moment.fighters.findIndex((one) => one.side === wanted)];
    const pair = side === "1" ? [of(1), of(0)] : [of(0), of(1)];
    return { sheets: pair, fighters: [null, null], own_rules: rules };
  }
  const kept = recall("crib");
  const isPlayable = ({ rules, entries }) => !rules || !isAnotherBook(rules, entries);
  if (kept?.format === FORMAT && isPlayable(kept.cast)) return kept.cast;
  if (kept?.format === 1 && kept.pair.every((sheet) => fits(sheet, library.rules))) {
    const sheets = kept.pair.map((old) => library.fighters.find(({ name }) => name === old.name) ?? old);
    return { sheets, fighters: sheets.map(linkTo) };
  }
  const draft = new Draft("practice", library);
  const members = [0, 1].map((side) => draft.team(side)[0]);
  const { entries, rules, ownRules } = draft;
  const [sheets, fighters] = ["sheet", "link"].map((key) => members.map((member) => member[key]));
  return { sheets, fighters, entries, rules, own_rules: ownRules };
}

export async function cribScreen(id, side) {
  const library = await loadLibrary();
  const cast = await castOf(library, id, side);
  const [choosers, paper] = [h(".columns.unprinted"), h("section.card.crib")];
  const printer = button(t("crib.print"), { class: "primary", onclick: () => print() });
  const keepAsking = patient(paper);

  function chooser(sheet, side) {
    const label = t(side ? "crib.enemy" : "crib.yours");
    const onclick = () =>
      pickFighter(library, cast.rules, side, async (picked, original) => {
        cast.sheets[side] = original ?? picked;
        cast.fighters[side] = original ? null : linkTo(picked);
        await write();
        remember("crib", { format: FORMAT, cast: { ...cast, own_rules: null } });
      });
    const swap = { icon: "swap", "aria-label": `${t("setup.swap")}: ${label}`, onclick };
    return h(
      "section.card.team",
      { class: `side${side}` },
      h(".row.spread", h("h2", label), button(t("setup.swap"), swap)),
      h(".sheet", portrait(sheet, side), sheetSummary(translated(sheet))),
    );
  }

  async function write() {
    const { sheets: pair, rules, entries } = await followed(cast);
    Object.assign(cast, { sheets: pair, rules, entries });
    fill(choosers, pair.map(chooser));
    fill(paper, waiting(t("crib.working")));
    printer.disabled = true;
    const request = { fighter: pair[0], opponent: pair[1], rules };
    const show = ({ crib }) => {
      if (crib) fill(paper, cribContent(crib));
      printer.disabled = !crib;
    };
    keepAsking(() => post("/crib", request), show).catch((error) =>
      fill(paper, h(".problem", explained(error))),
    );
  }

  await write();
  const head = heading(t("crib"), t("crib.lead"), printer);
  return follow(h(".stack.crib-page", head, choosers, paper), write);
}

export function cribContent({ sheets, how, lines, otherwise, worth }) {
  const pair = sheets.map(translated);
  const summaries = pair.map((sheet) => sheetSummary(sheet));
  const items = lines.map((line) => h("li", line));
  return [
    h("h2", versus(pair.map(({ name }) => [name]))),
    h(".printed", summaries),
    h("p.soft", how),
    h("ol", items),
    h("p", otherwise),
    h("p.soft", worth),
  ];
}
