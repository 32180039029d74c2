// Every rule with its source, and what a changed setting does to the odds of a pairing.

import { fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { button, card, fileButton, heading } from "../parts/controls.js";
import { damage, follow, loadLibrary } from "../parts/library.js";
import { skillsCard, woundsCard } from "../rules/bodies.js";
import { chapters } from "../rules/chapters.js";
import { RulesEditor } from "../rules/editor.js";
import { entryCards } from "../rules/entries.js";
import { tag } from "../rules/fields.js";
import { chooseRulebook, exportRules, importRules } from "../rules/files.js";
import { oddsCard } from "../rules/odds.js";
import { restoreDefaults } from "../rules/removal.js";
import { equipmentTables } from "../rules/tables.js";

// The form, from top to bottom. Each section takes the editor and gives its cards, once.
const SECTIONS = [legend, chapters, entryCards, woundsCard, skillsCard, equipmentTables];

export async function rulesScreen() {
  const library = await loadLibrary();
  const editor = await RulesEditor.open(library);

  const undo = button(t("take_back"), { icon: "undo", onclick: () => editor.undo() });
  editor.watch(undo, () => (undo.disabled = !editor.canUndo));

  const screen = h(
    ".stack",
    heading(
      t("menu.rules"),
      t("rules.intro"),
      undo,
      button(t("rules.examples"), { icon: "book", onclick: () => chooseRulebook(editor) }),
      button(t("rules.reset"), { onclick: () => restoreDefaults(editor) }),
      fileButton(t("import"), ".yaml,.yml,.json", (file) => importRules(editor, file)),
      button(t("export"), { icon: "download", onclick: () => exportRules(editor) }),
    ),
    damageBanner(editor),
    h(
      ".with-aside.rules-page",
      h(
        ".stack",
        SECTIONS.map((section) => section(editor)),
      ),
      withWarnings(editor, oddsCard(editor)),
    ),
  );
  // Assigned and not added, so that only the latest visit's is kept.
  window.onbeforeunload = (event) => {
    const typing = screen.isConnected && screen.querySelector("[data-unsaved]");
    if (typing || editor.saving) event.preventDefault();
  };
  return follow(screen, () => editor.catchUp());
}

function legend(editor) {
  const line = (name) => h("li", tag(name), h("span", t(`tag.${name}.means`)));
  const jump = (id) => {
    const onclick = () => document.getElementById(id).scrollIntoView();
    return h("button.link", { type: "button", onclick }, t(id));
  };
  const name = h("strong");
  editor.watch(name, () => fill(name, editor.reading.name ? named("rulebook_name", editor.reading.name) : t("rules.own")));
  return card(
    null,
    h(".row.spread", name, h(".row", ["techniques", "conditions"].map(jump))),
    h("ul.rules", ["book", "reading", "house", "yours"].map(line)),
  );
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
