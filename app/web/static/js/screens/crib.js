// A crib sheet for one fighter against one enemy, to print.

import { get, patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, heading, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { Draft } from "../parts/draft.js";
import { loadLibrary, pickFighter, sheetSummary, translated } from "../parts/sheets.js";
import { portrait } from "../picture/picture.js";
import { recall, remember } from "../preferences.js";
import { versus } from "./fights.js";

const FORMAT = 1;

/** For the two sides of a saved fight; or else for the latest pairing, here or in practice. */
async function pairingOf(library, id, side) {
  if (id) {
    const { sheets, rules, moment } = await get(`/fights/${id}`);
    const of = (wanted) => sheets[moment.fighters.findIndex((one) => one.side === wanted)];
    return { pair: side === "1" ? [of(1), of(0)] : [of(0), of(1)], rules };
  }
  const [kept, draft] = [recall("crib"), new Draft("practice", library)];
  const current = (sheet) => library.fighters.find(({ name }) => name === sheet.name) ?? sheet;
  if (kept?.format === FORMAT) return { pair: kept.pair.map(current), rules: library.rules };
  return { pair: [0, 1].map((side) => draft.team(side)[0].sheet), rules: draft.rules };
}

export async function cribScreen(id, side) {
  const library = await loadLibrary();
  const { pair, rules } = await pairingOf(library, id, side);
  const [choosers, paper] = [h(".columns.unprinted"), h("section.card.crib")];
  const printer = button(t("crib.print"), { class: "primary", onclick: () => print() });
  const follow = patient(paper);

  function chooser(sheet, side) {
    const label = t(side ? "crib.enemy" : "crib.yours");
    const onclick = () =>
      pickFighter(library, rules, side, (picked, original) => {
        pair[side] = original ?? picked;
        remember("crib", { format: FORMAT, pair });
        write();
      });
    const swap = { icon: "swap", "aria-label": `${t("setup.swap")}: ${label}`, onclick };
    return h(
      "section.card.team",
      { class: `side${side}` },
      h(".row.spread", h("h2", label), button(t("setup.swap"), swap)),
      h(".sheet", portrait(sheet, side), sheetSummary(translated(sheet))),
    );
  }

  function write() {
    fill(choosers, pair.map(chooser));
    fill(paper, waiting(t("crib.working")));
    printer.disabled = true;
    const request = { fighter: pair[0], opponent: pair[1], rules };
    const show = ({ crib }) => {
      if (crib) fill(paper, cribContent(crib));
      printer.disabled = !crib;
    };
    follow(() => post("/crib", request), show).catch((error) =>
      fill(paper, h(".problem", explained(error))),
    );
  }

  write();
  return h(".stack.crib-page", heading(t("crib"), t("crib.lead"), printer), choosers, paper);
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
