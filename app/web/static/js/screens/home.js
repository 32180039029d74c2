import { get } from "../api.js";
import { h } from "../dom.js";
import { sharingDialog } from "../fight/sharing.js";
import { t } from "../language.js";
import { button, card, icon } from "../parts/controls.js";
import { todayCard } from "../parts/today.js";
import { portrait } from "../picture/picture.js";
import { fightList } from "./fights.js";

const LOOKS = {
  table: [
    { clothing: "clothed", weapon: "sabre" },
    { clothing: "clothed", weapon: "baton" },
  ],
  practice: [
    { clothing: "clothed", weapon: null },
    { clothing: "bare", weapon: null },
  ],
};
const SMALL_DOORS = { drills: "target", progress: "chart", fighters: "person", rules: "book", balance: "sliders", map: "grid" };

export async function homeScreen() {
  const { fights, total } = await get("/fights", { limit: 4 });
  const words = (name) => h("div", h("h2", t(`menu.${name}`)), h("p.soft", t(`${name}.lead`)));
  const door = (name) =>
    h("a.card.door", { href: `#/${name}` }, h(".pair", LOOKS[name].map(portrait)), words(name));
  const smallDoor = ([name, picture]) =>
    h("a.card.door.small", { href: `#/${name}` }, icon(picture), words(name));
  return h(
    ".stack.home",
    h("header", h("h1", t("home.title")), h("p.soft", t("home.lead"))),
    h(".columns", door("table"), door("practice")),
    todayCard(),
    h(".doors", Object.entries(SMALL_DOORS).map(smallDoor)),
    total > 0 &&
      card(
        t("home.recent"),
        fightList(fights),
        total > fights.length && h(".row", button(t("menu.fights"), { href: "#/fights" })),
      ),
    h(".row", button(t("share"), { icon: "phone", onclick: () => sharingDialog() })),
    h("footer.soft", t("home.offline"), " ", h("a", { href: "#/api" }, t("home.api"))),
  );
}
