// The board page's look ahead. A guest's comes with the answers; a player's is a job, whose table htmx draws again and again.

export class Ahead {
  #asked = false;

  /** `redrawn` follows each new table. */
  constructor(form, answers, redrawn) {
    Object.assign(this, { answers, section: form.querySelector("#look-ahead") });

    // The answer to an edit would replace the new table, so it goes first.
    this.section.addEventListener("htmx:confirm", async (event) => {
      if (event.target.id !== "start-ahead" || answers.plays.ariaBusy !== "true") return;
      event.preventDefault();
      if (await answers.now({ typing: true })) event.detail.elt.click();
    });

    this.section.addEventListener("htmx:beforeRequest", (event) => {
      // An edit is on its way, and its answer will replace this table.
      const isPoll = event.detail.requestConfig.verb === "get";
      if (isPoll && answers.plays.ariaBusy === "true") event.preventDefault();
      this.#asked ||= event.target.id === "start-ahead";
    });

    this.section.addEventListener("htmx:afterSettle", () => {
      redrawn();
      if (this.#asked) this.#show();
    });

    // A table that is still on its way is for the position as it was.
    form.addEventListener("answers:dropped", () => htmx.trigger(this.section, "htmx:abort"));
  }

  async glance() {
    const button = document.getElementById("start-ahead");
    button.ariaBusy = true;
    if (await this.answers.now({ ahead: 1 })) this.#show();
    button.ariaBusy = false;
  }

  /** Bring the answer into view, once there is one. */
  #show() {
    const answer = this.section.querySelector("#ahead :is(.outlook, .notice)");
    this.#asked = !answer;
    const last = this.section.querySelector("#ahead tbody tr") ?? answer ?? document.getElementById("ahead");
    last.scrollIntoView({ block: "nearest" });
  }
}
