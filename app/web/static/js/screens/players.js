// The players' window, for a second screen. It is never sent anything that they may not see.

import { get } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { logLines } from "../fight/log.js";
import { createStage } from "../fight/stage.js";
import { t } from "../language.js";
import { card } from "../parts/controls.js";

const POLL_MILLISECONDS = 600;

export async function playersScreen(id) {
  const stage = createStage();
  const log = h("ol.log.tall", { tabindex: 0, "aria-label": t("log") });
  const status = h("p.problem", { role: "status" });
  const title = h("h1");
  const element = h(".stack", title, status, h(".with-aside", stage.element, card(t("log"), log)));
  let [seen, bookmark, lines] = [-1, "", []];

  async function update() {
    const view = await get(`/fights/${id}/players`, { seen, bookmark });
    fill(status);
    if (!view) return;
    const { moment, revision } = view;
    [seen, bookmark] = [revision, view.bookmark];
    lines = [...lines.slice(0, view.log_from), ...view.log];
    const name = moment.fighters[moment.mover]?.name;
    fill(title, moment.outcome || t(`phase.${moment.phase}`, { name }));
    stage.show(moment, lines);
    fill(log, logLines(lines, moment.fighters, { initiative: view.initiative }));
  }

  async function follow() {
    for (await pause(POLL_MILLISECONDS); element.isConnected; await pause(POLL_MILLISECONDS)) {
      await update().catch((error) => fill(status, error.message));
    }
  }

  await update();
  follow();
  return element;
}
