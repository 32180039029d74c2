// The GM's dialogs. Each turns what was changed into one ruling, which one undo takes back.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, field, number, select, toggle } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { autopilot, orderEditor, person, seatFields } from "../parts/seats.js";
import { pickFighter, sheetFields } from "../parts/sheets.js";

const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

export function editFighter(session, library, row) {
  const { moment, sheets, seats, rules } = session.fight;
  const was = moment.fighters[row];
  const [now, sheet, seat] = [was, sheets[row], seats[row]].map((one) => structuredClone(one));
  const set = (key) => (value) => (now[key] = value);
  const note = h("input", { maxlength: 200 });

  const enemies = [...moment.fighters.entries()].filter(
    ([, one]) => one.side !== was.side && !one.out,
  );
  const ties = new Map(enemies.map(([other]) => [other, tie(was, other)]));
  const tieField = ([other, { name }]) => {
    const choices = [
      ["apart", t("apart")],
      ["contact", t("contact")],
      ...["body", "throat"].map((part) => [part, t(`holds.${part}`)]),
    ];
    return field(
      name,
      select(choices, ties.get(other), (value) => ties.set(other, value)),
    );
  };

  async function submit() {
    const changed = ["health", "breath", "tokens", "prone"].filter((key) => now[key] !== was[key]);
    const changes = [
      differ(sheet, sheets[row]) && { kind: "sheet", row, sheet },
      changed.length && {
        kind: "adjust",
        row,
        ...Object.fromEntries(changed.map((key) => [key, now[key]])),
      },
      now.modifier !== was.modifier && { kind: "modifier", row, dice: now.modifier },
      ...[...ties].flatMap(([other, value]) => tieChanges(was, row, other, value)).sort(gripsLast),
    ].filter(Boolean);
    if (changes.length) await session.interrupt("ruling", { changes, note: note.value });
    if (differ(seat, seats[row]))
      await session.interrupt("setup", { seats: seats.with(row, seat) });
  }

  function flee() {
    box.close();
    return session.interrupt("ruling", { changes: [{ kind: "flee", row }], note: note.value });
  }

  const content = [
    h(
      ".fields",
      field(t("health"), number(was.health, [0, 100], set("health"))),
      field(t("breath"), number(was.breath, [0, was.full_breath], set("breath"))),
      field(t("tokens"), number(was.tokens, [0, 99], set("tokens"))),
      field(t("modifier"), number(was.modifier, [-30, 30], set("modifier"))),
    ),
    toggle(t("ruling.prone"), was.prone, set("prone")),
    !was.out &&
      enemies.length > 0 && [h("h3", t("ruling.ties")), h(".fields", enemies.map(tieField))],
    seatFields(seat, library),
    h("details", h("summary", t("ruling.sheet")), sheetFields(sheet, rules)),
    field(t("ruling.note"), note),
  ];
  const comeBack = () => {
    box.close();
    return session.interrupt("ruling", {
      changes: [{ kind: "adjust", row, health: Math.max(now.health, 1) }],
    });
  };
  const extra = was.out
    ? button(t("ruling.return"), { onclick: comeBack })
    : button(t("ruling.flee"), { onclick: flee });
  const box = dialog(was.name, content, { submit, extra, label: t("apply") });
}

const tie = ({ holds, grip, contacts }, other) =>
  holds === other ? grip : contacts.includes(other) ? "contact" : "apart";

function tieChanges(was, row, other, value) {
  if (value === tie(was, other)) return [];
  if (value === "body" || value === "throat")
    return [{ kind: "grip", row, target: other, part: value }];
  const letGo = was.holds === other ? [{ kind: "grip", row }] : [];
  return [...letGo, { kind: "contact", row, other, contact: value === "contact" }];
}

// Letting go of one enemy must not end the grip just taken on another.
const gripsLast = (one, other) => ("target" in one) - ("target" in other);

export function addFighter(session, library, side) {
  const seat = side ? autopilot() : person();
  pickFighter(library, session.fight.rules, side, (sheet) =>
    session.interrupt("ruling", { changes: [{ kind: "join", sheet, side, seat }] }),
  );
}

export function replaceFighter(session, library, row) {
  const { rules, moment } = session.fight;
  pickFighter(library, rules, moment.fighters[row].side, (sheet) =>
    session.interrupt("ruling", { changes: [{ kind: "replace", row, sheet }] }),
  );
}

export function editOrder(session) {
  const { order, fighters } = session.fight.moment;
  let entries = order.map((row) => ({ ...fighters[row], row }));
  const body = h("div");
  const show = (moved) => {
    entries = moved;
    fill(body, orderEditor(entries, show));
  };
  show(entries);
  const submit = () =>
    session.interrupt("ruling", {
      changes: [{ kind: "order", order: entries.map(({ row }) => row) }],
    });
  dialog(t("order"), body, { submit, label: t("apply") });
}
