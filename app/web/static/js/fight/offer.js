// The autopilot's offer that NPCs leave, or that the fight ends. It stands above the decision.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button } from "../parts/controls.js";

/**
 * @typedef {{ row: number, how: "flee" | "yield" }} Leaver
 * @typedef {{ kind: "leave" | "end", reason: string, text: string, leavers: Leaver[] }} Offer
 * @typedef {object} Session
 * @property {{ offer: Offer | null, moment: { fighters: { name: string }[] } }} fight
 * @property {boolean} atTable
 * @property {(route: string, body: object) => Promise<void>} send
 */

/**
 * Enter stays with the move, since a GM presses it without looking.
 * @param {Session} session
 */
export function offerBox(session) {
  const { offer, moment } = session.fight;
  if (!offer) return null;
  /** @type {(label: string, body: object, more: object) => HTMLElement} */
  const answer = (label, body, more) =>
    button(label, { ...more, onclick: () => session.send("offer", body) });
  const alone = (/** @type {Leaver} */ { row }) =>
    answer(moment.fighters[row]?.name ?? "", { accept: true, rows: [row] }, { class: "chip" });
  const maySplit = session.atTable && offer.leavers.length > 1;
  return h(
    ".offer",
    { role: "status" },
    h("p", h("strong", offer.reason), " ", offer.text),
    h(
      ".row.even",
      answer(t(`offer.accept.${offer.kind}`), { accept: true }, { key: "l" }),
      answer(t("offer.decline"), { accept: false }, { key: "n" }),
    ),
    maySplit && h(".row.some", h("small", t("offer.only")), offer.leavers.map(alone)),
  );
}
