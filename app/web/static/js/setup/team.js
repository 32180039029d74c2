// One side of a scene being built.

import { fill, h } from "../dom.js";
import { maskFields } from "../fight/masks.js";
import { t } from "../language.js";
import { button } from "../parts/controls.js";
import { limits } from "../parts/library.js";
import { seatFields } from "../parts/seats.js";
import { editSheet, pickFighter, sheetFaults, sheetSummary } from "../parts/sheets.js";
import { portrait } from "../picture/picture.js";
import { stateFields } from "./start.js";

/** The fields under a fighter. One of the party has secrets only as an NPC, or if it kept any. */
function memberFields(setup, member) {
  const { draft, keep } = setup;
  const { seat, side } = member;
  const secrets = h("div");
  const offerSecrets = () => {
    const npc = side === 1 || seat.autopilot || seat.hidden || seat.alias;
    secrets.hidden = !(draft.mode === "table" && npc);
    fill(secrets, !secrets.hidden && maskFields(seat, keep));
  };
  const onchange = () => {
    keep();
    if (side === 0) offerSecrets();
  };
  offerSecrets();
  const fixed = draft.mode === "practice" && side === 1;
  const runner = seatFields(seat, draft.library, { fixed, onchange });
  return [runner, stateFields(setup, member), secrets];
}

const pick = ({ draft }, side, onpick) =>
  pickFighter(draft.library, draft.rules, side, (sheet, original) =>
    onpick(original ?? sheet, Boolean(original)),
  );

export function team(setup, side) {
  const { draft, change } = setup;
  const members = draft.team(side);
  const add = () =>
    pick(setup, side, (sheet, shipped) =>
      change(() => draft.add(draft.member(side, sheet, shipped))),
    );
  return h(
    "section.card.team",
    { class: `side${side}` },
    h("h2", draft.sideName(side)),
    members.map((member) => entry(setup, member)),
    members.length < limits.side &&
      h(".row", button(t("setup.add"), { icon: "add", onclick: add })),
  );
}

const KEY_LABELS = { skills: "setting.skills", techniques: "sheet.techniques", conditions: "sheet.conditions" };

/** What of an own fighter's sheet no longer follows the library. */
function changes({ link }) {
  const labels = link?.changed.map((key) => t(KEY_LABELS[key] ?? key).toLowerCase()) ?? [];
  return labels.length > 0 && t("setup.changed_here", { what: labels.join(", ") });
}

function entry(setup, member) {
  const { draft, change } = setup;
  const sheet = draft.sheet(member);
  const { name } = sheet;
  const swap = () =>
    pick(setup, member.side, (sheet, shipped) =>
      change(() => draft.swap(member, sheet, shipped), t("setup.swapped", { name })),
    );
  const keep = (edited) => change(() => draft.edit(member, sheet, edited));
  const drop = () => change(() => draft.remove(member), t("setup.removed", { name }));
  const tool = (label, icon, onclick) =>
    button(`${t(label)}: ${name}`, { icon, bare: true, onclick });
  return h(
    "article.member",
    h(
      ".sheet",
      portrait(sheet, member.side),
      sheetSummary(sheet, changes(member), draft.rules),
      h(
        ".tools",
        button(t("setup.swap"), {
          icon: "swap",
          "aria-label": `${t("setup.swap")}: ${name}`,
          onclick: swap,
        }),
        tool("edit", "edit", () => editSheet(t("edit"), sheet, draft.rules, keep)),
        draft.team(member.side).length > 1 && tool("remove", "close", drop),
      ),
    ),
    sheetFaults(sheet, draft.rules),
    memberFields(setup, member),
  );
}
