// What the tiles on the board would score, asked of the server as they are laid.

import { api } from "../../core/http.js";
import { capital, isBlank } from "../tiles.js";

const PAUSE = 80; // Milliseconds without a change before asking.

export class Scoring {
  #asking = new AbortController();

  /** `onTiles` hears where a written play's tiles go. */
  constructor(form, texts, onTiles) {
    Object.assign(this, { form, ...texts, onTiles });
    this.line = form.querySelector("#scored");
    this.points = form.querySelector("#play b");
  }

  stop() {
    this.#asking.abort();
  }

  /** With `quietly`, only the button shows it, and whatever the page said stays in view. */
  ask(notation, { quietly = false } = {}) {
    this.stop();
    const { signal } = (this.#asking = new AbortController());
    if (!notation || /^[-(]/.test(notation)) return this.#show();
    const { seat, number } = this.form.elements;
    const rack = seat && this.form.querySelector(`#rack-${seat.value}`).value;
    const query = new URLSearchParams({ notation, ...(seat && { seat: seat.value, rack }), ...(number && { number: number.value }) });
    const timer = setTimeout(async () => {
      const scored = await api("GET", `${this.form.dataset.api}score/?${query}`, undefined, { signal }).catch((error) => error);
      if (!signal.aborted) this.#show(scored, quietly);
    }, PAUSE);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  say(text) {
    this.line.textContent = text;
    this.line.hidden = !text;
  }

  #show(scored, quietly) {
    const { words = [], unknown_words: judged, score = "", tiles = {}, message = "" } = scored ?? {};
    // In a game with challenges, the words are not judged.
    const unknown = judged ?? [];
    // The button says what will be saved.
    if (this.points) this.points.textContent = (words.length && this.form.elements.score?.value) || score;
    this.onTiles(tiles);
    const named = (some) => some.map(capital).join(", ");
    const verdict = unknown.length ? `${named(unknown)}: ${this.unknownText}` : named(words);
    this.line.className = judged && !unknown.length ? "sound" : "muted";
    const writesBlanks = this.form.elements.notation?.value && Object.values(tiles).some(isBlank);
    const said = [verdict, score, ...(writesBlanks ? [this.blanksText] : [])].join(" · ");
    this.say(quietly ? "" : message || (words.length ? said : ""));
  }
}
