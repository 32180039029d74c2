import { get, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { figure, moment, named, t } from "../language.js";
import { lineChart } from "../parts/chart.js";
import { badge, bar, button, card, heading, stat } from "../parts/controls.js";
import { dialog, explained } from "../parts/dialogs.js";
import { versus } from "./fights.js";

const CHARTED = 50;
const LISTED = 8;

export async function progressScreen() {
  const body = h(".stack");
  const show = async () => {
    const problem = (error) => card(null, h(".problem", explained(error)));
    fill(body, await get("/progress").then(content, problem));
  };
  const submit = () => remove("/progress").then(show);
  const reset = () =>
    dialog(t("progress.reset"), h("p", t("progress.reset.sure")), {
      submit,
      label: t("progress.reset"),
    });
  await show();
  const top = heading(
    t("menu.progress"),
    t("progress.lead"),
    button(t("progress.reset"), { onclick: reset }),
  );
  return h(".stack", top, body);
}

function content({ fights, trend: [earlier, lately], themes, mistakes }) {
  const [right, tried] = ["right", "tried"].map((key) =>
    themes.reduce((sum, one) => sum + one[key], 0),
  );
  if (!fights.length && !tried) {
    const start = button(t("menu.practice"), { class: "primary", href: "#/practice" });
    return h(".empty", h("p", t("progress.none")), h("br"), start);
  }
  const won = fights.filter((fight) => fight.result === "won").length;
  const before = earlier !== null && t("progress.before", { loss: figure(earlier) });
  const stats = h(
    ".stats",
    stat(fights.length, t("progress.fights", { n: fights.length }), t("progress.won", { n: won })),
    stat(lately === null ? "—" : figure(lately), t("progress.lately"), before),
    stat(`${right}/${tried}`, t("progress.drills")),
    stat(mistakes, t("progress.mistakes", { n: mistakes })),
  );
  const tally = ({ theme, right, tried }) =>
    h(
      "li",
      h("a", { href: `#/drills/${theme}` }, named("theme", theme)),
      bar(right / (tried || 1)),
      h("b", right),
      h("small", `/ ${tried}`),
    );
  return [
    card(null, stats),
    h(
      ".with-aside",
      card(
        t("progress.loss"),
        fights.length
          ? [chart(fights.slice(-CHARTED), fights.length), latest(fights)]
          : h("p.empty", t("progress.no_fights")),
      ),
      card(t("menu.drills"), h("ul.risks.tallies", themes.map(tally))),
    ),
  ];
}

function chart(fights, total) {
  const points = fights.map(({ loss, sides }, at) => ({
    value: loss,
    dot: "",
    tick: total - fights.length + at + 1,
    title: `${figure(loss)} · ${versus(sides)}`,
  }));
  const top = 4 * Math.ceil(Math.max(1, ...fights.map(({ loss }) => loss)) / 4);
  return lineChart(points, { top, label: t("progress.loss") });
}

function latest(fights) {
  const line = ({ when, sides, result, loss }) =>
    h(
      "li",
      h(".plain", h("span", versus(sides)), h("small", moment(when))),
      badge(t(`result.${result}`), result === "won" ? "good" : ""),
      h("b", figure(loss)),
    );
  return h("ul.fights", fights.slice(-LISTED).reverse().map(line));
}
