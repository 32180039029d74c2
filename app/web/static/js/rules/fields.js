// Controls and tags that are bound to one value of the rules, by its path.

import { h } from "../dom.js";
import { t } from "../language.js";
import { badge } from "../parts/controls.js";
import { alike, limits } from "../parts/library.js";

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

export const tag = (name) => badge(t(`tag.${name}`), `tag ${name}`);

/** The tag vouches for the default alone, so a changed value gives it up. */
export function sourceTag(editor, path, source) {
  const element = tag(source);
  return editor.watch(element, () => {
    const shown = tag(alike(editor.value(path), editor.usual(path)) ? source : "yours");
    Object.assign(element, { className: shown.className, textContent: shown.textContent });
  });
}

/** A value as a sentence gives it. */
export function worded(value) {
  if (typeof value === "boolean") return t(value ? "on" : "off");
  if (value === null) return "—";
  return typeof value === "object" ? Object.values(value).map(worded).join(" / ") : String(value);
}
