// The designer's screen: what to work out, how far it has come, and the report.

import { address, get, patient, post, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { balanceForm } from "../parts/balance_form.js";
import { bar, button, card, heading, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { follow, loadLibrary, refresh } from "../parts/library.js";
import { sectionCard } from "../parts/outline.js";

export async function balanceScreen() {
  const [library, first] = await Promise.all([loadLibrary(), get("/balance")]);
  const form = balanceForm(library);
  form.update(first.last_edit);
  let view = first;
  let shown = null;
  let starting = false;

  const run = button(t("balance.run"), { type: "submit", class: "primary" });
  const onStop = async () => watch(await remove("/balance", { run: view.run }));
  const stop = button(t("balance.stop"), { icon: "close", onclick: onStop });
  const status = h(".stack");
  const problem = h(".problem", { role: "alert" });
  const outdated = h(".banner", t("balance.outdated"));
  const report = h(".stack.balance-report");

  async function onsubmit(event) {
    event.preventDefault();
    if (starting || !view.ready) return;
    starting = true;
    try {
      await refresh();
      watch(await post("/balance", form.request()));
    } catch (error) {
      // Another tab may have started a run, which this one then follows too.
      show(await get("/balance").catch(() => view));
      if (!view.ready) watch(view);
      fill(problem, explained(error));
    } finally {
      starting = false;
    }
  }

  function show(latest) {
    view = latest;
    run.disabled = !view.ready;
    stop.hidden = view.ready;
    outdated.hidden = !view.outdated;
    fill(problem, view.problem && h("p", view.problem));
    fill(
      status,
      !view.ready && [waiting(view.stage ?? t("balance.starting")), bar(view.share ?? 0)],
      !view.ready && h("small", t("balance.meanwhile")),
      view.state === "stopped" && h("p.soft", { role: "status" }, t("balance.stopped")),
    );
    report.setAttribute("aria-busy", !view.ready);
    if (view.report && view.report !== shown) {
      shown = view.report;
      get("/balance/report").then((outline) => fill(report, reportCards(outline)));
    }
  }

  function watch(latest) {
    show(latest);
    if (!latest.ready) keepAsking(() => get("/balance"), show);
  }

  const controls = [h(".row", run, stop), status, problem];
  const element = h(
    ".stack.balance",
    heading(t("menu.balance"), t("balance.lead")),
    h("form.card", { onsubmit }, form.element, controls),
    outdated,
    report,
  );
  const keepAsking = patient(element);
  watch(first);
  return follow(element, async () => {
    const latest = await get("/balance");
    form.update(latest.last_edit);
    if (!starting) watch(latest);
  });
}

function reportCards({ title, lede, verdict, sections }) {
  const save = button(t("balance.save"), {
    icon: "download",
    href: address("/balance/report.html"),
    download: true,
  });
  return [
    card(title, h("p.verdict", verdict), h("p.soft", lede), h(".row", save)),
    sections.map(sectionCard),
  ];
}
