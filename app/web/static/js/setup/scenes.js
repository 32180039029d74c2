// Dialogs about a whole scene: open one, and keep one.

import { post, put, remove, upload } from "../api.js";
import { download, fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { badge, button, field, fileButton, nameInput } from "../parts/controls.js";
import { STAY_OPEN, confirmDeletion, dialog, explained, notify, report } from "../parts/dialogs.js";
import { unnumbered } from "../parts/draft.js";
import { alike, follow, limits, refresh, write } from "../parts/library.js";
import { copyNote } from "./remarks.js";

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

/** All the names in a shipped scene are translated. */
const asShipped = ({ name, scene }) => ({
  origin: name,
  scene,
  shipped: scene.sides.flat().map(({ name }) => unnumbered(name)),
});

/** Unless a file says, those of its fighters are the shipped ones whose sheets are. */
function asImported(answer, library) {
  const original = (sheet) =>
    library.every_shipped.find((one) => alike(one, { ...sheet, name: unnumbered(sheet.name) }));
  const { scene } = answer;
  return {
    ...answer,
    shipped: answer.shipped ?? scene.sides.flat().map((sheet) => original(sheet)?.name),
    own_rules: answer.own_rules && !alike(scene.rules, library.rules),
  };
}

export async function openScene({ draft, change }) {
  const { library } = draft;
  await refresh();
  const take = (staged, title) => {
    picker.close();
    change(() => draft.load(staged), t("scenes.opened", { name: title }));
  };
  const entry = (staged) => {
    const { name, origin, scene } = staged;
    const discard = async () => {
      await write(() => remove("/scenes", { name }));
      notify(t("deleted", { name }));
    };
    const bin = () => confirmDeletion(name, discard);
    const title = name ?? named("scene_title", origin);
    const story = origin ? named("scene_story", origin) : staged.notes;
    return h(
      "li",
      badge(scene.sides.map((team) => team.length).join(" : ")),
      h(
        "button.plain",
        { type: "button", onclick: () => take(staged, title) },
        h("strong", title),
        story && h("span", story),
        h("small", cast(staged)),
        staged.copies?.map((copy) => h("small", copyNote(copy, scene.rules))),
      ),
      name && button(`${t("delete")}: ${name}`, { icon: "bin", bare: true, onclick: bin }),
    );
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
  const list = h("ul.fights");
  const show = () => fill(list, [...library.scenes, ...library.shipped_scenes.map(asShipped)].map(entry));
  const picker = dialog(t("scenes.open"), [follow(show(), show), problem], {
    extra: fileButton(t("import"), ".yaml,.yml,.json", importFile),
  });
}

export async function exportScene({ draft, upToDate }) {
  await upToDate();
  const name = draft.heading.title || t("scenes.untitled");
  const { text } = await post("/scenes/export", { name, ...draft.staged });
  download(`${name}.yaml`, text, "application/yaml");
}

export function saveScene({ draft, change, upToDate }) {
  const input = nameInput(draft.heading.title, limits.name);
  const story = h("input", { value: draft.heading.story, maxlength: 2000 });
  async function save(name, replace) {
    const notes = story.value.trim();
    await upToDate();
    const request = { ...draft.staged, name, notes: notes || null, replace };
    await write(() => put("/scenes", request));
    change(() => Object.assign(draft, { title: name, story: notes, origin: null }));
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
  const fields = [field(t("scenes.name"), input), field(t("scenes.story"), story)];
  const box = dialog(t("scenes.save"), fields, { submit });
  input.select();
}
