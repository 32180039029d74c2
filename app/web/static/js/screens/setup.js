// Before a fight, at the table or in practice: who fights, who runs them, and in what order.

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, card, field, heading } from "../parts/controls.js";
import { Draft, MAX_SIDE } from "../parts/draft.js";
import { createForecast } from "../parts/forecast.js";
import { evenFight, openScene, saveScene } from "../parts/scenes.js";
import { orderEditor, seatFields } from "../parts/seats.js";
import { settingsFields } from "../parts/settings.js";
import { editSheet, loadLibrary, pickFighter, sheetSummary } from "../parts/sheets.js";
import { portrait } from "../picture/picture.js";

export async function setupScreen(mode) {
  const library = await loadLibrary();
  const draft = new Draft(mode, library);
  const save = () => draft.save();
  const [teams, order] = [h(".columns"), h(".stack")];
  const forecast = createForecast(library, draft.levels, save);
  const seed = h("input", {
    type: "number",
    min: 0,
    max: 2 ** 32 - 1,
    placeholder: t("seed.random"),
  });

  function changed() {
    save();
    fill(
      teams,
      [0, 1].map((side) => team(draft, side, changed)),
    );
    const entries = draft.members.map((member) => ({
      member,
      ...draft.sheet(member),
      side: member.side,
    }));
    const reorder = (moved) => {
      draft.members = moved.map((entry) => entry.member);
      changed();
    };
    fill(order, orderEditor(entries, reorder), draft.ownRules && ownRules());
    const fighters = draft.rows.map((member) => ({ ...draft.sheet(member), side: member.side }));
    const { scene } = draft;
    forecast.update((levels) => post("/forecast", { scene, levels }), fighters);
  }

  function ownRules() {
    const drop = () => {
      draft.ownRules = null;
      changed();
    };
    return h("p.row", t("setup.own_rules"), button(t("setup.drop_rules"), { onclick: drop }));
  }

  async function start({ currentTarget }) {
    if (!seed.reportValidity()) return;
    currentTarget.disabled = true;
    const { scene, settings } = draft;
    const seats = draft.rows.map((member) => member.seat);
    const request = { mode, scene, seats, settings, seed: seed.value ? seed.valueAsNumber : null };
    const fight = await post("/fights", request).finally(() => (currentTarget.disabled = false));
    location.hash = `#/fight/${fight.id}`;
  }

  changed();
  return h(
    ".stack",
    heading(
      t(`menu.${mode}`),
      t(`${mode}.lead`),
      button(t("scenes.open"), { onclick: () => openScene(draft, changed) }),
      button(t("scenes.save"), { onclick: () => saveScene(draft) }),
      button(t("setup.start"), { class: "primary", key: "Enter", onclick: start }),
    ),
    teams,
    h(
      ".columns",
      h(
        ".stack",
        card(t("order"), order),
        card(t("settings"), settingsFields(mode, draft.settings, save), field(t("seed"), seed)),
      ),
      card(
        t("forecast"),
        forecast.element,
        h(".row", button(t("even.title"), { onclick: () => evenFight(draft, changed) })),
      ),
    ),
  );
}

function team(draft, side, changed) {
  const members = draft.team(side);
  const pick = (onpick) =>
    pickFighter(draft.library, draft.rules, side, (sheet, original) => {
      onpick(original ?? sheet, Boolean(original));
      changed();
    });
  const add = () => pick((sheet, shipped) => draft.add(draft.member(side, sheet, shipped)));

  function entry(member) {
    const sheet = draft.sheet(member);
    const swap = () => pick((sheet, shipped) => Object.assign(member, { sheet, shipped }));
    const keep = (edited) => {
      const renamed = edited.name !== sheet.name;
      member.sheet = renamed ? edited : { ...edited, name: member.sheet.name };
      member.shipped &&= !renamed;
      changed();
    };
    const drop = () => {
      draft.remove(member);
      changed();
    };
    const tool = (label, icon, onclick) =>
      button(`${t(label)}: ${sheet.name}`, { icon, bare: true, onclick });
    const fixed = draft.mode === "practice" && side === 1;
    return h(
      "article.member",
      h(
        ".sheet",
        portrait(sheet, side),
        sheetSummary(sheet),
        h(
          ".tools",
          button(t("setup.swap"), {
            icon: "swap",
            "aria-label": `${t("setup.swap")}: ${sheet.name}`,
            onclick: swap,
          }),
          tool("edit", "edit", () => editSheet(t("edit"), sheet, draft.rules, keep)),
          members.length > 1 && tool("remove", "close", drop),
        ),
      ),
      seatFields(member.seat, draft.library, { fixed, onchange: () => draft.save() }),
    );
  }

  const full = members.length >= MAX_SIDE;
  return h(
    "section.card.team",
    { class: `side${side}` },
    h("h2", t(draft.mode === "table" ? `side.${side}` : `practice.side.${side}`)),
    members.map(entry),
    !full && h(".row", button(t("setup.add"), { icon: "add", onclick: add })),
  );
}
