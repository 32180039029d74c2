// The end of a fight, and the way to get there at once.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { carryOn } from "./wounds.js";

export function finishButton(session) {
  const about = t(session.atTable ? "finish.about.table" : "finish.about.practice");
  const lurks = session.atTable && session.fight.seats.some((seat) => seat.hidden);
  const text = [h("p", about), lurks && h("p", h("strong", t("ambush.finish")))];
  // The dialog closes at once, so that Stop can be reached.
  const submit = () => void session.finish();
  const onclick = () => {
    const callOff = () => {
      box.close();
      return session.interrupt("ruling", { changes: [{ kind: "end" }] });
    };
    const extra = session.atTable && button(t("finish.draw"), { onclick: callOff });
    const box = dialog(t("finish"), text, { submit, extra, label: t("finish.go") });
  };
  return button(t("finish"), { icon: "run", class: "quiet", key: "f", onclick });
}

export const ending = ({ id, mode, moment, summary }) => [
  h("h2.outcome", moment.outcome),
  summary.handed_over !== null && h("p.soft", t("finish.from", { round: summary.handed_over })),
  fates(moment.fighters, summary.fates),
  button(t("review.open"), { class: "primary", icon: "chart", key: "r", href: `#/review/${id}` }),
  button(t("fight.new"), { href: `#/${mode}` }),
  mode === "table" && carryOn(id),
];

function fates(fighters, all) {
  const line = ({ dealt, out_in, out_by }, row) => {
    const { name, side, health, full_health, out } = fighters[row];
    const how = { how: out && t(`out.${out}`), round: out_in, name: fighters[out_by]?.name };
    const fate = out && h("small", out_in ? t(out_by === null ? "fate.out" : "fate.out_by", how) : how.how);
    return h(
      "tr",
      { class: `side${side}` },
      h("th", { scope: "row" }, h("b", name), fate),
      h("td", `${health}/${full_health}`),
      h("td", dealt),
    );
  };
  const head = ["name", "health", "fate.dealt"].map((key) => h("th", { scope: "col" }, t(key)));
  return h("table.fates", h("thead", h("tr", head)), h("tbody", all.map(line)));
}
