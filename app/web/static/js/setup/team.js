// One side of a scene being built: a row for each fighter, which unfolds for the rest.

import { fill, h } from "../dom.js";
import { maskControls } from "../fight/masks.js";
import { t } from "../language.js";
import { button } from "../parts/controls.js";
import { limits } from "../parts/library.js";
import { natureFields } from "../parts/nature.js";
import { seatFields } from "../parts/seats.js";
import { editSheet, kitOf, pickFighter, sheetFaults, sheetNumbers } from "../parts/sheets.js";
import { portrait } from "../picture/picture.js";
import { columnCells, columnHeads } from "./columns.js";
import { stateFacts, stateFields } from "./start.js";

const CLOTHED = "clothed";

const focusOn = (keep) => document.querySelector(`[data-keep="${keep}"]`)?.focus();

const pick = ({ draft }, side, onpick) =>
  pickFighter(draft.library, draft.rules, side, (sheet, original) =>
    onpick(original ?? sheet, Boolean(original)),
  );

/** On a row's button, the up and down keys go to the same button of the next row. */
export function stepThroughRows(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const { tool } = event.target.dataset;
  if (!step || !tool) return;
  event.preventDefault();
  const all = [...event.currentTarget.querySelectorAll(`[data-tool="${tool}"]`)];
  all[all.indexOf(event.target) + step]?.focus();
}

export function team(setup, side, columns) {
  const { draft, change } = setup;
  const members = draft.team(side);
  const onclick = () =>
    pick(setup, side, (sheet, shipped) => {
      const member = draft.member(side, sheet, shipped);
      change(() => draft.add(member));
      if (draft.team(side).length === limits.side) focusOn(`more.${member.id}`);
    });
  const name = t("setup.add");
  const add = button(t("setup.add.short"), { icon: "add", "aria-label": name, title: name, "data-keep": `add.${side}`, onclick });
  const isFixed = draft.mode === "practice" && side === 1;
  return h(
    "section.card.team",
    { class: `side${side}`, style: { "--columns": columns.length } },
    h(
      "header",
      h("div", h("h2", draft.sideName(side)), members.length < limits.side && add),
      columnHeads(columns),
      h(".seat", { "aria-hidden": true }, h("span", t(isFixed ? "level" : "seat")), h("span", t("style"))),
    ),
    members.map((member) => entry(setup, member, columns, isFixed)),
  );
}

const KEY_LABELS = {
  skills: "setting.skills",
  techniques: "sheet.techniques",
  conditions: "sheet.conditions",
  acts_as: "nature",
};

/** What of an own fighter's sheet no longer follows the library. */
function changes({ link }) {
  const labels = link?.changed.map((key) => t(KEY_LABELS[key] ?? key).toLowerCase()) ?? [];
  return labels.length > 0 && t("setup.changed_here", { what: labels.join(", ") });
}

/** One of the party has secrets only as an NPC, or if it kept any. */
const hasSecrets = ({ mode }, { seat, side }) =>
  mode === "table" && Boolean(side === 1 || seat.autopilot || seat.hidden || seat.alias);

/** A line that tells all that the row's folded fields have set. */
function notes(draft, member) {
  const { seat, sheet } = member;
  const masks = [seat.hidden && t("mask.short"), seat.alias && t("mask.quoted", { name: seat.alias })];
  const facts = [
    sheet.acts_as && t(`nature.${sheet.acts_as}`),
    ...stateFacts(draft, member),
    ...(hasSecrets(draft, member) ? masks : []),
  ].filter(Boolean);
  // Plain clothing goes without saying.
  const clothing = sheet.clothing === CLOTHED ? null : sheet.clothing;
  const kit = [...kitOf({ ...sheet, clothing, conditions: [], acts_as: null }, draft.rules), changes(member)];
  return [facts.length > 0 && [h("span.facts", facts.join(" · ")), " · "], kit.filter(Boolean).join(" · ")];
}

function foldedFields(setup, member, onchange) {
  const { draft, adjust } = setup;
  const sheet = structuredClone(draft.sheet(member));
  const onnature = () => {
    const { acts_as, techniques } = structuredClone(sheet);
    const shown = draft.sheet(member);
    adjust(() => draft.edit(member, shown, { ...shown, acts_as, techniques }));
    onchange();
  };
  const onmask = () => {
    setup.keep();
    onchange();
  };
  return h(
    ".member-state",
    stateFields(setup, member, onchange),
    natureFields(sheet, draft.rules, onnature),
    hasSecrets(draft, member) && h(".row.masks", { role: "group", "aria-label": t("mask") }, maskControls(member.seat, onmask)),
    Object.keys(draft.rules.skills).length > 0 && sheetNumbers(sheet, draft.rules),
  );
}

function entry(setup, member, columns, isFixed) {
  const { draft, change } = setup;
  const { id, side, seat } = member;
  const sheet = draft.sheet(member);
  const { name } = sheet;
  const [kit, folded] = [h("small.kit"), h("div")];
  const sumUp = () => fill(kit, notes(draft, member));
  const unfold = () => fill(folded, setup.unfolded === id && foldedFields(setup, member, sumUp));

  const swap = () =>
    pick(setup, side, (sheet, shipped) =>
      change(() => draft.swap(member, sheet, shipped), t("setup.swapped", { name })),
    );
  function edit() {
    const shown = draft.sheet(member);
    const box = editSheet(t("edit"), shown, draft.rules, (edited) => change(() => draft.edit(member, shown, edited)));
    box.addEventListener("close", () => focusOn(`edit.${id}`));
  }
  function drop() {
    change(() => draft.remove(member), t("setup.removed", { name }));
    focusOn(`add.${side}`);
  }
  function more() {
    setup.unfold(setup.unfolded === id ? null : id);
    document.querySelector(".member-state")?.closest(".member").scrollIntoView({ block: "nearest" });
  }
  const tool = (tool, label, icon, onclick, attributes) =>
    button(`${t(label)}: ${name}`, { icon, bare: true, "data-tool": tool, "data-keep": `${tool}.${id}`, onclick, ...attributes });
  const onchange = (plan) => {
    if ("style" in plan) member.followsStyle = true;
    setup.keep();
    sumUp();
    unfold();
  };
  sumUp();
  unfold();
  return h(
    "article.member",
    { "aria-label": name },
    h(
      ".line",
      h(".who", portrait(sheet, side), h(".called", h("strong.name", name), kit)),
      columnCells(columns, sheet),
      seatFields(seat, draft.library, { fixed: isFixed, keep: id, onchange }),
      h(
        ".tools",
        tool("more", "setup.more", "sliders", more, { "aria-expanded": setup.unfolded === id }),
        tool("edit", "edit", "edit", edit),
        tool("swap", "setup.swap", "swap", swap),
        draft.team(side).length > 1 && tool("drop", "remove", "close", drop),
      ),
    ),
    sheetFaults(sheet, draft.rules),
    folded,
  );
}
