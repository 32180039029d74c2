// The frame of the page: the bar, the language, the theme, and which screen the address asks for.

import { get } from "./api.js";
import { fill, h } from "./dom.js";
import "./keys.js";
import { LANGUAGES, language, setLanguage, setNames, t } from "./language.js";
import { button, card } from "./parts/controls.js";
import { dismissUndo, explained, mayLeave, notify } from "./parts/dialogs.js";
import { recall, remember } from "./preferences.js";
import { cribScreen } from "./screens/crib.js";
import { balanceScreen } from "./screens/balance.js";
import { drillsScreen } from "./screens/drills.js";
import { fightScreen } from "./screens/fight.js";
import { fightersScreen } from "./screens/fighters.js";
import { fightsScreen } from "./screens/fights.js";
import { homeScreen } from "./screens/home.js";
import { mapScreen } from "./screens/map.js";
import { playersScreen } from "./screens/players.js";
import { progressScreen } from "./screens/progress.js";
import { referenceScreen } from "./screens/reference.js";
import { reviewScreen } from "./screens/review.js";
import { rulesScreen } from "./screens/rules.js";
import { setupScreen } from "./screens/setup.js";

// Each takes the rest of the address, and gives its element.
const SCREENS = {
  home: homeScreen,
  table: (after) => setupScreen("table", after),
  practice: () => setupScreen("practice"),
  fight: fightScreen,
  players: playersScreen,
  review: reviewScreen,
  drills: drillsScreen,
  crib: cribScreen,
  map: mapScreen,
  progress: progressScreen,
  fighters: fightersScreen,
  rules: rulesScreen,
  balance: balanceScreen,
  fights: fightsScreen,
  api: referenceScreen,
};
const MENU = ["table", "practice", "drills", "progress", "fighters", "rules", "balance", "fights"];

const root = document.documentElement;
const screen = document.getElementById("screen");
let visits = 0;

function bar(current) {
  const other = Object.keys(LANGUAGES).find((code) => code !== language);
  const switchLanguage = async () => {
    if (!(await mayLeave())) return;
    setLanguage(other);
    show();
  };
  const switchTheme = () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme);
  };
  const link = (name) =>
    h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, t(`menu.${name}`));
  // The players' window leads nowhere, since every other screen shows the NPCs' sheets.
  const closed = current === "players";
  const menu = h("nav", { "aria-label": t("menu") }, MENU.map(link));
  const unfold = ({ currentTarget }) =>
    currentTarget.setAttribute("aria-expanded", menu.classList.toggle("open"));
  const folder = {
    icon: "menu",
    bare: true,
    class: "unfold",
    "aria-expanded": false,
    onclick: unfold,
  };
  const mark = h("img", { src: "/static/icon.svg", alt: "" });
  return [
    h(closed ? "span.brand" : "a.brand", { href: closed ? null : "#/" }, mark, "Randori"),
    !closed && menu,
    h(
      ".row",
      button(LANGUAGES[other], { lang: other, class: "quiet", onclick: switchLanguage }),
      button(t("theme"), { icon: "moon", bare: true, onclick: switchTheme }),
      !closed && button(t("menu"), folder),
    ),
  ];
}

async function show() {
  const [asked, ...rest] = location.hash.slice(2).split("/");
  const name = Object.hasOwn(SCREENS, asked) ? asked : "home";
  const visit = ++visits;
  root.lang = language;
  fill(document.getElementById("bar"), bar(name));
  for (const open of document.querySelectorAll("dialog")) open.close();
  dismissUndo();
  screen.setAttribute("aria-busy", true);
  screen.inert = true;
  const content = await get("/names")
    .then(setNames)
    .then(() => SCREENS[name](...rest.map(encodeURIComponent)))
    .catch((error) =>
      card(null, h(".problem", explained(error)), h(".row", button(t("retry"), { onclick: show }))),
    );
  if (visit !== visits) return;
  fill(screen, content).setAttribute("aria-busy", false);
  screen.inert = false;
  document.title = [screen.querySelector("h1")?.textContent, "Randori"].filter(Boolean).join(" · ");
  screen.focus({ preventScroll: true });
  scrollTo(0, 0);
}

const dark = matchMedia("(prefers-color-scheme: dark)").matches;
root.dataset.theme = recall("theme", dark ? "dark" : "light");

addEventListener("hashchange", async ({ oldURL }) => {
  if (await mayLeave()) show();
  else history.pushState(null, "", oldURL);
});
addEventListener("unhandledrejection", (event) => {
  notify(explained(event.reason), "bad");
  if (event.reason.code) event.preventDefault();
});
show();
