// Dialogs, and the notices that report a refusal.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button } from "./controls.js";

/** Open a dialog. If `submit` throws, the dialog stays open and shows why. */
export function dialog(title, content, { submit, label = t("save"), extra } = {}) {
  const problem = h(".problem", { role: "alert" });
  let busy = false;
  const onsubmit = async (event) => {
    event.preventDefault();
    if (busy || !submit) return;
    busy = true;
    try {
      await submit();
      element.close();
    } catch (error) {
      fill(problem, explained(error));
    } finally {
      busy = false;
    }
  };
  const close = button(t("close"), { icon: "close", bare: true, onclick: () => element.close() });
  const confirm = submit && button(label, { type: "submit", class: "primary" });
  const element = h(
    "dialog",
    { "aria-label": title, onclose: () => element.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", title),
      h(".stack", content),
      problem,
      (submit || extra) && h("footer.row", extra, confirm),
    ),
    close,
  );
  document.body.append(element);
  element.showModal();
  return element;
}

export const confirmDeletion = (name, submit) =>
  dialog(t("delete"), h("p", t("delete.sure", { name })), { submit, label: t("delete") });

export const explained = (error) => [
  h("p", error.message),
  error.detail && h("small", { lang: "en" }, error.detail),
];

/** After an import: what was done, if that needs saying, and what the reader skipped or guessed. */
export function report({ warnings }, done) {
  if (done || warnings.length) {
    notify([done && h("p", done), warnings.map(explained)], warnings.length ? "bad" : "");
  }
}

export function notify(content, kind = "") {
  const dismiss = () => notice.remove();
  const close = button(t("close"), { icon: "close", bare: true, onclick: dismiss });
  const notice = h(".notice", { class: kind }, h("div", content), close);
  fill(document.getElementById("notices"), notice);
  setTimeout(dismiss, kind === "bad" ? 20_000 : 5_000);
}
