// Every rule with its source, and what a changed setting does to the odds of a pairing.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, card, fileButton, heading } from "../parts/controls.js";
import { notify } from "../parts/dialogs.js";
import { damage, follow, loadLibrary, refresh } from "../parts/library.js";
import { restorations } from "../rules/amendments.js";
import { chapters } from "../rules/chapters.js";
import { RulesEditor } from "../rules/editor.js";
import { tag } from "../rules/fields.js";
import { exportRules, importRules } from "../rules/files.js";
import { oddsCard } from "../rules/odds.js";
import { equipmentTables } from "../rules/tables.js";

// The form, from top to bottom. Each section takes the editor and gives its cards, once.
const SECTIONS = [legend, chapters, equipmentTables];

export async function rulesScreen() {
  const library = await loadLibrary();
  const editor = new RulesEditor(library);

  async function restore() {
    // A field that was left by this very click is saved first.
    await refresh(library);
    editor.update();
    const amendments = restorations(library.rules, library.default_rules);
    if (!amendments.length) return notify(t("rules.restored.none"));
    return editor.amend(() => amendments, t("rules.restored", { n: amendments.length }));
  }
  const undo = button(t("take_back"), { icon: "undo", onclick: () => editor.undo() });
  editor.watch(undo, () => (undo.disabled = !editor.canUndo));

  const screen = h(
    ".stack",
    heading(
      t("menu.rules"),
      t("rules.intro"),
      undo,
      button(t("rules.reset"), { onclick: restore }),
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
      oddsCard(editor),
    ),
  );
  // Assigned and not added, so that only the latest visit's is kept.
  window.onbeforeunload = (event) => {
    const typing = screen.isConnected && screen.querySelector("[data-unsaved]");
    if (typing || editor.saving) event.preventDefault();
  };
  return follow(screen, library, () => editor.update());
}

function legend() {
  const line = (name) => h("li", tag(name), h("span", t(`tag.${name}.means`)));
  return card(null, h("ul.rules", ["book", "reading", "house"].map(line)));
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
