// Each side's chances, the likely length, and who may go down.

import { patient } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { figure, outOf100, percent, t } from "../language.js";
import { badge, field, select, waiting } from "./controls.js";
import { explained } from "./dialogs.js";
import { levelChoices } from "./seats.js";

export const certainty = (exact) =>
  exact ? badge(t("exact"), "good certainty") : badge(t("estimate"), "warn certainty");

/** The figures of a moment ago stay, so that their card does not jump, but claim nothing. */
export function outdate(element) {
  element.setAttribute("aria-busy", true);
  for (const label of element.querySelectorAll(".certainty")) {
    label.replaceWith(badge(t("outdated"), "warn"));
  }
}

/** Rounded outwards, so that it never claims more than the sample shows. */
export function interval({ low, high }) {
  const [from, to] = [Math.floor(100 * low + 1e-9), Math.ceil(100 * high - 1e-9)];
  return low !== high && `${figure(from, 0)}–${figure(to / 100, 0, { style: "percent" })}`;
}

export function oddsBar({ win, draw, loss, exact }, sides) {
  const digits = exact ? 1 : 0;
  const share = (kind, { value }) => h("span", { class: kind, style: { "flex-grow": value } });
  const end = (side, chance) =>
    h(
      "div",
      { class: `side${side}` },
      h("strong", percent(chance.value, digits)),
      h("span", sides[side]),
      h("small", interval(chance)),
    );
  return h(
    ".odds",
    h(".ends", end(0, win), end(1, loss)),
    h(".shares", share("side0", win), share("drawn", draw), share("side1", loss)),
    draw.value >= 0.0005 && h("small", `${t("draw")}: ${percent(draw.value, digits)}`),
  );
}

/** `fighters` have a name and a side each. A duel's sides go by its fighters' names. */
export const sideNames = (fighters) =>
  [0, 1].map((side) =>
    fighters.length === 2 ? fighters.find((one) => one.side === side).name : t(`side.${side}`),
  );

const chanceCell = (chance) =>
  h("td", { title: interval(chance) }, h("b", percent(chance.value)), " ", h("small", interval(chance)));

function endingsTable({ endings }, sides) {
  const line = ({ winner, label, chance }) =>
    h(
      "tr",
      { class: winner === null ? "" : `side${winner}` },
      h("th", { scope: "row" }, winner === null ? t("draw") : sides[winner]),
      h("td.way-out", label),
      chanceCell(chance),
    );
  const header = ["winner", "ending", "chance"].map((key) => h("th", t(`forecast.${key}`)));
  const likely = endings.filter(({ chance }) => chance.value >= 0.0005);
  return h("table.chances.endings", h("thead", h("tr", header)), h("tbody", likely.map(line)));
}

/** In a plain duel the odds say who goes down. */
function fatesTable(forecast, fighters) {
  const leaving = ["fled", "yielded"].filter((way) => forecast[way].some(({ value }) => value > 0));
  if (fighters.length === 2 && !leaving.length) return null;
  const ways = ["down", ...leaving];
  const line = ({ name, side }, row) =>
    h(
      "tr",
      { class: `side${side}` },
      h("th", { scope: "row" }, name),
      ways.map((way) => chanceCell(forecast[way][row])),
    );
  const header = h("tr", h("td"), ways.map((way) => h("th", t(`forecast.${way}`))));
  return h("table.chances.perils", h("thead", header), h("tbody", fighters.map(line)));
}

export function forecastBody(forecast, fighters) {
  if (!forecast.win) {
    const [name] = sideNames(fighters);
    return [
      h(
        "p",
        certainty(false),
        " ",
        t("forecast.first", { name, score: outOf100(forecast.score, 0) }),
      ),
      waiting(t("forecast.working")),
    ];
  }
  const { exact, fights, rounds } = forecast;
  const spread = !exact && `${figure(rounds.low)}–${figure(rounds.high)}`;
  return [
    oddsBar(forecast, sideNames(fighters)),
    h(
      "p",
      t("forecast.length", { round: figure(rounds.value) }),
      spread && h("small", ` (${spread})`),
    ),
    endingsTable(forecast, sideNames(fighters)),
    fatesTable(forecast, fighters),
    h(
      "p",
      certainty(exact),
      " ",
      h("small", exact ? t("forecast.exact") : t("forecast.sampled", { n: fights })),
    ),
    forecast.stand_in && h("small", t("forecast.stand_in")),
    !forecast.ready && waiting(t("forecast.refining")),
  ];
}

/** A forecast at a level of play for each side. `update` takes a function of the two levels. */
export function createForecast(library, levels, onlevels) {
  const body = h(".stack.forecast", waiting(t("forecast.working")));
  const level = (side) => {
    const choose = (value) => {
      levels[side] = value;
      onlevels?.();
      update(...last);
    };
    return field(t(`forecast.level.${side}`), select(levelChoices(library), levels[side], choose));
  };
  const element = h(".stack", body, h(".fields", level(0), level(1)));
  const ask = patient(element, "forecast");
  let last = null;

  function update(request, fighters) {
    last = [request, fighters];
    outdate(body);
    const show = (forecast) => {
      if (!forecast.win && body.querySelector(".odds")) return;
      fill(body, forecastBody(forecast, fighters)).setAttribute("aria-busy", !forecast.win);
    };
    // The search for an even fight, which covers this card, needs the same sampler.
    const inTurn = async () => {
      while (document.querySelector("dialog[open] .even-fight")) await pause(250);
      return request(levels);
    };
    ask(inTurn, show).catch((error) =>
      fill(body, h(".problem", explained(error))).setAttribute("aria-busy", false),
    );
  }

  return { element, update, outdate: () => outdate(body) };
}
