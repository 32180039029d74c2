// Elements from plain values. A string always becomes a text node, so a name is never markup.

import { guarded } from "./clicks.js";

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "selected"]);

function build(element, classes, attributes, children) {
  // The children come first, because a select takes its value from among them.
  element.append(...nodes(children));
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (key === "onclick") element.addEventListener("click", guarded(value));
    else if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "style") setStyle(element, value);
    else if (key === "class") classes.push(...value.split(" ").filter(Boolean));
    else if (PROPERTIES.has(key)) element[key] = value;
    else if (key.startsWith("aria-")) element.setAttribute(key, value);
    else if (value !== false) element.setAttribute(key, value === true ? "" : value);
  }
  element.classList.add(...classes);
  return element;
}

function maker(create) {
  return (selector, ...rest) => {
    const [tag, ...classes] = selector.split(".");
    const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
    return build(create(tag || "div"), classes, attributes, rest);
  };
}

/** `h("button.primary", {onclick}, "Start")`. Children that are null or false are left out. */
export const h = maker((tag) => document.createElement(tag));
export const svg = maker((tag) => document.createElementNS(SVG, tag));

function nodes(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
}

/** Replace an element's children. The focus stays on the control with the same `data-keep`. */
export function fill(element, ...children) {
  const kept = element.contains(document.activeElement) && document.activeElement.dataset.keep;
  element.replaceChildren(...nodes(children));
  if (kept) element.querySelector(`[data-keep="${CSS.escape(kept)}"]`)?.focus();
  return element;
}

export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export function download(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
