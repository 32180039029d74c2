// Follows the table. The server holds each request until something changes.

import { address, Refusal } from "../api.js";

const RETRY_MILLISECONDS = 1500;
// Longer than the server ever holds a request: past this, the connection has died in silence.
const SILENCE_MILLISECONDS = 22_000;

export class Watch extends EventTarget {
  /** As last seen, with the whole log. */
  table = null;
  /** Why it may be out of date. */
  trouble = null;
  #attempt = null;
  #afresh = true;

  constructor(onchange) {
    super();
    this.addEventListener("change", onchange);
    // A phone that has slept may hold a connection that is long dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.again());
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.again());
    this.#follow();
  }

  /** Drop the request that is waiting, and ask for everything at once. */
  again() {
    this.#afresh = true;
    this.#attempt?.abort("again");
  }

  async #follow() {
    while (this.trouble?.code !== "no_seat") {
      const attempt = (this.#attempt = new AbortController());
      const timer = setTimeout(() => attempt.abort(), SILENCE_MILLISECONDS);
      try {
        await this.#ask(attempt.signal);
        this.trouble = null;
      } catch (error) {
        if (attempt.signal.reason === "again") continue;
        this.trouble = error instanceof Refusal ? error : { code: "offline" };
        if (this.trouble.code === "no_seat") this.table = null;
        this.#afresh = true;
      } finally {
        clearTimeout(timer);
      }
      this.dispatchEvent(new Event("change"));
      if (this.trouble) await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
    }
  }

  async #ask(signal) {
    const known = this.#afresh ? null : this.table;
    this.#afresh = false;
    const query = { seen: known?.tag ?? "", bookmark: known?.fight?.bookmark ?? "" };
    const response = await fetch(address("/table", query), { signal, cache: "no-store" });
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer);
    if (answer.tag === known?.tag) return;
    const { fight } = answer;
    if (fight?.log_from) fight.log = [...known.fight.log.slice(0, fight.log_from), ...fight.log];
    this.table = answer;
  }
}
