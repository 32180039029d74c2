// The GM's side of the players' phones: the button, its dialog, and keeping up with their moves.

import { address, get, post, put, remove } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { t } from "../language.js";
import { badge, button, field, select } from "../parts/controls.js";
import { dialog, explained } from "../parts/dialogs.js";

const MOVES_MILLISECONDS = 300;
const PRESENCE_MILLISECONDS = 1500;

/** For a fight's bar. While the phones show that fight, the screen follows what they do. */
export function sharingTools(session) {
  const { id } = session.fight;
  const element = h(".row.sharing-tools");
  let state = null;

  function adopt(latest) {
    const changed = latest?.on !== state?.on || latest?.fight !== state?.fight;
    state = latest;
    if (!changed && element.firstChild) return;
    const shown = Boolean(state?.on && state.fight === id);
    const open = () => sharingDialog(id, adopt);
    const show = () => put("/share/fight", { fight: id }).then(adopt);
    fill(
      element,
      state?.on && !shown && button(t("share.show"), { icon: "eye", class: "primary", onclick: show }),
      button(t("share"), { icon: "phone", class: shown ? "live" : "", onclick: open }),
    );
  }

  // If the server is away, the GM's next action will say so.
  const look = () => get("/share").then(adopt, () => {});
  const onfocus = () => (element.isConnected ? look() : removeEventListener("focus", onfocus));

  async function follow() {
    for (await look(); ; ) {
      await pause(MOVES_MILLISECONDS);
      if (!session.screen.element.isConnected) return;
      if (!state?.on || state.fight !== id || session.busy || document.hidden) continue;
      await get(`/fights/${id}/players`, { seen: session.fight.revision })
        .then((news) => news && session.refresh())
        .catch(() => {});
    }
  }

  addEventListener("focus", onfocus);
  adopt(null);
  follow();
  return element;
}

/** `fight` is the one on the GM's screen, if any. */
export async function sharingDialog(fight = null, onchange = () => {}) {
  const [body, problem] = [h(".stack.sharing"), h(".problem", { role: "alert" })];
  let [state, changes] = [null, 0];

  function show(latest) {
    if (JSON.stringify(latest) === JSON.stringify(state)) return;
    state = latest;
    onchange(state);
    fill(body, state.on ? whileOn(state, fight, change) : whileOff(state, fight, change));
  }

  async function change(request) {
    changes++;
    fill(problem);
    try {
      show(await request());
      return state;
    } catch (error) {
      fill(problem, explained(error));
    }
  }

  show(await get("/share"));
  const box = dialog(t("share.title"), [body, problem]);
  (async () => {
    for (await pause(PRESENCE_MILLISECONDS); box.open; await pause(PRESENCE_MILLISECONDS)) {
      const before = changes;
      const latest = await get("/share").catch(() => null);
      if (latest && before === changes) show(latest);
    }
  })();
}

function whileOff({ hosts }, fight, change) {
  let [host] = hosts;
  const start = async () => {
    const state = await put("/share", { on: true, host });
    return fight ? put("/share/fight", { fight }) : state;
  };
  const choices = hosts.map((one) => [one, one]);
  return [
    h("p", t("share.lead")),
    h("p.banner", t("share.warning")),
    hosts.length > 1 &&
      field(
        t("share.host"),
        select(choices, host, (chosen) => (host = chosen)),
      ),
    button(t("share.start"), { class: "primary", onclick: () => change(start) }),
  ];
}

function whileOn(state, fight, change) {
  const { host, party, unclaimed, players, damage } = state;
  const here = fight !== null && state.fight === fight;
  const showing = !state.fight ? "none" : here ? "this" : fight ? "other" : "some";
  const display = (fight) => () => change(() => put("/share/fight", { fight }));
  const rows = Object.entries(party).map(([row, name]) => [Number(row), name]);
  const invite = ([row, name]) => {
    const onclick = async () => {
      const invited = await change(() => post("/share/players", { row }));
      if (invited) showLink(invited.players.at(-1));
    };
    return unclaimed.includes(row) && button(t("share.invite", { name }), { icon: "add", onclick });
  };
  const stop = () => change(() => put("/share", { on: false }));
  return [
    h("p", t("share.on", { host }), " ", h("span.soft", t("share.warning"))),
    damage && h(".banner.bad", h("div", h("strong", t("share.damaged")), explained(damage))),
    h(
      ".row.spread",
      h("strong", t(`share.${showing}`)),
      fight && !here && button(t("share.show"), { class: "primary", onclick: display(fight) }),
      state.fight && button(t("share.hide"), { onclick: display(null) }),
    ),
    players.map((player) => playerLine(player, rows, change)),
    h(".row", rows.map(invite)),
    !rows.length && (here || !fight) && h("p.soft", t(here ? "share.no_party" : "share.how")),
    h(".row", button(t("share.stop"), { onclick: stop })),
  ];
}

function playerLine(player, rows, change) {
  const { id, name, row, present } = player;
  const path = `/share/players/${id}`;
  const seat = (row) => change(() => put(path, { row }));
  const tool = (label, onclick) => button(t(label), { "data-keep": `${label} ${id}`, onclick });
  const sure = (label, submit) =>
    tool(label, () => {
      dialog(t(label), h("p", t(`${label}.sure`, { name })), { submit, label: t(label), cancel: true });
    });
  const renew = async () => {
    const state = await change(() => post(`${path}/key`));
    if (state) showLink(state.players.find((one) => one.id === id));
  };
  const choices = [...rows, [null, t("share.watches")]];
  const names = { "aria-label": `${t("share.plays")}: ${name}`, "data-keep": `row ${id}` };
  return h(
    "section.player",
    h(
      ".row.spread",
      h(".row", h("strong", name), badge(t(present ? "share.present" : "share.absent"), present ? "good" : "")),
      rows.length > 0 && select(choices, row, seat, names),
    ),
    h(
      ".row",
      tool("share.code", () => showLink(player)),
      sure("share.renew", renew),
      sure("share.revoke", () => change(() => remove(path))),
    ),
  );
}

// One at a time, so that nobody scans a neighbour's.
function showLink({ id, name, link }) {
  const onfocus = () => text.select();
  const text = h("input", { value: link, readonly: true, onfocus });
  const onclick = async ({ currentTarget }) => {
    text.select();
    await navigator.clipboard.writeText(link);
    fill(currentTarget, t("share.copied"));
  };
  // A browser shows a picture that it has already without asking, even after a new link.
  const src = address(`/share/players/${id}/code`, { drawn: Date.now() });
  dialog(name, [
    h("img.qr", { src, alt: t("share.code.of", { name }) }),
    h("p.soft", t("share.private", { name })),
    field(t("share.link", { name }), text),
    h(".row", button(t("share.copy"), { onclick })),
  ]);
}
