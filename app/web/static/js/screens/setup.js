// Before a fight, at the table or in practice: who fights, who runs them, and in what order.

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, field } from "../parts/controls.js";
import { dialog, dismissUndo, notify, notifyUndoable } from "../parts/dialogs.js";
import { Draft } from "../parts/draft.js";
import { createForecast } from "../parts/forecast.js";
import { alike, follow, loadLibrary, refresh } from "../parts/library.js";
import { defaultSettings, settingsFields } from "../parts/settings.js";
import { columnsOf } from "../setup/columns.js";
import { evenFight } from "../setup/even.js";
import { goalFields } from "../setup/goals.js";
import { orderFields, withRolls } from "../setup/order.js";
import { remarks } from "../setup/remarks.js";
import { exportScene, openScene, saveScene } from "../setup/scenes.js";
import { startFields } from "../setup/start.js";
import { stepThroughRows, team } from "../setup/team.js";
import { followOn, woundsBanner } from "../setup/wounds.js";

// The parts about the scene as a whole, by their titles. Each takes the setup and gives its element.
const PARTS = { goal: goalFields, start: startFields, order: orderFields };

/**
 * What the screen's parts share. `change(edit, said)` runs `edit` on the draft and shows the
 * result; with `said` it also says so and offers to undo. `drawn(element, draw)` keeps an element
 * filled with what `draw` gives. `adjust(edit)` is for a field that shows its own change, and must
 * stay under the user's hands: it tells only those who `watch`, and what is `summed`.
 * `upToDate()` follows the library now, as before anything is made from the scene. One member at
 * most is `unfolded`.
 */
function createSetup(draft) {
  const [drawings, watchers] = [[], []];
  function redraw() {
    for (const watcher of [...drawings, ...watchers]) watcher();
  }
  // The library has more that shows here, such as its models and its damaged files.
  const aside = () => JSON.stringify([draft.library.models, draft.library.own_styles, draft.library.damage]);
  let shownAside = aside();
  async function catchUp() {
    if ((await draft.catchUp()) || shownAside !== aside()) redraw();
    shownAside = aside();
  }
  const upToDate = () => refresh().then(catchUp);
  function change(edit, said) {
    const before = draft.snapshot();
    edit?.();
    draft.save();
    redraw();
    catchUp();
    if (said) notifyUndoable(said, () => change(() => Object.assign(draft, before)));
    else dismissUndo();
  }
  const watch = (watcher) => watchers.push(watcher);
  const drawn = (element, draw) => drawings.push(() => fill(element, draw())) && element;
  const summed = (element, draw) => watch(() => fill(element, draw())) && element;
  function keep() {
    draft.save();
    dismissUndo();
  }
  function adjust(edit) {
    edit();
    keep();
    for (const watcher of watchers) watcher();
    catchUp();
  }
  function unfold(id) {
    setup.unfolded = id;
    for (const drawing of drawings) drawing();
  }
  const setup = { draft, change, adjust, keep, watch, drawn, summed, catchUp, upToDate, unfold, unfolded: null };
  return setup;
}

/** `after` is the id of a fight whose party and wounds the scene takes over. */
export async function setupScreen(mode, after) {
  const library = await loadLibrary();
  const draft = new Draft(mode, library);
  // A scene that cannot follow must still be shown, to be mended. The first change says why.
  await draft.catchUp().catch(() => {});
  const setup = createSetup(draft);
  const seed = h("input", {
    type: "number",
    min: 0,
    max: 2 ** 32 - 1,
    placeholder: t("seed.random"),
  });

  function editSettings() {
    const fields = [settingsFields(mode, draft.settings, setup.keep), field(t("seed"), seed)];
    dialog(t("settings"), fields, { submit: () => {}, label: t("setup.done") });
  }

  async function start() {
    if (!seed.checkValidity()) {
      editSettings();
      return void seed.reportValidity();
    }
    const [shown, { revision }] = [draft.scene, library];
    await setup.upToDate();
    if (revision !== library.revision && !alike(shown, draft.scene)) notify(t("setup.caught_up"));
    const { seats } = draft.staged;
    const settings = { ...defaultSettings(mode), ...draft.settings };
    const request = { mode, ...withRolls(draft), seats, settings, seed: seed.value ? seed.valueAsNumber : null };
    const fight = await post("/fights", request);
    draft.played();
    location.hash = `#/fight/${fight.id}`;
  }

  function lead() {
    const { title, story } = draft.heading;
    return title || story ? h(".scene-title", h("h2", title), h("p", story)) : t(`${mode}.lead`);
  }
  function teams() {
    const columns = columnsOf(draft.rows.map(({ sheet }) => sheet), draft.rules);
    screen.style.setProperty("--rows", draft.members.length);
    return [0, 1].map((side) => team(setup, side, columns));
  }
  const part = ([key, make]) => h(".part", h("h2", t(key)), make(setup));

  const screen = h(
    ".setup",
    h(
      "header.heading",
      h("div", h("h1", t(`menu.${mode}`)), setup.drawn(h(".lead"), lead)),
      h(
        ".row",
        button(t("scenes.open"), { onclick: () => openScene(setup) }),
        button(t("scenes.save"), { onclick: () => saveScene(setup) }),
        button(t("export"), { icon: "download", onclick: () => exportScene(setup) }),
        button(t("settings"), { onclick: editSettings }),
        button(t("setup.start"), { class: "primary", key: "Enter", onclick: start }),
      ),
    ),
    h(
      ".staging",
      h(
        ".cast",
        setup.drawn(h(".stack.banners"), () => [remarks(setup), woundsBanner(setup)]),
        setup.drawn(h(".teams", { onkeydown: stepThroughRows }), teams),
      ),
      h("section.card.scene", Object.entries(PARTS).map(part)),
    ),
    forecastCard(setup),
  );
  if (after) {
    await followOn(setup, after);
    // Once only: a reload must not undo what is changed from here on.
    if (location.hash === `#/${mode}/${after}`) history.replaceState(null, "", `#/${mode}`);
  } else setup.change();
  return follow(screen, setup.catchUp);
}

function forecastCard(setup) {
  const { draft } = setup;
  const forecast = createForecast(draft.library, draft.levels, setup.keep);
  setup.watch(() => {
    const { scene } = draft;
    const fighters = draft.rows.map((member) => ({ ...draft.sheet(member), side: member.side }));
    forecast.update((levels) => post("/forecast", { scene, levels }), fighters);
  });
  const even = button(t("even.title"), { class: "even", onclick: () => evenFight(setup) });
  // A narrow window shows only the chances of the sides until this is pressed.
  const onclick = () => more.setAttribute("aria-expanded", card.classList.toggle("open"));
  const more = button(t("forecast.more"), { class: "more", "aria-expanded": false, onclick });
  const card = h("section.card.outlook", h(".row.spread", h("h2", t("forecast")), more), forecast.element, even);
  return card;
}
