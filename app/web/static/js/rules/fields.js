// Controls and tags that are bound to one value of the rules, by its path.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { badge, button } from "../parts/controls.js";
import { alike, limits } from "../parts/library.js";
import { REQUIRED } from "./amendments.js";
import { skillLabel } from "./labels.js";

/**
 * Bind any control: `read` gives its value, and `write` shows one. It is marked `data-unsaved`
 * from the first keystroke until its change is sent, and meanwhile nothing writes to it.
 */
export function bound(editor, path, control, { read, write }) {
  let seen;
  control.addEventListener("input", () => control.toggleAttribute("data-unsaved", true));
  control.addEventListener("change", () => {
    if (!control.reportValidity()) return;
    control.removeAttribute("data-unsaved");
    const now = read();
    return editor.amend(() => {
      const was = seen;
      seen = now;
      return alike(was, now) ? [] : [{ path, was, now }];
    });
  });
  // A value that was typed and typed back gives no `change`.
  control.addEventListener("blur", () => {
    if (alike(read(), seen)) control.removeAttribute("data-unsaved");
  });
  return editor.watch(control, () => {
    if (control.hasAttribute("data-unsaved")) return;
    seen = editor.value(path);
    if (!alike(read(), seen)) write(seen);
  });
}

/** A checkbox or a number, as the value is. `range` is its key among the server's limits. */
export function valueField(editor, path, range, attributes) {
  if (typeof editor.value(path) === "boolean") {
    const box = h("input", { type: "checkbox", ...attributes });
    return bound(editor, path, box, { read: () => box.checked, write: (on) => (box.checked = on) });
  }
  const [min, max] = limits.ranges[range] ?? [];
  const required = editor.usual(path) !== null || path.length > 1;
  const input = h("input", { type: "number", required, min, max, ...attributes });
  return bound(editor, path, input, {
    read: () => (input.value ? input.valueAsNumber : null),
    write: (value) => (input.value = value ?? ""),
  });
}

/** A choice among [value, label] pairs. */
export function choiceField(editor, path, choices, attributes) {
  const options = choices.map(([, label]) => h("option", label));
  const control = h("select", attributes, options);
  return bound(editor, path, control, {
    read: () => choices[control.selectedIndex]?.[0] ?? null,
    write: (value) => (control.selectedIndex = choices.findIndex(([one]) => one === value)),
  });
}

/** Keep `holder` with one child for each name in `names()`. Those that stay are left alone. */
export function keyed(editor, holder, names, make) {
  const made = new Map();
  return editor.watch(holder, () => {
    const wanted = new Set(names());
    for (const [name, element] of made) {
      if (!wanted.has(name) && made.delete(name)) element.remove();
    }
    let next = null;
    for (const name of [...wanted].toReversed()) {
      if (!made.has(name)) made.set(name, holder.insertBefore(make(name), next));
      next = made.get(name);
    }
  });
}

/** It says so when the table is full. */
export function addButton(editor, table, onclick) {
  const [add, full] = [button(t(`${table}.add`), { icon: "add", onclick }), h("small")];
  return editor.watch(h(".row", add, full), () => {
    add.disabled = editor.isFull(table);
    fill(full, add.disabled && t("rules.full", { most: editor.reading.vocabulary.room[table] }));
  });
}

export const tag = (name) => badge(t(`tag.${name}`), `tag ${name}`);

/** Where a value comes from. The book vouches for a default alone. */
export function sourceTag(editor, path) {
  const element = h("span");
  return editor.watch(element, () => {
    const shown = tag(editor.reading.tags[path.join("/")] ?? "yours");
    Object.assign(element, { className: shown.className, textContent: shown.textContent });
  });
}

/** A value as a sentence gives it. */
export function worded(value) {
  if (typeof value === "boolean") return t(value ? "on" : "off");
  if (value === null) return "—";
  if (value === REQUIRED) return t("skills.required");
  if (typeof value === "string") return t.has(`choice.${value}`) ? t(`choice.${value}`) : skillLabel(value);
  return typeof value === "object" ? Object.values(value).map(worded).join(" / ") : String(value);
}
