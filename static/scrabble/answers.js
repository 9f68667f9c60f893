// Keeps the board page's answers, and its address, in step with its form.

import { send, showRefusal } from "../core/http.js";
import { withdraw } from "../core/prompts.js";

const PAUSE = 350;

export class Answers {
  #timer;
  #request = new AbortController();
  #answered; // The position that the answers on the page are for.

  /** `position` is a function that gives the form's values. `shown` follows each answer, and `moved` each new address. */
  constructor(form, position, { shown, moved }) {
    Object.assign(this, { form, position, shown, moved, plays: form.querySelector("#plays") });
    this.#answered = this.#key();
  }

  /** Ask once the player pauses. What is asked on the way is not kept in their history. */
  soon() {
    this.drop();
    this.#timer = setTimeout(() => this.now({ typing: true }), PAUSE);
  }

  /** Resolves to whether an answer came. */
  async now(extras = {}) {
    this.drop();
    const answer = await this.#ask({ ...this.position(), ...extras });
    if (!answer) return false;
    this.#setAddress(answer.address);
    this.#show(answer.html);
    return true;
  }

  /** Resolves to the `address` of another position, or to the `refusal` of its board; or else to neither. */
  async check(values) {
    this.drop();
    const answer = await this.#ask(values);
    if (!answer) return {};
    const refusal = new DOMParser().parseFromString(answer.html, "text/html").querySelector("#refusal ul");
    return refusal ? { refusal } : { address: answer.address };
  }

  /** Resolves to null if the site refuses, or if the position has changed meanwhile. */
  async #ask(values) {
    const { signal } = this.#request;
    const reply = await send(this.#addressOf(values), { signal, cache: "no-store", headers: { "HX-Request": "true" } }).catch(() => null);
    if (reply && !reply.ok) await showRefusal(this, reply);
    const html = reply?.ok && (await reply.text().catch(() => null));
    return html && !signal.aborted ? { html, address: reply.headers.get("HX-Replace-Url") } : null;
  }

  #addressOf(values) {
    return `${this.form.action}?${new URLSearchParams(values)}`;
  }

  #setAddress(address) {
    history.replaceState(null, "", address);
    this.moved();
  }

  #show(html) {
    // A new position starts with its steps closed again, so that nothing is given away.
    const open = this.#answered === this.#key() ? [...this.plays.querySelectorAll("details[open]")] : [];
    // Fewer plays must not shorten the page, or it would scroll under the finger.
    const { top, height } = this.form.getBoundingClientRect();
    this.form.style.minHeight = `${Math.min(height, innerHeight - top)}px`;
    htmx.swap(this.plays, html, { swapStyle: "innerHTML", settleDelay: 0 });
    for (const { id } of open) document.getElementById(id)?.setAttribute("open", "");
    [this.#answered, this.plays.ariaBusy] = [this.#key(), false];
    this.shown();
  }

  /** The address, the plays on the page and any answer still on its way are for a position that has gone. */
  drop() {
    clearTimeout(this.#timer);
    this.#request.abort();
    withdraw(this);
    [this.#request, this.plays.ariaBusy] = [new AbortController(), true];
    for (const button of this.form.querySelectorAll("[data-play]")) button.disabled = true;
    this.#setAddress(this.#addressOf(this.position()));
    this.form.dispatchEvent(new Event("answers:dropped"));
  }

  #key() {
    const { tiles, rack, their_turn: theirTurn } = this.position();
    return [tiles, rack, theirTurn].join(" ");
  }
}
