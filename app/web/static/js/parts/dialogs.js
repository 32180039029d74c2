// Dialogs, and the notices that report a refusal.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button } from "./controls.js";

export const STAY_OPEN = Symbol("stay open");

/**
 * Open a dialog. It stays open if `submit` gives STAY_OPEN, or throws, and then shows why. While it
 * has `data-unsaved`, as a `guarded` one has once it is typed in, it asks before it is left.
 */
export function dialog(title, content, { submit, label = t("save"), extra, cancel, guarded } = {}) {
  const problem = h(".problem", { role: "alert" });
  let [busy, pressed] = [false, false];
  const onsubmit = async (event) => {
    event.preventDefault();
    if (busy || !submit) return;
    busy = true;
    try {
      if ((await submit()) !== STAY_OPEN) element.close();
    } catch (error) {
      fill(problem, explained(error)).scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  };
  const leave = () => {
    if (!element.hasAttribute("data-unsaved")) element.close();
    else mayLeave([element]).then((may) => may && element.close());
  };
  const hold = (event) => {
    if (!element.hasAttribute("data-unsaved")) return;
    event.preventDefault();
    leave();
  };
  const close = button(t("close"), { icon: "close", bare: true, onclick: leave });
  const confirm = submit && button(label, { type: "submit", class: "primary" });
  // A question opens on its harmless answer, so that a second Enter destroys nothing.
  const harmless = typeof cancel === "string" ? cancel : t("cancel");
  const back = cancel && button(harmless, { autofocus: true, onclick: () => element.close() });
  const element = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => element.remove(),
      oncancel: hold,
      // A browser lets a page refuse `cancel` only once in a row.
      onkeydown: (event) => event.key === "Escape" && hold(event),
      // The second half of the double click that opened it must not take the focus off its field.
      onmousedown: (event) => {
        if (event.detail > 1 && !pressed) event.preventDefault();
        pressed = true;
      },
      oninput: () => guarded && element.toggleAttribute("data-unsaved", true),
    },
    h(
      "form",
      { onsubmit },
      h("h2", title),
      h(".stack", content),
      problem,
      (submit || extra || back) && h("footer.row", back, extra, confirm),
    ),
    close,
  );
  document.body.append(element);
  element.showModal();
  return element;
}

const unsaved = () => [...document.querySelectorAll("[data-unsaved]:not(dialog:not([open]))")];

addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());

/** Whether the user may go on, having been asked if that loses what was typed in `forms`. */
export async function mayLeave(forms = unsaved()) {
  if (!forms.length) return true;
  let may = false;
  const options = { submit: () => (may = true), label: t("unsaved.discard"), cancel: t("unsaved.stay") };
  const box = dialog(t("unsaved"), h("p", t("unsaved.means")), options);
  await new Promise((done) => box.addEventListener("close", done));
  if (may) for (const form of forms) form.removeAttribute("data-unsaved");
  return may;
}

export const confirmDeletion = (name, submit) =>
  dialog(t("delete"), h("p", t("delete.sure", { name })), {
    submit,
    label: t("delete"),
    cancel: true,
  });

/** Ask which of several ways to go on. Each has a `label`, an `about`, and an `act`. */
export function choose(title, question, ways) {
  const way = ({ label, about, act }) => {
    const onclick = () => {
      box.close();
      return act();
    };
    return h(".way", button(label, { onclick }), h(".soft", about));
  };
  const box = dialog(title, [question, ways.map(way)], { cancel: true });
}

// The browser's own errors are the page's faults, and their words mean nothing to its user.
const SLIPS = [TypeError, RangeError, ReferenceError, SyntaxError, DOMException];

export function explained(error) {
  if (!SLIPS.some((kind) => error instanceof kind)) {
    return [h("p", error.message), error.detail && h("small", error.detail)];
  }
  console.error(error);
  return h("p", t("failed.page"));
}

/** After an import: what was done, if that needs saying, and what the reader skipped or guessed. */
export function report({ warnings }, done) {
  if (done || warnings.length) {
    notify([done && h("p", done), warnings.map(explained)], warnings.length ? "bad" : "");
  }
}

/** A notice replaces the one before it. An offer to undo has a place of its own. */
export function notify(content, kind = "", action = null) {
  const dismiss = () => notice.remove();
  const close = button(t("close"), { icon: "close", bare: true, onclick: dismiss });
  const notice = h(".notice", { class: kind }, h("div", content), action, close);
  const notices = document.getElementById("notices");
  notices.querySelector(action ? ".undoable" : ".notice:not(.undoable, .compiling)")?.remove();
  notices.append(notice);
  setTimeout(dismiss, kind ? 20_000 : 5_000);
}

/** Say what was done, with a button that takes it back. */
export function notifyUndoable(text, undo) {
  const onclick = () => {
    dismissUndo();
    return undo();
  };
  notify(text, "undoable", button(t("take_back"), { icon: "undo", onclick }));
}

/** Withdraw the offer, once undoing would also take back something done since. */
export const dismissUndo = () => document.querySelector("#notices .undoable")?.remove();
