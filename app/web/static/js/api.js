// The server's JSON API, which /docs describes.

import { pause } from "./dom.js";
import { API, language, t } from "./language.js";
import { awaited, compiled } from "./readiness.js";

export class Refusal extends Error {
  constructor({ error, message, detail }) {
    super(message);
    this.code = error;
    this.detail = detail;
  }
}

export const address = (path, query = {}) =>
  `${API}${path}?${new URLSearchParams({ ...query, lang: language })}`;

async function request(method, path, body, query) {
  const upload = body instanceof Blob;
  const sent = fetch(address(path, query), {
    method,
    headers: { "Content-Type": upload ? "application/octet-stream" : "application/json" },
    body: upload ? body : JSON.stringify(body),
  });
  const response = await awaited(sent).catch(() => {
    throw new Refusal({ error: "offline", message: t("offline") });
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new Refusal(answer?.error ? answer : { error: "failed", message: t("failed") });
}

export const get = (path, query) => request("GET", path, undefined, query);
export const post = (path, body = {}, query) => request("POST", path, body, query);
export const put = (path, body) => request("PUT", path, body);
export const patch = (path, body) => request("PATCH", path, body);
export const remove = (path, query) => request("DELETE", path, undefined, query);
export const upload = (path, file, query) => post(path, file, { ...query, filename: file.name });

/**
 * For slow work, which the server answers with `ready: false` until it is done. The function
 * returned asks until then and shows every answer. It gives up when it is called anew, and when
 * `element` has left the page. With `stage` it first waits until the server has compiled that.
 */
export function patient(element, stage) {
  let latest = 0;
  return async (ask, show) => {
    const mine = ++latest;
    let shown = null;
    if (stage) await compiled(stage);
    if (mine !== latest) return;
    for (let wait = 150; ; wait = Math.min(wait * 1.5, 1000)) {
      const answer = await ask();
      if (mine !== latest) return;
      if (JSON.stringify(answer) !== shown) {
        show(answer);
        wait = 100;
      }
      shown = JSON.stringify(answer);
      if (answer.ready) return;
      await pause(wait);
      if (mine !== latest || !element.isConnected) return;
    }
  };
}
