// The numbers of a sheet, in columns that every fighter of the scene shares.

import { h } from "../dom.js";
import { t } from "../language.js";
import { skillsOn } from "../parts/library.js";
import { SKILLS, skillLabel, skillsOf } from "../rules/labels.js";

/** @typedef {{ title: string, label: string, read: (sheet: any) => number | string }} Column */

const MOST_SKILLS = 6;

/**
 * Health, after the skills that any sheet gives. Of many, those in which the sheets differ most.
 * @param {any[]} sheets
 * @param {any} rules
 * @returns {Column[]}
 */
export function columnsOf(sheets, rules) {
  /** @type {(skill: string) => number} */
  const variety = (skill) => new Set(sheets.map((sheet) => skillsOn(sheet)[skill])).size;
  /** @type {string[]} */
  const given = skillsOf(rules).filter((skill) => sheets.some((sheet) => skill in skillsOn(sheet)));
  const shown = given.toSorted((one, other) => variety(other) - variety(one)).slice(0, MOST_SKILLS);
  /** @type {(skill: string) => Column} */
  const column = (skill) => ({
    title: skillLabel(skill),
    label: SKILLS.includes(skill) ? t(`${skill}.short`) : skillLabel(skill),
    read(sheet) {
      const standIn = rules.skills[skill];
      const skills = skillsOn(sheet);
      return skills[skill] ?? (typeof standIn === "string" ? skills[standIn] : standIn) ?? "—";
    },
  });
  const health = { title: t("health"), label: t("health.short") };
  return [
    ...given.filter((skill) => shown.includes(skill)).map(column),
    { ...health, read: (sheet) => sheet.health },
  ];
}

/** @param {Column[]} columns */
export const columnHeads = (columns) =>
  h(
    ".numbers",
    { "aria-hidden": true },
    columns.map(({ title, label }) => h("span", { title }, label)),
  );

/**
 * @param {Column[]} columns
 * @param {any} sheet
 */
export const columnCells = (columns, sheet) =>
  h(
    "dl.numbers",
    columns.map(({ title, label, read }) =>
      h("div", { title }, h("dt", label), h("dd", read(sheet))),
    ),
  );
