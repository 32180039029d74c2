// A fight looked back on: the score through it, what decided it, and the costliest moves.

import { address, get, patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { adviceBox } from "../fight/decision.js";
import { named, outOf100, t } from "../language.js";
import { lineChart } from "../parts/chart.js";
import { badge, button, card, heading, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { certainty } from "../parts/forecast.js";
import { lessonCard } from "../parts/lesson.js";
import { todayCard } from "../parts/today.js";
import { createPicture } from "../picture/picture.js";
import { versus } from "./fights.js";

const MARKED = ["doubtful", "mistake", "blunder"];

export async function reviewScreen(id, side) {
  const element = h(".stack", heading(t("review")), card(null, waiting(t("review.working"))));
  const ask = () => get(`/fights/${id}/review`, side ? { side } : {});
  const show = ({ review }) => review && fill(element, content(id, review));
  patient(element)(ask, show).catch((error) =>
    fill(element, card(null, h(".problem", explained(error)))),
  );
  return element;
}

function content(id, review) {
  const { side, sides, summary, exact, parts, costliest, lesson, dice_check, unrecorded } = review;
  const part = ([label, points]) => h("tr", h("th", { scope: "row" }, label), h("td", points));
  const record = {
    icon: "download",
    href: address(`/fights/${id}/record`),
    download: `randori-${id}.json`,
  };
  return [
    heading(
      t("review"),
      versus(sides),
      button(t("review.fight"), { href: `#/fight/${id}` }),
      button(t("review.other_side"), { href: `#/review/${id}/${1 - side}` }),
      sides.flat().length === 2 && button(t("crib"), { icon: "book", href: `#/crib/${id}/${side}` }),
      button(t("review.drill"), { class: "primary", icon: "target", href: "#/drills" }),
    ),
    unrecorded &&
      card(null, h(".problem", explained({ message: t("review.unrecorded"), detail: unrecorded }))),
    h(
      ".with-aside.level",
      h(
        "section.card",
        { class: `side${side}` },
        h(
          ".row.spread",
          h("h2", t("review.score", { name: sides[side].join(", ") })),
          certainty(exact),
        ),
        chart(review),
        h(
          ".row.spread",
          h("small", t("review.axis")),
          h(
            ".row",
            MARKED.map((grade) => badge(named("grade", grade), grade)),
            review.points.some((point) => point.taken_back) && badge(`○ ${t("review.taken_back")}`),
          ),
        ),
      ),
      card(
        summary[0],
        h("p", summary.slice(1).join(" ")),
        h("table.split", h("tbody", parts.map(part))),
      ),
    ),
    costliest.length > 0 && [
      h("h2", t("review.costliest")),
      costliest.map((move) => costly(id, move)),
    ],
    lesson && lessonCard(lesson),
    review.daily && todayCard(),
    card(null, h(".row.spread", h("p.soft", dice_check), button(t("export.record"), record))),
  ];
}

function chart({ points }) {
  const series = points.map(({ score, round, text, grade, taken_back }, at) => ({
    value: score,
    title: [outOf100(score), text, taken_back].filter(Boolean).join(" · "),
    dot: MARKED.includes(grade) ? grade : taken_back && "taken-back",
    tick: round !== points[at - 1]?.round && round,
  }));
  const [first, last] = [points[0], points.at(-1)].map(({ score }) => outOf100(score));
  return lineChart(series, { top: 100, label: t("review.chart", { first, last }) });
}

function costly(id, { step, moment, answered, advice, aside }) {
  const picture = createPicture();
  picture.show(moment);
  const retry = async () => {
    location.hash = `#/fight/${(await post(`/fights/${id}/retry`, { step })).id}`;
  };
  return h(
    "article.card.costly",
    picture.element,
    h(
      ".stack",
      h("h3", `${t("round.n", { round: moment.round })} · ${moment.fighters[moment.mover].name}`),
      answered && h("p.soft", answered),
      adviceBox(advice),
      aside && h("p.aside", aside),
      step !== null && h(".row", button(t("review.retry"), { icon: "undo", onclick: retry })),
    ),
  );
}
