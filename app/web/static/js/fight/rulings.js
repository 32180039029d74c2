// The GM's dialogs. Each turns what was changed into one ruling, which one undo takes back.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, field, number, toggle } from "../parts/controls.js";
import { choose, dialog } from "../parts/dialogs.js";
import { followed, lacking } from "../parts/library.js";
import { autopilot, orderEditor, person, seatFields } from "../parts/seats.js";
import { pickFighter, sheetFields } from "../parts/sheets.js";
import { belongingFields } from "./belongings.js";
import { healthField } from "./health.js";
import { maskFields } from "./masks.js";
import { tieFields } from "./ties.js";

const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

export function editFighter(session, library, row) {
  const { moment, sheets, seats, rules } = session.fight;
  const was = moment.fighters[row];
  const [now, sheet, seat] = [was, sheets[row], seats[row]].map((one) => structuredClone(one));
  const set = (key) => (value) => (now[key] = value);
  const note = h("input", { maxlength: 200 });
  const health = healthField(was, sheet, session.fight.unwounded.includes(row));
  const ties = tieFields(moment.fighters, row);
  const belongings = belongingFields(session.fight, row);
  let passing = null;
  const passage = (kind) =>
    button(t(`ruling.${kind}`), {
      // It sends the form, but is not its submit button: Enter in a field must press Apply.
      onclick({ currentTarget: { form } }) {
        passing = kind;
        form.requestSubmit();
        passing = null;
      },
    });
  const passages = (was.out ? ["return"] : ["flee", "yield"]).map(passage);

  async function submit() {
    const changed = ["breath", "tokens", "prone"].filter((key) => now[key] !== was[key]);
    const figures = Object.fromEntries(changed.map((key) => [key, now[key]]));
    if (health.value !== was.health || sheet.health !== was.full_health) {
      figures.health = health.value;
    }
    const changes = [
      differ(sheet, sheets[row]) && { kind: "sheet", row, sheet },
      Object.keys(figures).length && { kind: "adjust", row, ...figures },
      ...now.counters.map(
        ({ name: counter, left }, at) =>
          left !== was.counters[at].left && { kind: "counter", row, counter, left },
      ),
      now.modifier !== was.modifier && { kind: "modifier", row, dice: now.modifier },
      ...ties.changes(),
      ...belongings.changes(),
      passing && { kind: passing, row },
    ].filter(Boolean);
    const reseated = differ(seat, seats[row]);
    const ruling = { changes, seats: reseated ? { [row]: seat } : {}, note: note.value.trim() };
    if (changes.length || reseated || ruling.note) await session.interrupt("ruling", ruling);
  }

  const content = [
    h(
      ".fields",
      health.field,
      (moment.uses_breath || was.breath < was.full_breath) &&
        field(t("breath"), number(was.breath, [0, was.full_breath], set("breath"))),
      field(t("tokens"), number(was.tokens, [0, 99], set("tokens"))),
      field(t("modifier"), number(was.modifier, [-30, 30], set("modifier"))),
      now.counters.map((counter) =>
        field(
          t("ruling.counter", counter),
          number(counter.left, [0, counter.full], (left) => (counter.left = left)),
        ),
      ),
    ),
    health.question,
    toggle(t("ruling.prone"), was.prone, set("prone")),
    ties.element,
    belongings.element,
    seatFields(seat, library),
    maskFields(seat),
    h(
      "details",
      { onchange: health.follow },
      h("summary", t("ruling.sheet")),
      sheetFields(sheet, rules),
    ),
    field(t("ruling.note"), note),
  ];
  dialog(was.name, content, { submit, extra: passages, label: t("apply") });
}

/** For each fighter whose nerve has just broken, a way to say that it has not. */
export function breaks(session) {
  const { broke, moment } = session.fight;
  const line = (row) => {
    const { name, out } = moment.fighters[row];
    const onclick = () => session.send("ruling", { changes: [{ kind: "overrule", row }] });
    const overrule = button(t("ruling.overrule"), { onclick });
    return h(".row.spread.broke", h("span", t(`broke.${out}`, { name })), overrule);
  };
  return session.atTable && broke.map(line);
}

/** A newcomer's sheet may need what was added or renamed in the rules since the fight began. */
async function enter(session, change) {
  const { rules: own_rules } = session.fight;
  if (lacking(change.sheet, own_rules).length) {
    const { rules } = await followed({ sheets: [change.sheet], own_rules });
    await session.interrupt("ruling", { changes: [{ kind: "rules", rules }] });
  }
  return session.interrupt("ruling", { changes: [change] });
}

export function addFighter(session, library, side, { hidden = false } = {}) {
  const seat = side ? { ...autopilot(), hidden } : person();
  pickFighter(library, session.fight.rules, side, (sheet) =>
    enter(session, { kind: "join", sheet, side, seat }),
  );
}

/** On a full side the newcomer takes the place of one who is out. */
export function foeJoins(session, library) {
  const foes = [...session.fight.moment.fighters.entries()].filter(([, { side }]) => side === 1);
  const full = foes.length >= library.limits.side;
  const places = foes
    .filter(([, { out }]) => out)
    .map(([row, { name, out }]) => ({
      label: t("fight.replace", { name }),
      about: t(`out.${out}`),
      act: () => replaceFighter(session, library, row),
    }));
  const about = h("p", t(places.length ? "fight.full.replace" : "fight.full", { most: library.limits.side }));
  const onclick = () => (full ? choose(t("fight.join.1"), about, places) : addFighter(session, library, 1));
  return button(t("fight.join.1"), { icon: "add", onclick });
}

export function replaceFighter(session, library, row) {
  const { rules, moment } = session.fight;
  pickFighter(library, rules, moment.fighters[row].side, (sheet) =>
    enter(session, { kind: "replace", row, sheet }),
  );
}

export function editOrder(session) {
  const { order, fighters, turn, mover } = session.fight.moment;
  const begun = mover !== null && session.fight.log.length > 0;
  let entries = order.map((row) => ({ ...fighters[row], row }));
  const body = h(".stack");
  const show = (moved) => {
    entries = moved;
    const coming = entries.filter(({ row, acted, out }) => row !== turn && !acted && !out);
    const values = { name: fighters[turn].name, names: coming.map(({ name }) => name).join(", ") };
    const note = t(coming.length ? "order.coming" : "order.last", values);
    fill(body, orderEditor(entries, show), begun && h("p.soft", { role: "status" }, note));
  };
  show(entries);
  const submit = async () => {
    const rows = entries.map(({ row }) => row);
    const changes = [{ kind: "order", order: rows }];
    if (differ(rows, order)) await session.interrupt("ruling", { changes });
  };
  dialog(t("order"), body, { submit, label: t("apply") });
}
