// The frame of a player's own device: the table, and between fights the player's practice.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import "../keys.js";
import { LANGUAGES, language, setLanguage, setNames, t } from "../language.js";
import { button, card } from "../parts/controls.js";
import { explained, notify } from "../parts/dialogs.js";
import { recall, remember } from "../preferences.js";
import { drillsScreen } from "../screens/drills.js";
import { progressScreen } from "../screens/progress.js";
import { reviewScreen } from "../screens/review.js";
import { boutScreen } from "./bout.js";
import { guestCribScreen, practiceScreen } from "./practice.js";
import { tableScreen } from "./table.js";
import { Watch } from "./watch.js";

const watch = new Watch(announce);
const SCREENS = {
  table: () => tableScreen(watch),
  practice: practiceScreen,
  fight: boutScreen,
  review: reviewScreen,
  drills: drillsScreen,
  crib: guestCribScreen,
  progress: progressScreen,
};
const MENU = {
  table: "phone.table",
  practice: "menu.practice",
  drills: "menu.drills",
  crib: "crib",
  progress: "menu.progress",
};

const root = document.documentElement;
const [bar, call, screen] = ["bar", "call", "screen"].map((id) => document.getElementById(id));
let [current, visits, called, failed] = ["table", 0, false, false];

/** On every screen: that it is the player's turn, or that the table cannot be reached. */
function announce() {
  const { table, trouble } = watch;
  const yours = Boolean(table?.fight?.yours) && !trouble;
  // A browser refuses to buzz before the first touch.
  if (yours && !called && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  called = yours;
  document.title = [yours && t("phone.your_turn"), table?.name, "Randori"]
    .filter(Boolean)
    .join(" · ");
  const back = button(t("phone.to_table"), { href: "#/table", class: "primary" });
  fill(
    call,
    trouble && h("p.trouble", trouble.code === "offline" ? t("phone.offline") : trouble.message),
    yours && current !== "table" && h(".row.spread", h("strong", t("phone.your_turn")), back),
  );
  if (failed && !trouble) show();
}

function menu() {
  const other = Object.keys(LANGUAGES).find((code) => code !== language);
  const switchLanguage = () => {
    setLanguage(other);
    watch.again();
    show();
  };
  const switchTheme = () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme);
  };
  const link = ([name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, t(label));
  const links = h("nav", { "aria-label": t("menu") }, Object.entries(MENU).map(link));
  const onclick = ({ currentTarget }) =>
    currentTarget.setAttribute("aria-expanded", links.classList.toggle("open"));
  const folder = { icon: "menu", bare: true, class: "unfold", "aria-expanded": false, onclick };
  return [
    h("a.brand", { href: "#/table" }, h("img", { src: "static/icon.svg", alt: "" }), "Randori"),
    links,
    h(
      ".row",
      button(LANGUAGES[other], { lang: other, class: "quiet", onclick: switchLanguage }),
      button(t("theme"), { icon: "moon", bare: true, onclick: switchTheme }),
      button(t("menu"), folder),
    ),
  ];
}

async function show() {
  const [asked, ...rest] = location.hash.slice(2).split("/");
  const visit = ++visits;
  [current, failed] = [Object.hasOwn(SCREENS, asked) ? asked : "table", false];
  root.lang = language;
  fill(bar, menu());
  announce();
  for (const open of document.querySelectorAll("dialog")) open.close();
  screen.setAttribute("aria-busy", true);
  const content = await get("/names")
    .then(setNames)
    .then(() => SCREENS[current](...rest.map(encodeURIComponent)))
    .catch((error) => {
      failed = error.code === "offline";
      const retry = button(t("retry"), { onclick: show });
      return card(null, h(".problem", explained(forGuests(error))), h(".row", retry));
    });
  if (visit !== visits) return;
  fill(screen, content).setAttribute("aria-busy", false);
  screen.focus({ preventScroll: true });
  scrollTo(0, 0);
}

// The usual words tell their reader to start the server again.
const forGuests = (error) => (error.code === "offline" ? { message: t("phone.offline") } : error);

const dark = matchMedia("(prefers-color-scheme: dark)").matches;
root.dataset.theme = recall("theme", dark ? "dark" : "light");

addEventListener("hashchange", show);
addEventListener("unhandledrejection", (event) => {
  notify(explained(forGuests(event.reason)), "bad");
  if (event.reason.code) event.preventDefault();
});
show();
