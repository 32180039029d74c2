// Dialogs about a whole scene: open one, keep one, and find its even fight.

import { patient, post, put, remove, upload } from "../api.js";
import { fill, h } from "../dom.js";
import { named, percent, t } from "../language.js";
import { badge, button, field, fileButton, select, waiting } from "./controls.js";
import { confirmDeletion, dialog, explained, notify, report } from "./dialogs.js";
import { certainty, interval } from "./forecast.js";

function cast(team, shipped) {
  const counts = new Map();
  for (const { name } of team) {
    const kind = shipped ? named("fighter", name.replace(/ \d$/, "")) : name;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

export function openScene(draft, onchange) {
  const { library } = draft;
  const take = (scene, shipped) => {
    draft.load(scene, scene.order, { shipped });
    picker.close();
    onchange();
  };
  const entry =
    (shipped) =>
    ({ name, scene }) => {
      const discard = async () => {
        library.scenes = (await remove("/scenes", { name })).scenes;
        item.remove();
      };
      const bin = () => confirmDeletion(name, discard);
      const sizes = scene.sides.map((team) => team.length).join(" : ");
      const teams = scene.sides.map((team) => cast(team, shipped)).join(" — ");
      const item = h(
        "li",
        badge(sizes),
        h(
          "button.plain",
          { type: "button", onclick: () => take(scene, shipped) },
          h("strong", shipped ? teams : name),
          !shipped && h("small", teams),
        ),
        !shipped && button(`${t("delete")}: ${name}`, { icon: "bin", bare: true, onclick: bin }),
      );
      return item;
    };
  const problem = h(".problem", { role: "alert" });
  const taken = (answer) => {
    take(answer.scene);
    report(answer);
  };
  const importFile = (file) =>
    upload("/scenes/import", file).then(taken, (error) => fill(problem, explained(error)));
  const entries = [library.scenes.map(entry(false)), library.shipped_scenes.map(entry(true))];
  const picker = dialog(t("scenes.open"), [h("ul.fights", entries), problem], {
    extra: fileButton(t("import"), ".yaml,.yml,.json", importFile),
  });
}

export function saveScene(draft) {
  const input = h("input", { required: true, maxlength: 90 });
  const submit = async () => {
    const answer = await put("/scenes", { name: input.value.trim(), scene: draft.scene });
    draft.library.scenes = answer.scenes;
    notify(t("saved"));
  };
  dialog(t("scenes.save"), field(t("scenes.name"), input), { submit });
}

/** The party against one to four of a foe. A row's button makes that the scene. */
export function evenFight(draft, onchange) {
  const foes = [
    ...new Map(
      draft
        .team(1)
        .toReversed()
        .map((one) => [one.sheet.name, one]),
    ).values(),
  ];
  const body = h(".stack");
  const ask = patient(body);

  function use(foe, count) {
    for (const member of draft.team(1)) if (member !== foe) draft.remove(member);
    while (draft.team(1).length < count) draft.add(structuredClone(foe));
    box.close();
    onchange();
  }

  function show(foe, { ready, best, trials }) {
    if (best === null) return fill(body, waiting(t("forecast.working")));
    const row = ({ count, win }) =>
      h(
        "tr",
        { class: count === best ? "chosen" : "" },
        h("th", { scope: "row" }, `${draft.sheet(foe).name} ×${count}`),
        h("td", h("b", percent(win.value)), " ", h("small", interval(win))),
        h(
          "td",
          button(t("even.use"), {
            class: count === best ? "primary" : "",
            "data-keep": count,
            onclick: () => use(foe, count),
          }),
        ),
      );
    const header = h("tr", h("th", t("side.1")), h("th", t("even.chance")), h("td"));
    fill(
      body,
      h("table", h("thead", header), h("tbody", trials.map(row))),
      h("p", certainty(false), " ", t("even.best", { n: best })),
      !ready && waiting(t("forecast.refining")),
    );
  }

  function choose(foe) {
    const {
      sides: [party],
      rules,
    } = draft.scene;
    const foe_begins = draft.members[0].side === 1;
    const question = { party, foe: draft.sheet(foe), foe_begins, rules, levels: draft.levels };
    ask(
      () => post("/even-fight", question),
      (answer) => show(foe, answer),
    ).catch((error) => fill(body, h(".problem", explained(error))));
  }

  const first = foes.at(-1);
  const choices = foes.toReversed().map((foe) => [foe, draft.sheet(foe).name]);
  const which = foes.length > 1 && field(t("even.foe"), select(choices, first, choose));
  const box = dialog(t("even.title"), [which, body]);
  choose(first);
}
