// Every rule with its source, one short section at a time, and what a change does to the odds.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, heading } from "../parts/controls.js";
import { mayLeave } from "../parts/dialogs.js";
import { damage, follow, loadLibrary } from "../parts/library.js";
import { RulesEditor } from "../rules/editor.js";
import { oddsCard } from "../rules/odds.js";
import { narrow } from "../rules/search.js";
import { SECTIONS } from "../rules/sections.js";

export async function rulesScreen(asked) {
  const library = await loadLibrary();
  const editor = await RulesEditor.open(library);
  let current = Object.hasOwn(SECTIONS, asked) ? asked : "book";

  // Every card is built once and only hidden, so that a search can show any of them.
  const sections = Object.entries(SECTIONS).map(([name, makers]) => ({
    name,
    cards: makers.map((make) => make(editor)),
    link: h("button", { type: "button", "data-goes-to": name }, t(`section.${name}`)),
  }));
  const cards = sections.flatMap((section) => section.cards);
  const nothing = h("p.empty", { role: "status" }, t("rules.search.none"));
  const label = { placeholder: t("rules.search"), "aria-label": t("rules.search") };
  const search = h("input", { type: "search", ...label, oninput: show });

  function show() {
    const [query, found] = [search.value.trim(), narrow(cards, search.value)];
    for (const section of sections) {
      const isOpen = !query && section.name === current;
      section.link.setAttribute("aria-current", isOpen);
      for (const card of section.cards) card.classList.toggle("unmatched", !(query ? found.includes(card) : isOpen));
    }
    nothing.hidden = found.length > 0;
  }

  async function go({ target }) {
    const name = target.closest("[data-goes-to]")?.dataset.goesTo;
    if (!name || !(await mayLeave())) return;
    [current, search.value] = [name, ""];
    // The screen is not made anew, so Undo keeps its steps. A reload comes back here.
    history.replaceState(null, "", `#/rules/${name}`);
    editor.update();
    show();
    if (main.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  const undo = button(t("take_back"), { icon: "undo", onclick: () => editor.undo() });
  editor.watch(undo, () => (undo.disabled = !editor.canUndo));
  const links = sections.map((section) => section.link);
  const main = h(".stack.sections", cards, nothing);
  const screen = h(
    ".stack.rules-screen",
    heading(t("menu.rules"), t("rules.intro"), search, undo),
    damageBanner(editor),
    h(
      ".rules-page",
      h(".contents", { role: "navigation", "aria-label": t("rules.contents") }, links),
      main,
      withWarnings(editor, oddsCard(editor)),
    ),
  );
  screen.addEventListener("click", go);
  show();
  // Assigned and not added, so that only the latest visit's is kept.
  window.onbeforeunload = (event) => {
    if (editor.saving) event.preventDefault();
  };
  return follow(screen, () => editor.catchUp());
}

/** They go beside the form, which would jump if they came and went above it. */
function withWarnings(editor, aside) {
  const holder = aside.appendChild(h(".stack.tight.banners.cautions"));
  const warning = ({ message }) => h(".banner", message);
  editor.watch(holder, () => fill(holder, editor.reading.warnings.map(warning)));
  return aside;
}

/** Once shown it stays, since the form would jump if it went. */
function damageBanner(editor) {
  const holder = h(".stack.banners");
  return editor.watch(holder, () => {
    if (!holder.firstChild) fill(holder, damage(editor.library, "rules"));
    else if (!editor.library.damage.rules) {
      holder.style.minHeight = `${holder.offsetHeight}px`;
      holder.firstChild.classList.remove("bad");
      holder.querySelector("strong").textContent = t("library.mended");
    }
  });
}
