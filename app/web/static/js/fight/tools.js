// The bar above a fight, and the dialogs that it opens.

import { address } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { button, field, icon, keycap, select } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { followed } from "../parts/library.js";
import { settingsFields } from "../parts/settings.js";
import { recall, remember } from "../preferences.js";
import { PACES } from "./session.js";

const KEYS = {
  table: {
    Enter: "accept",
    "0–9": "numbers",
    t: "target",
    a: "run",
    h: "hint",
    z: "undo",
    y: "redo",
    s: "skip",
    c: "contest",
    f: "finish",
    l: "offer",
    n: "no_offer",
  },
  practice: { "1–9": "move", t: "target", h: "hint", Enter: "hurry", f: "finish", r: "review" },
};

export function tools(session, library) {
  const { id, mode, log, undone, moment } = session.fight;
  const skip = () => session.send("ruling", { changes: [{ kind: "skip" }] });
  const tool = (label, name, attributes) =>
    button(t(label), { icon: name, bare: true, ...attributes });
  return [
    session.atTable && [
      button(t("undo"), {
        icon: "undo",
        key: "z",
        "data-keep": "undo",
        "data-repeats": true,
        disabled: !log.length,
        onclick: () => session.interrupt("undo"),
      }),
      button(t("redo"), {
        icon: "redo",
        key: "y",
        "data-keep": "redo",
        "data-repeats": true,
        disabled: !undone,
        onclick: () => session.interrupt("redo"),
      }),
      button(t("fight.skip"), {
        icon: "skip",
        key: "s",
        disabled: moment.mover === null,
        onclick: skip,
      }),
      button(t("players"), { icon: "eye", href: `#/players/${id}`, target: "_blank" }),
    ],
    tool("export", "download", { onclick: () => exports(session.fight) }),
    tool("settings", "sliders", { onclick: () => settings(session, library) }),
    tool("keys", "keyboard", { key: "?", class: "keys", onclick: () => keys(mode) }),
  ];
}

function exports({ id, seed, position }) {
  const link = (label, name, path, query) =>
    h(
      "li",
      icon("download"),
      h(
        "a",
        {
          href: address(`/fights/${id}/${path}`, query),
          download: `randori-${id.slice(0, 6)}-${name}`,
        },
        h("strong", t(`export.${label}`)),
        h("small", t(`export.${label}.about`)),
      ),
    );
  const links = [
    link("safe", "players.txt", "log", { safe: true }),
    link("full", "log.txt", "log", { safe: false }),
    link("record", "record.json", "record"),
  ];
  const fact = (label, value) => h("p", h("span.soft", `${t(label)}: `), h("code", String(value)));
  dialog(t("export"), [
    h("ul.fights", links),
    fact("seed", seed),
    fact("export.position", position),
  ]);
}

function settings(session, library) {
  const { mode, rules } = session.fight;
  const changed = { ...session.fight.settings };
  let pace = recall("pace", "normal");
  const paces = Object.keys(PACES).map((name) => [name, t(`pace.${name}`)]);
  const adopt = async () => {
    box.close();
    // The fight keeps whatever its sheets need and the table's rules no longer have.
    const now = await followed({ sheets: session.fight.sheets, rules });
    return session.interrupt("ruling", { changes: [{ kind: "rules", rules: now.rules }] });
  };
  const outdated = session.atTable && JSON.stringify(rules) !== JSON.stringify(library.rules);
  const box = dialog(
    t("settings"),
    [
      settingsFields(mode, changed),
      field(
        t("pace"),
        select(paces, pace, (name) => (pace = name)),
      ),
    ],
    {
      extra: outdated && button(t("settings.adopt"), { onclick: adopt }),
      submit() {
        remember("pace", pace);
        return session.interrupt("setup", { settings: changed });
      },
    },
  );
}

function keys(mode) {
  const line = ([key, does]) =>
    h(
      "tr",
      h("th", h("span", { role: "img", "aria-label": key }, keycap(key))),
      h("td", t(`keys.${does}`)),
    );
  dialog(t("keys"), h("table", h("tbody", Object.entries(KEYS[mode]).map(line))));
}
