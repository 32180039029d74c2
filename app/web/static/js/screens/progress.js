import { get, patient, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { figure, moment, named, t } from "../language.js";
import { areasCard } from "../parts/areas.js";
import { lineChart } from "../parts/chart.js";
import { badge, bar, button, card, heading, stat, waiting } from "../parts/controls.js";
import { dialog, explained } from "../parts/dialogs.js";
import { lessonCard } from "../parts/lesson.js";
import { todayCard } from "../parts/today.js";
import { versus } from "./fights.js";

const CHARTED = 50;
const LISTED = 8;

export async function progressScreen() {
  const body = h(".stack");
  const ask = patient(body);
  const draw = (progress) =>
    fill(body, todayCard(), !progress.ready && waiting(t("progress.reviewing")), content(progress));
  const show = () =>
    void ask(() => get("/progress"), draw).catch((error) =>
      fill(body, card(null, h(".problem", explained(error)))),
    );
  const submit = () => remove("/progress").then(show);
  const reset = () =>
    dialog(t("progress.reset"), h("p", t("progress.reset.sure")), {
      submit,
      label: t("progress.reset"),
    });
  show();
  const top = heading(
    t("menu.progress"),
    t("progress.lead"),
    button(t("progress.reset"), { onclick: reset }),
  );
  return h(".stack", top, body);
}

function content({ fights, trend: [earlier, lately], exact, areas, themes, weaknesses, lesson, mistakes }) {
  const [right, tried] = ["right", "tried"].map((key) =>
    themes.reduce((sum, one) => sum + one[key], 0),
  );
  if (!fights.length && !tried && !mistakes) {
    const start = button(t("menu.practice"), { href: "#/practice" });
    return h(".empty", h("p", t("progress.none")), h("br"), start);
  }
  const won = fights.filter((fight) => fight.result === "won").length;
  const before = earlier !== null && t("progress.before", { loss: figure(earlier) });
  const stats = h(
    ".stats",
    stat(fights.length, t("progress.fights", { n: fights.length }), t("progress.won", { n: won })),
    stat(lately === null ? "—" : figure(lately), labelled(t("progress.lately"), exact), before),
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
    lesson && lessonCard(lesson),
    areasCard(areas),
    h(
      ".with-aside",
      card(
        t("progress.loss"),
        fights.length
          ? [chart(fights.slice(-CHARTED), fights.length), latest(fights)]
          : h("p.empty", t("progress.no_fights")),
      ),
      h(
        ".stack",
        weaknesses.length > 0 && weakThemes(weaknesses),
        card(t("menu.drills"), h("ul.risks.tallies", themes.map(tally))),
      ),
    ),
  ];
}

const labelled = (text, exact) => (exact ? text : `${text} (${t("estimate")})`);

function weakThemes(weaknesses) {
  const line = ({ theme, decisions, loss, exact }) =>
    h(
      "li",
      h("a", { href: `#/drills/${theme}` }, named("theme", theme)),
      h("b", figure(loss)),
      bar(loss / weaknesses[0].loss),
      h("small", labelled(t("progress.decisions", { n: decisions }), exact)),
    );
  const about = h("p.soft", t("progress.weak.about"));
  return card(t("progress.weak"), about, h("ul.weaknesses", weaknesses.map(line)));
}

function chart(fights, total) {
  const points = fights.map(({ loss, sides, exact }, at) => ({
    value: loss,
    dot: exact ? "" : "estimated",
    tick: total - fights.length + at + 1,
    title: `${labelled(figure(loss), exact)} · ${versus(sides)}`,
  }));
  const top = 4 * Math.ceil(Math.max(1, ...fights.map(({ loss }) => loss)) / 4);
  const legend = fights.some(({ exact }) => !exact) && h("small", t("progress.estimated"));
  return [lineChart(points, { top, label: t("progress.loss") }), legend];
}

function latest(fights) {
  const line = ({ when, sides, result, loss, exact, retried }) =>
    h(
      "li",
      h(
        ".plain",
        h("span", versus(sides)),
        h("small", moment(when), retried && ` · ${t("progress.retried")}`),
        !exact && h("small", t("estimate")),
      ),
      badge(t(`result.${result}`), result === "won" ? "good" : ""),
      h("b", figure(loss)),
    );
  return h("ul.fights", fights.slice(-LISTED).reverse().map(line));
}
