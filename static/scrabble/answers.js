// Keeps the board page's answers in step with its form.

const PAUSE = 350;

export class Answers {
  #timer;
  #asked; // The position that the answers on the page are for.
  #open = [];

  /** `position` is a function that gives the form's values. `shown` is called after each new answer. */
  constructor(form, position, shown) {
    Object.assign(this, { form, position, plays: form.querySelector("#plays") });
    this.#asked = this.#key();
    form.addEventListener("htmx:beforeSwap", ({ detail }) => {
      if (detail.target !== this.plays) return;
      // A new position starts with its steps closed again, so that nothing is given away.
      const same = this.#asked === this.#key();
      this.#open = same ? [...this.plays.querySelectorAll("details[open]")].map((step) => step.id) : [];
      this.#asked = this.#key();
    });
    this.plays.addEventListener("htmx:afterSwap", () => {
      for (const id of this.#open) document.getElementById(id)?.setAttribute("open", "");
      this.#setStale(false);
      shown();
    });
  }

  /** Ask once the player pauses. */
  soon() {
    this.#drop();
    this.#timer = setTimeout(() => this.now({}, { "X-Typing": "true" }), PAUSE);
  }

  now(extras = {}, headers = {}) {
    this.#drop();
    const url = `${this.form.action}?${new URLSearchParams({ ...this.position(), ...extras })}`;
    return htmx.ajax("get", url, { source: this.plays, target: this.plays, swap: "innerHTML settle:0", headers });
  }

  get stale() {
    return this.plays.classList.contains("stale");
  }

  /** An answer still on its way is for a position that has gone. */
  #drop() {
    clearTimeout(this.#timer);
    htmx.trigger(this.plays, "htmx:abort");
    this.#setStale(true);
  }

  #setStale(stale) {
    this.plays.classList.toggle("stale", stale);
    this.plays.ariaBusy = stale;
  }

  #key() {
    const { cgp, rack } = this.position();
    return `${cgp} ${rack}`;
  }
}
