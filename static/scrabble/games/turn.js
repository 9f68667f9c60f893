// The form on which a turn is made. htmx swaps it for a new one after each write.

import { api } from "../../core/http.js";
import { Board } from "../board.js";
import { Hand } from "./hand.js";
import { Laying } from "./laying.js";
import { Scoring } from "./scoring.js";
import { Tray } from "./tray.js";

const revision = () => document.getElementById("revision");

export class Turn {
  #swappedOut = new AbortController();
  #reading = Promise.resolve();
  #ownScoreFor; // The play that a score which came with the page belongs to.

  constructor(form) {
    const fields = form.elements;
    const [blankName, unknownText, lackText, blanksText] = form.dataset.words.split("|");
    const board = new Board(form);
    const isMatch = !fields.seat;
    const onLack = (face) => this.scoring.say(`${lackText} ${face === "?" ? blankName : face}.`);
    const { laid, racks, seat, moment } = JSON.parse(form.dataset.start);
    Object.assign(this, { form, fields, board, racks, moment, ownSeat: seat, rackFields: [...form.querySelectorAll("[name=rack]")] });
    this.laying = board.editor = new Laying(board, fields.tiles, () => this.rack, { isWhole: isMatch, onLack });
    this.tray = new Tray(form.querySelector(".tray"), board, blankName);
    this.scoring = new Scoring(form, { unknownText, blanksText }, (tiles) => this.#showWritten(tiles));
    this.hand = new Hand(form, board, this.tray, this.laying);
    this.#resume(laid);
    this.#listen();
  }

  get seat() {
    return Number(this.fields.seat?.value ?? this.ownSeat);
  }

  get rack() {
    return this.racks[this.seat];
  }

  get #notation() {
    return this.fields.tiles.value || (this.fields.notation?.value.trim() ?? "");
  }

  #resume(laid) {
    const last = JSON.parse(sessionStorage.getItem(this.form.dataset.api)) ?? {};
    this.#showRack(last.order);
    this.laying.layAll(laid);
    if (this.fields.number && !this.form.querySelector(".errorlist")) this.#ownScoreFor = this.#notation;
    if (last.moment === this.moment) this.laying.layAll(last.laid);
    this.#changed({ quietly: Boolean(this.form.querySelector("#news :is(.errorlist, [data-square], [data-behind], a)")) });
    const ringed = this.form.querySelector("[data-square]")?.dataset.square;
    if (ringed) this.board.mark("ringed", Number(ringed));
  }

  #remember() {
    const now = { moment: this.moment, laid: [...this.laying.laid], order: this.tray.order };
    sessionStorage.setItem(this.form.dataset.api, JSON.stringify(now));
  }

  #showRack(order) {
    this.tray.fill(this.laying.knowsRack ? this.rack : [], order);
    this.tray.follow(this.laying.laid);
    this.board.keypad.hidden = this.laying.knowsRack;
  }

  #changed(options) {
    const { play, recall, shuffle } = this.fields;
    this.tray.follow(this.laying.laid);
    if (this.#ownScoreFor !== undefined && this.#ownScoreFor !== this.#notation) [this.fields.score.value, this.#ownScoreFor] = ["", undefined];
    if (play) play.disabled = !this.#notation;
    recall.hidden = !this.laying.laid.size;
    if (shuffle) shuffle.hidden = !recall.hidden;
    this.scoring.ask(this.#notation, options);
    this.#remember();
  }

  #showWritten(tiles) {
    const squareOf = (name) => this.board.cells.findIndex((cell) => cell.id === name);
    if (!this.laying.laid.size) this.board.draw(Object.entries(tiles).map(([name, tile]) => [squareOf(name), tile]));
  }

  #edited(field) {
    const { tiles, notation } = this.fields;
    // A play is laid or written, and whichever is newer counts.
    if (field === notation && this.laying.laid.size) this.laying.clear();
    if (field === tiles && tiles.value && notation) notation.value = "";
    if (field.name === "score") this.#ownScoreFor = undefined;
    if (field.name === "rack") this.#reading = this.#reading.then(() => this.#readRack(field));
    if (field.name === "seat") this.#showRack();
    if (["seat", "tiles", "notation", "score"].includes(field.name)) this.#changed();
  }

  async #readRack(field) {
    const query = new URLSearchParams({ rack: field.value });
    const { tiles = [] } = await api("GET", `${this.form.dataset.api}tiles/?${query}`).catch(() => ({}));
    this.racks[this.rackFields.indexOf(field)] = tiles;
    this.#showRack();
    if (this.#notation && this.form.isConnected) this.#changed();
  }

  /** A rack is kept as soon as it is typed. It also goes with the turn, which is where a slip is reported. */
  async #keepRacks() {
    if (this.fields.number) return;
    const asked = () => ({ revision: Number(revision().value), racks: this.rackFields.map((field) => field.value) });
    // That raises the revision, which the next write must name.
    const onReply = (game) => (revision().value = game.revision);
    const { signal } = this.#swappedOut;
    await api("PATCH", this.form.dataset.api, asked, { onReply, signal }).catch((error) => this.scoring.say(error.message));
  }

  #listen() {
    const { form, board, laying, tray } = this;
    const actions = {
      shuffle() {
        tray.shuffle();
        form.dispatchEvent(new Event("arranged"));
      },
      recall() {
        laying.clear();
        board.rewind();
      },
      show: (button) => laying.layAll(JSON.parse(button.dataset.laid)),
    };
    form.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-do]");
      if (button) actions[button.dataset.do](button);
    });
    form.addEventListener("input", ({ target }) => this.#edited(target));
    form.addEventListener("change", ({ target }) => target.name === "rack" && this.#keepRacks());
    form.addEventListener("htmx:beforeCleanupElement", () => this.#swappedOut.abort());
    form.addEventListener("arranged", () => this.#remember());
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("keydown", (event) => this.#enter(event), { capture: true });
    // A button that moved under the finger, as the keypad went away, would miss its tap.
    form.querySelector(".controls").addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
    form.querySelector("#best-plays")?.addEventListener("click", (event) => this.#openBoard(event));
  }

  /** On the board, Enter turns the cursor until a tile is down, and then plays. */
  #enter(event) {
    const { target, key } = event;
    const sends = target === this.board.table ? this.laying.laid.size : ["notation", "score", "swap"].includes(target.id);
    if (key !== "Enter" || !sends) return;
    event.preventDefault();
    event.stopPropagation();
    this.form.querySelector(target.id === "swap" ? "[value=swap]" : "#play")?.click();
  }

  /** Not before a rack that has just been typed is kept. */
  async #openBoard(event) {
    event.preventDefault();
    await this.#keepRacks();
    location.assign(event.target.href);
  }
}
