// One saved fight on the screen: it sends changes one at a time, and plays back what they led to.

import { get, post } from "../api.js";
import { recall } from "../preferences.js";

export const PACES = { slow: 1500, normal: 750, instant: 0 };

export class Session {
  /** The kinds of offer that the GM has seen and run the NPCs past. */
  #passedOver = new Set();

  /** `screen` has `showFrame(moment, steps)`, `show()` and an `element`. */
  constructor(fight, screen) {
    Object.assign(this, {
      fight,
      screen,
      busy: false,
      running: false,
      finishing: false,
      advice: null,
    });
    this.hurry = () => {};
  }

  get hint() {
    return this.advice?.grade === null ? this.advice : null;
  }

  get atTable() {
    return this.fight.mode === "table";
  }

  /** Send a change. While one is under way, a second click or key does nothing. */
  async send(route, body = {}) {
    if (this.busy) return;
    this.busy = true;
    const { promise, resolve } = Promise.withResolvers();
    this.finished = promise;
    this.screen.element.setAttribute("aria-busy", true);
    try {
      await this.#change(route, body);
      while (
        this.finishing &&
        this.fight.moment.mover !== null &&
        this.screen.element.isConnected
      ) {
        this.screen.showFrame(this.fight.moment, this.fight.log.length);
        await this.#change("finish", { rounds: 1 });
      }
      while (this.#autopilotGoesOn) {
        await this.#linger();
        if (this.#autopilotGoesOn) await this.#change("autopilot", {});
      }
    } catch (error) {
      if (error.code === "stale") this.#adopt(await get(`/fights/${this.fight.id}`));
      throw error;
    } finally {
      this.busy = this.running = this.finishing = false;
      this.screen.show();
      resolve();
    }
  }

  /** Send a change that must not be dropped, such as a ruling: the autopilot stops for it. */
  async interrupt(route, body) {
    while (this.busy) await this.#idle();
    return this.send(route, body);
  }

  async #idle() {
    while (this.busy) {
      this.stop();
      await this.finished;
    }
  }

  /** Let the autopilot play until a person is needed, or until `stop`. */
  run() {
    this.running = true;
    this.#passedOver.add(this.fight.offer?.kind);
    return this.send("autopilot");
  }

  /** Let it play for everyone. A request for each round leaves room to stop. */
  async finish() {
    await this.#idle();
    this.finishing = true;
    return this.send("finish", { rounds: 1 });
  }

  stop() {
    this.running = this.finishing = false;
    this.hurry();
  }

  /** Catch up with whatever another tab has done. */
  async refresh() {
    const latest = await get(`/fights/${this.fight.id}`);
    if (this.busy || latest.revision <= this.fight.revision) return;
    this.#adopt(latest);
    this.screen.show();
  }

  #adopt(fight) {
    Object.assign(this, { fight, advice: null, heldBack: null });
  }

  get #autopilotGoesOn() {
    const wanted = this.running || !this.atTable;
    const { autopilot_decides, ambush, offer } = this.fight;
    const asks = ambush !== null || (offer && !this.#passedOver.has(offer.kind));
    return wanted && autopilot_decides && !asks && this.screen.element.isConnected;
  }

  async #change(route, body) {
    const { id, revision, log: known, marks } = this.fight;
    const reply = await post(`/fights/${id}/${route}`, { ...body, revision, brief: true });
    const kept = Object.entries(marks).filter(([at]) => at < reply.log_from);
    this.fight = {
      ...reply,
      log: [...known.slice(0, reply.log_from), ...reply.log],
      marks: { ...Object.fromEntries(kept), ...reply.marks },
    };
    const { frames, log, advice, rethink } = this.fight;
    // The verdict on a move stays up through the opponent's reply. A hint is for one moment only.
    if (advice || route === "move" || !this.advice?.grade) this.advice = advice;
    this.heldBack = rethink ? body : null;
    if (route === "redo") return;
    for (const [at, moment] of frames.entries()) {
      if (at > 0) await this.#linger();
      this.screen.showFrame(moment, log.length - frames.length + at + 1);
    }
  }

  #linger() {
    return new Promise((done) => {
      this.hurry = done;
      setTimeout(done, PACES[recall("pace", "normal")]);
    });
  }
}
