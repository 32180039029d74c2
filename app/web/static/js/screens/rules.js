// Every rule with its source, and what a changed setting does to the odds of a pairing.

import { patient, post, put, upload } from "../api.js";
import { download, fill, h } from "../dom.js";
import { figure, named, signed, t } from "../language.js";
import {
  badge,
  button,
  card,
  field,
  fileButton,
  heading,
  number,
  waiting,
} from "../parts/controls.js";
import { dialog, explained, report } from "../parts/dialogs.js";
import { certainty, oddsBar } from "../parts/forecast.js";
import { AMOUNT, CHAPTERS, LIMITS } from "../parts/rulebook.js";
import { loadLibrary, pickFighter, translated } from "../parts/sheets.js";

const TABLES = {
  weapons: { kind: "weapon", blank: { damage: 1, close_penalty: 0 } },
  clothing: { kind: "clothing", blank: { body: 0, throat: 0 } },
};

const tag = (name) => badge(t(`tag.${name}`), `tag ${name}`);

export async function rulesScreen() {
  const library = await loadLibrary();
  const chapters = h(".stack");
  const odds = createOdds(library);
  let saving = Promise.resolve();

  function show() {
    const lists = Object.entries(CHAPTERS).map(([name, rules]) =>
      card(
        t(`chapter.${name}`),
        h(
          "ul.rules",
          rules.map((rule) => ruleLine(rule, library, change)),
        ),
      ),
    );
    fill(
      chapters,
      lists,
      Object.keys(TABLES).map((name) => table(name, library, change)),
    );
    odds.update();
  }

  // Changes wait for each other, so that a quick second one does not undo the first.
  function change(changes) {
    const save = async () =>
      (library.rules = await put("/rules", { ...library.rules, ...changes }));
    saving = saving.then(save, save).finally(show);
    return saving;
  }

  async function importFile(file) {
    const answer = await upload("/rules/import", file);
    await change(answer.rules);
    report(answer);
  }
  const exportFile = () =>
    download(
      "rules.json",
      JSON.stringify({ format: 1, ...library.rules }, null, 2),
      "application/json",
    );
  const legend = ["book", "reading", "house"].map((name) =>
    h("li", tag(name), h("span", t(`tag.${name}.means`))),
  );

  show();
  return h(
    ".stack",
    heading(
      t("menu.rules"),
      t("rules.intro"),
      button(t("rules.reset"), { icon: "undo", onclick: () => change(defaults(library)) }),
      fileButton(t("import"), ".yaml,.yml,.json", importFile),
      button(t("export"), { icon: "download", onclick: exportFile }),
    ),
    h(
      ".with-aside.rules-page",
      h(".stack", card(null, h("ul.rules", legend)), chapters),
      odds.element,
    ),
  );
}

/** The default rules, keeping whatever weapons and clothing the user has added. */
const defaults = ({ rules, default_rules }) => ({
  ...default_rules,
  weapons: { ...rules.weapons, ...default_rules.weapons },
  clothing: { ...rules.clothing, ...default_rules.clothing },
});

function ruleLine(rule, { rules, default_rules, tags }, change) {
  if (Array.isArray(rule)) return h("li", tag(rule[0]), h("span", t(`rule.${rule[1]}`)));
  const [value, usual] = [rules[rule], default_rules[rule]];
  const attributes = { id: `setting-${rule}`, "data-keep": rule };
  const set = (value) => change({ [rule]: value });
  const onchange = (event) => set(event.target.checked);
  const control =
    typeof value === "boolean"
      ? h("input", { type: "checkbox", checked: value, onchange, ...attributes })
      : number(value, LIMITS[rule] ?? AMOUNT, set, attributes);
  const was = typeof usual === "boolean" ? t(usual ? "on" : "off") : usual;
  // The tag vouches for the default alone, so a changed setting gives it up.
  return h(
    "li",
    value === usual ? tag(tags[rule]) : tag("yours"),
    h(
      "label",
      { for: attributes.id },
      t(`setting.${rule}`),
      value !== usual &&
        h("small", t("rules.default", { value: was, tag: t(`tag.${tags[rule]}`) })),
    ),
    control,
  );
}

function table(name, { rules, default_rules, tags, clothing_tags }, change) {
  const { kind, blank } = TABLES[name];
  const columns = Object.keys(blank);
  const setRow = (item, row) => change({ [name]: { ...rules[name], [item]: row } });

  function line([item, row]) {
    const usual = Object.hasOwn(default_rules[name], item) && default_rules[name][item];
    const cell = (column) => {
      const label = `${named(kind, item)}: ${t(`column.${column}`)}`;
      const set = (value) => setRow(item, { ...row, [column]: value });
      const source = name === "clothing" ? clothing_tags[column] : tags[name];
      const input = number(row[column], AMOUNT, set, { "aria-label": label, "data-keep": label });
      return h("td", h(".row", input, tag(usual[column] === row[column] ? source : "yours")));
    };
    const { [item]: _, ...others } = rules[name];
    const bin = { icon: "bin", bare: true, onclick: () => change({ [name]: others }) };
    const title = h(
      "th",
      { scope: "row" },
      named(kind, item),
      !usual && button(`${t("delete")}: ${item}`, bin),
    );
    return h("tr", title, columns.map(cell));
  }

  function add() {
    const input = h("input", { required: true, maxlength: 40 });
    const submit = () => setRow(input.value.trim(), blank);
    dialog(t(`rules.add.${kind}`), field(t("scenes.name"), input), { submit });
  }

  const header = h(
    "tr",
    h("td"),
    columns.map((column) => h("th", t(`column.${column}`))),
  );
  return card(
    t(kind),
    h("table", h("thead", header), h("tbody", Object.entries(rules[name]).map(line))),
    h(".row", button(t(`rules.add.${kind}`), { icon: "add", onclick: add })),
  );
}

function createOdds(library) {
  const shipped = (name) => translated(library.shipped.find((sheet) => sheet.name === name));
  const pair = [shipped("abel"), shipped("cossack")];
  const [pickers, body] = [h(".fields"), h(".stack", { "aria-live": "polite" })];
  const element = h("aside.card", h("h2", t("rules.odds")), pickers, body);
  const ask = patient(element);

  async function forecasts() {
    const under = (rules) =>
      post("/forecast", { scene: { sides: pair.map((sheet) => [sheet]), rules } });
    const [usual, now] = await Promise.all([under(defaults(library)), under(library.rules)]);
    return { usual, now, ready: usual.ready && now.ready };
  }

  function show({ usual, now, ready }) {
    body.setAttribute("aria-busy", !ready);
    if (!ready) return body.querySelector(".odds") || fill(body, waiting(t("forecast.working")));
    const names = pair.map((sheet) => sheet.name);
    const shift = now.score - usual.score;
    fill(
      body,
      oddsBar(now, names),
      Math.abs(shift) >= 0.05 &&
        h(
          "p.shift",
          t("rules.shift", { name: names[0], points: signed(shift), score: figure(usual.score) }),
        ),
      h("p.minor", t("forecast.length", { round: figure(now.rounds.value) })),
      h(
        "p",
        certainty(now.exact),
        " ",
        h("small", t(now.exact ? "forecast.exact" : "rules.too_large")),
      ),
    );
  }

  function update() {
    const picker = (sheet, side) => {
      const take = (picked) => {
        pair[side] = picked;
        update();
      };
      const onclick = () => pickFighter(library, library.rules, side, take);
      return h(".field", h("span", t(`rules.fighter.${side}`)), button(sheet.name, { onclick }));
    };
    fill(pickers, pair.map(picker));
    ask(forecasts, show).catch((error) => fill(body, h(".problem", explained(error))));
  }

  return { element, update };
}
