// Keeps the board page's answers, and its address, in step with its form.

const PAUSE = 350;

export class Answers {
  #timer;
  #request = new AbortController();
  #answered; // The position that the answers on the page are for.

  /** `position` is a function that gives the form's values. `shown` is called after each new answer. */
  constructor(form, position, shown) {
    Object.assign(this, { form, position, shown, plays: form.querySelector("#plays") });
    this.#answered = this.#key();
  }

  /** Ask once the player pauses. What is asked on the way is not kept in their history. */
  soon() {
    this.#drop();
    this.#timer = setTimeout(() => this.now({ typing: true }), PAUSE);
  }

  /** Resolves to whether an answer came. */
  async now(extras = {}) {
    this.#drop();
    const { signal } = this.#request;
    const url = `${this.form.action}?${new URLSearchParams({ ...this.position(), ...extras })}`;
    const reply = await fetch(url, { signal, cache: "no-store", headers: { "HX-Request": "true" } }).catch(() => null);
    const html = reply?.ok && (await reply.text().catch(() => null));
    if (signal.aborted) return false;
    document.getElementById("trouble").hidden = Boolean(html);
    history.replaceState(null, "", html ? reply.headers.get("HX-Replace-Url") : url);
    if (html) this.#show(html);
    return Boolean(html);
  }

  #show(html) {
    // A new position starts with its steps closed again, so that nothing is given away.
    const open = this.#answered === this.#key() ? [...this.plays.querySelectorAll("details[open]")] : [];
    htmx.swap(this.plays, html, { swapStyle: "innerHTML", settleDelay: 0 });
    for (const { id } of open) document.getElementById(id)?.setAttribute("open", "");
    [this.#answered, this.plays.ariaBusy] = [this.#key(), false];
    this.shown();
  }

  /** The plays on the page, and any answer still on its way, are for a position that has gone. */
  #drop() {
    clearTimeout(this.#timer);
    this.#request.abort();
    [this.#request, this.plays.ariaBusy] = [new AbortController(), true];
    for (const button of this.form.querySelectorAll("[data-play]")) button.disabled = true;
  }

  #key() {
    const { cgp, rack } = this.position();
    return `${cgp} ${rack}`;
  }
}
