// Buttons, fields and cards that every screen shares.

import { h, svg } from "../dom.js";
import { t } from "../language.js";

// Strokes on a grid of 24.
const ICONS = {
  add: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  speech: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  skip: "M6 5l9 7-9 7zM18 5v14",
  run: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8M12 12h.1",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  moon: "M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10",
  phone: "M8 3h8a2 2 0 012 2v14a2 2 0 01-2 2H8a2 2 0 01-2-2V5a2 2 0 012-2M11 18h2",
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

export const keycap = (key) =>
  h("kbd", { "aria-hidden": true }, key === "Enter" ? "↵" : key.toUpperCase());

/** `bare` shows the icon alone. With `href` it is a link that looks like a button. */
export function button(label, { icon: picture, key, bare, ...attributes } = {}) {
  return h(
    attributes.href ? "a.button" : "button.button",
    {
      type: attributes.href ? null : "button",
      "data-key": key,
      "aria-keyshortcuts": key,
      ...(bare && { "aria-label": label, title: label, "data-bare": true }),
      ...attributes,
    },
    picture && icon(picture),
    !bare && h("span", label),
    key && !bare && keycap(key),
  );
}

export function fileButton(label, accept, onfile) {
  const onchange = async () => {
    const [file] = input.files;
    try {
      if (file) await onfile(file);
    } finally {
      input.value = "";
    }
  };
  const input = h("input", { type: "file", accept, hidden: true, onchange });
  return [button(label, { icon: "upload", onclick: () => input.click() }), input];
}

export const field = (label, control) => h("label.field", h("span", label), control);

/** A name must be more than spaces, and leave room for a namesake's number. */
export function nameInput(value, most, onname) {
  const check = () => input.setCustomValidity(input.value.trim() ? "" : t("name.needed"));
  const oninput = () => {
    check();
    onname?.(input.value.trim());
  };
  const input = h("input", { value, required: true, maxlength: most - 10, oninput });
  check();
  return input;
}

/** `choices` are [value, label] pairs. Values may be of any type. */
export function select(choices, value, onchange, attributes = {}) {
  const options = choices.map(([choice, label], at) =>
    h("option", { value: at, selected: choice === value }, label),
  );
  const report = (event) => onchange(choices[event.target.value][0]);
  return h("select", { ...attributes, onchange: report }, options);
}

export function number(value, [min, max], onchange, attributes = {}) {
  const report = ({ target }) => target.reportValidity() && onchange(target.valueAsNumber);
  return h("input", {
    type: "number",
    required: true,
    min,
    max,
    value,
    onchange: report,
    ...attributes,
  });
}

export function toggle(label, checked, onchange, attributes = {}) {
  const report = (event) => onchange(event.target.checked);
  const box = h("input", { type: "checkbox", checked, onchange: report, ...attributes });
  return h("label.toggle", box, h("span", label));
}

export const badge = (text, kind = "") => h("span.badge", { class: kind }, text);

export const card = (title, ...content) => h("section.card", title && h("h2", title), content);

export const heading = (title, lead, ...actions) =>
  h("header.heading", h("div", h("h1", title), lead && h("p.soft", lead)), h(".row", actions));

export const waiting = (text) => h("p.waiting", { role: "status" }, text);

export const stat = (value, label, note) =>
  h(".stat", h("strong", value), h("span", label), note && h("small", note));

export const bar = (share) => h(".bar", { style: { "--share": share } }, h("i"));
