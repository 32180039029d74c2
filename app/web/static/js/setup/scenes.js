// Dialogs about a whole scene: open one, and keep one.

import { put, remove, upload } from "../api.js";
import { fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { badge, button, field, fileButton, nameInput } from "../parts/controls.js";
import { STAY_OPEN, confirmDeletion, dialog, explained, notify, report } from "../parts/dialogs.js";
import { unnumbered } from "../parts/draft.js";
import { alike, limits, refresh } from "../parts/library.js";

/** Such as "Abel — Guard ×2". */
function cast({ scene, shipped }) {
  let row = 0;
  const side = (team) => {
    const counts = new Map();
    for (const { name } of team) {
      const original = shipped?.[row++];
      const kind = original ? named("fighter", original) : name;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
  };
  return scene.sides.map(side).join(" — ");
}

/** A shipped scene goes by its cast, whose names are all translated. */
const asShipped = ({ scene }) => ({
  scene,
  shipped: scene.sides.flat().map(({ name }) => unnumbered(name)),
});

/** In a file, those fighters are the shipped ones whose sheets are. */
function asImported(answer, library) {
  const original = (sheet) =>
    library.shipped.find((one) => alike(one, { ...sheet, name: unnumbered(sheet.name) }));
  return { ...answer, shipped: answer.scene.sides.flat().map((sheet) => original(sheet)?.name) };
}

export async function openScene({ draft, change }) {
  const { library } = draft;
  if (await refresh(library)) change(() => draft.followSheets());
  const take = (staged, title) => {
    picker.close();
    change(() => draft.load(staged), t("scenes.opened", { name: title }));
  };
  const entry = (staged) => {
    const { name, scene } = staged;
    const discard = async () => {
      library.scenes = (await remove("/scenes", { name })).scenes;
      item.remove();
      notify(t("deleted", { name }));
    };
    const bin = () => confirmDeletion(name, discard);
    const title = name ?? cast(staged);
    const item = h(
      "li",
      badge(scene.sides.map((team) => team.length).join(" : ")),
      h(
        "button.plain",
        { type: "button", onclick: () => take(staged, title) },
        h("strong", title),
        name && h("small", cast(staged)),
      ),
      name && button(`${t("delete")}: ${name}`, { icon: "bin", bare: true, onclick: bin }),
    );
    return item;
  };
  const problem = h(".problem", { role: "alert" });
  const importFile = (file) =>
    upload("/scenes/import", file).then(
      (answer) => {
        take(asImported(answer, library), file.name);
        report(answer);
      },
      (error) => fill(problem, explained(error)).scrollIntoView({ block: "nearest" }),
    );
  const entries = [...library.scenes, ...library.shipped_scenes.map(asShipped)].map(entry);
  const picker = dialog(t("scenes.open"), [h("ul.fights", entries), problem], {
    extra: fileButton(t("import"), ".yaml,.yml,.json", importFile),
  });
}

export function saveScene({ draft, keep }) {
  const input = nameInput(draft.title, limits.name);
  async function save(name, replace) {
    draft.library.scenes = (await put("/scenes", { name, ...draft.staged, replace })).scenes;
    draft.title = name;
    keep();
    notify(t(replace ? "scenes.replaced" : "scenes.saved", { name }));
    box.close();
  }
  async function submit() {
    const name = input.value.trim();
    try {
      await save(name, false);
    } catch (error) {
      if (error.code !== "scene_taken") throw error;
      dialog(t("scenes.replace"), h("p", t("scenes.replace.sure", { name })), {
        submit: () => save(name, true),
        label: t("scenes.replace"),
        cancel: true,
      });
      return STAY_OPEN;
    }
  }
  const box = dialog(t("scenes.save"), field(t("scenes.name"), input), { submit });
  input.select();
}
