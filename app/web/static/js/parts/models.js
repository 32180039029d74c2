// The user's own model files, which the autopilot can play by.

import { remove, upload } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, fileButton } from "./controls.js";
import { confirmDeletion, notify } from "./dialogs.js";
import { write } from "./library.js";

/** `show` draws the list again from `library.models`. */
export function modelShelf(library) {
  const list = h(".sheets.models");
  async function add(file) {
    const answer = await write(() => upload("/models/import", file));
    notify(t("models.added", { name: answer.name }));
  }
  function entry(name) {
    const discard = () => write(() => remove("/models", { name }));
    const onclick = () => confirmDeletion(name, discard);
    const bin = button(`${t("delete")}: ${name}`, { icon: "bin", bare: true, onclick });
    return h("article.sheet", h("strong", name), h(".tools", bin));
  }
  const show = () => fill(list, library.models.map(entry));
  const element = h(
    ".stack",
    h(".row.spread", h("h2", t("models.title")), fileButton(t("models.add"), ".safetensors", add)),
    h("p.soft", t("models.about")),
    list,
  );
  return { element, show };
}
