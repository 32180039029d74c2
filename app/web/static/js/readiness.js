// The very first start compiles in the background. While the page waits for that, it says so.

import { h, pause } from "./dom.js";
import { API, t } from "./language.js";

const POLL = 400;
const SLOW = 500;

// The server's stages that are still to be compiled; null until it has been asked. A player's
// link has no such route.
let pending = API === "/api" ? null : [];
let asking = null;
let waiters = 0;
const status = h(".notice.compiling", h("p.waiting"));

function look() {
  asking ??= fetch("/api/readiness")
    .then((response) => response.json())
    // If the server is away, the request that waits will say so.
    .catch(() => ({}))
    .then((answer) => {
      [pending, asking] = [answer.pending ?? [], null];
      show();
    });
  return asking;
}

function show() {
  if (!waiters || !pending?.length) return status.remove();
  const text = t("compiling", { what: t(`compiling.${pending[0]}`) });
  if (status.textContent !== text) status.firstChild.textContent = text;
  if (!status.isConnected) document.getElementById("notices").append(status);
}

async function watch(isOver) {
  waiters++;
  while (!isOver()) {
    await look();
    if (!isOver()) await pause(POLL);
  }
  waiters--;
  show();
}

/** Wait until the server has compiled one of its stages. */
export async function compiled(stage) {
  await watch(() => pending !== null && !pending.includes(stage));
}

/** Give `request` back. If it is slow while something compiles, say what. */
export function awaited(request) {
  let settled = false;
  const timer = setTimeout(() => watch(() => settled || pending?.length === 0), SLOW);
  return request.finally(() => {
    settled = true;
    clearTimeout(timer);
  });
}
