import { get, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { moment, t } from "../language.js";
import { badge, button, card, heading } from "../parts/controls.js";
import { confirmDeletion } from "../parts/dialogs.js";

const PAGE = 20;

export const versus = (sides) => sides.map((names) => names.join(", ")).join(" — ");

export function fightList(fights, ondelete) {
  const entry = (fight) => {
    const { id, saved, summary } = fight;
    const title = summary ? versus(summary.sides) : t("fights.damaged");
    const bin = () => confirmDeletion(title, () => ondelete(fight));
    return h(
      "li",
      h(
        "a",
        { href: `#/fight/${id}` },
        h("strong", title),
        h(
          "small",
          [summary && t(`menu.${summary.mode}`), moment(saved)].filter(Boolean).join(" · "),
        ),
      ),
      summary && badge(outcome(summary), summary.over ? "" : "good"),
      summary?.over && button(t("review"), { href: `#/review/${id}`, icon: "chart", bare: true }),
      ondelete && button(t("delete"), { icon: "bin", bare: true, onclick: bin }),
    );
  };
  return h("ul.fights", fights.map(entry));
}

function outcome({ over, winner, round, sides }) {
  if (!over) return t("round.n", { round });
  if (winner === null) return t("draw");
  return t("winner", { name: sides.flat().length === 2 ? sides[winner][0] : t(`side.${winner}`) });
}

export async function fightsScreen() {
  const list = card(null);
  async function show(skip) {
    const { fights, total } = await get("/fights", { skip, limit: PAGE });
    if (skip && !fights.length) return show(skip - PAGE);
    const discard = ({ id }) => remove(`/fights/${id}`).then(() => show(skip));
    const turn = (label, step, open) =>
      button(t(label), { disabled: !open, "data-keep": label, onclick: () => show(skip + step) });
    fill(
      list,
      total ? fightList(fights, discard) : h("p.empty", t("fights.none")),
      total > PAGE &&
        h(
          ".row.spread",
          turn("fights.newer", -PAGE, skip),
          turn("fights.older", PAGE, skip + PAGE < total),
        ),
    );
  }
  await show(0);
  return h(".stack", heading(t("fights.title"), t("fights.lead")), list);
}
