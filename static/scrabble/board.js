// A <scrabble-board> brought to life: a cursor, and typing by keyboard or by the `keypad` tag.
//
// What typing means is up to `board.editor`. One that takes tiles has `tileAt(square)`, `put(square, tile)`
// with "" to erase, and perhaps `skips(square)` for tiles that stay, `lacks(tile)` and `moved()`.
// One that takes squares has `pick(square)`.

import { drawTile } from "./drawing.js";
import { asBlank, capital, isBlank } from "./tiles.js";

const ARROWS = { ArrowLeft: [false, -1], ArrowRight: [false, 1], ArrowUp: [true, -1], ArrowDown: [true, 1] };
const PREMIUM_NAMES = { d: "2L", t: "3L", D: "2W", T: "3W" };
const SECOND_TAP = 600; // Milliseconds.
const GAP = 6; // Pixels above the keypad.

export class Board {
  down = false;
  #editor = {};
  #blankNext = false;
  #start; // Where the cursor was last put.
  #clicked = false; // Whether a click put it there, with nothing typed since.
  #typed = false; // Whether a word has been started from there.
  #trail = []; // For each tile of that word: its square, the tile that was there, and where the cursor came from.
  #spelled = ""; // The keys pressed for the last tile, which may have several letters.
  #lastInView; // The lowest thing to keep above the keypad while typing.
  #waiting;

  constructor(root) {
    this.drawing = root.querySelector("scrabble-board");
    const { table, cells, data } = this.drawing;
    Object.assign(this, { table, cells, tiles: [...data.tiles], premiums: [...data.premiums] });
    this.keypad = root.querySelector(".keypad");
    this.#lastInView = root.querySelector("[data-above-keypad]") ?? table;
    this.faces = data.faces.map(({ face }) => face);
    this.cursor = this.#start = data.centre;
    this.#listen();
  }

  set editor(editor) {
    [this.#editor, this.down] = [editor, false];
    this.#place(this.cursor);
  }

  /** Draw `tiles` and `premiums`, with `laid` as a play that follows the `earlier` ones. */
  draw(laid = [], earlier = []) {
    this.drawing.draw(this.tilesWith(earlier), this.premiums, laid);
  }

  /** `laid` has pairs of a square and a tile. */
  tilesWith(laid) {
    const added = new Map(laid);
    return this.tiles.map((tile, square) => added.get(square) ?? tile);
  }

  /** Once the word that was being typed is gone, take the cursor back to where it started. */
  rewind() {
    this.#place(this.#start);
  }

  /** Go on typing where another drawing of the same board left off. */
  carryOnFrom(other) {
    [this.cursor, this.down, this.#start, this.#typed, this.#trail] = [other.cursor, other.down, other.#start, other.#typed, other.#trail];
    this.#showCursor();
  }

  /** Put down a tile, even if the one under the cursor has the same letter. Lower case is a blank. */
  lay(tile) {
    this.#blankNext ||= isBlank(tile);
    this.#type(capital(tile), { spells: false });
  }

  /** Give one square, or none, a class. */
  mark(name, square) {
    this.drawing.mark(name, [square]);
  }

  tile = drawTile;

  #listen() {
    // Focus comes with the click, not before it, so that a second click can be told from a first.
    this.table.addEventListener("mousedown", (event) => event.preventDefault());
    this.table.addEventListener("click", ({ target }) => this.#click(this.cells.indexOf(target.closest("td"))));
    this.table.addEventListener("focus", () => this.#showCursor());
    this.table.addEventListener("blur", () => this.#showCursor());
    this.table.addEventListener("keydown", (event) => {
      const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
      if (shortcut || !this.#press(event.key)) return;
      event.preventDefault();
      this.#clearKeypad();
    });
    this.keypad.addEventListener("mousedown", (event) => event.preventDefault());
    this.keypad.addEventListener("click", ({ target }) => {
      const { face, key } = target.closest("button")?.dataset ?? {};
      if (key) this.#press(key);
      if (face) this.#type(face);
      if (face || key === "Backspace") this.#clearKeypad();
    });
  }

  #click(square) {
    if (square < 0) return;
    const again = this.#clicked && square === this.cursor && document.activeElement === this.table;
    this.down = again && !this.down;
    this.#moveTo(square);
    this.#clicked = true;
    this.table.focus({ preventScroll: true });
    this.#editor.pick?.(square);
    this.#awaitSecondTap();
  }

  /** Where the keypad starts to hide the page, if it does. */
  get #keypadTop() {
    const floats = getComputedStyle(this.keypad).position === "fixed" && this.keypad.offsetHeight;
    return floats ? this.keypad.getBoundingClientRect().top : Infinity;
  }

  /** A tapped square stays under the finger. A keypad that would cover it waits, and then the page makes way. */
  #awaitSecondTap() {
    const isCovered = () => this.cells[this.cursor].getBoundingClientRect().bottom > this.#keypadTop;
    clearTimeout(this.#waiting);
    if (!this.keypad.classList.toggle("waiting", isCovered())) return;
    this.#waiting = setTimeout(() => {
      this.keypad.classList.remove("waiting");
      if (isCovered()) this.#clearKeypad();
    }, SECOND_TAP);
  }

  /** Scroll so that the keypad hides none of the board and what goes with it, or at least not the cursor. */
  #clearKeypad() {
    const [board, room] = [this.table.getBoundingClientRect(), this.#keypadTop];
    const bottom = this.#lastInView.getBoundingClientRect().bottom + GAP;
    if (board.height > room) this.cells[this.cursor].scrollIntoView({ block: "nearest" });
    else if (bottom > room) scrollBy({ top: Math.min(board.top, bottom - room) });
  }

  /** True if the key means something here. */
  #press(key) {
    const { pick } = this.#editor;
    if (key in ARROWS) this.#moveTo(this.drawing.neighbour(this.cursor, ...ARROWS[key]) ?? this.cursor);
    else if (key === "Escape") this.table.blur();
    else if (key === "Enter" || key === " ") pick ? pick(this.cursor) : this.#turn();
    else if (pick) return false;
    else if (key === "Backspace") this.#back();
    else if (key === "Delete") this.#editor.put(this.cursor, "");
    else if (key === "?") this.#blank();
    else return [...key].length === 1 && this.#spell(capital(key));
    this.#showCursor();
    return true;
  }

  #moveTo(square) {
    this.#editor.moved?.();
    this.#place(square);
  }

  #place(square) {
    this.cursor = this.#start = square;
    this.#clicked = this.#typed = false;
    [this.#trail, this.#spelled] = [[], ""];
    this.#showCursor();
  }

  #turn() {
    this.down = !this.down;
    this.#moveTo(this.cursor);
  }

  #blank() {
    const tile = this.#trail.length ? "" : this.#editor.tileAt(this.cursor);
    if (tile) this.#editor.put(this.cursor, isBlank(tile) ? capital(tile) : asBlank(tile));
    else this.#blankNext = !this.#blankNext;
  }

  #spell(letter) {
    const starting = (keys) => (this.faces.includes(keys) ? keys : this.faces.find((face) => face.startsWith(keys)));
    const continues = this.#spelled && starting(this.#spelled + letter);
    const keys = continues ? this.#spelled + letter : letter;
    if (!starting(keys)) return false;
    if (continues) {
      this.#blankNext = isBlank(this.#editor.tileAt(this.#trail.at(-1).square));
      this.#back();
    }
    if (this.#type(starting(keys))) this.#spelled = keys;
    return true;
  }

  /** A tile that stays may be spelled out or left out. False if the word has reached the edge. */
  #type(face, { spells = !this.#blankNext } = {}) {
    const from = this.cursor;
    const spelledOut = spells && this.#editor.skips?.(from) && capital(this.tiles[from]) === face;
    const square = spelledOut ? from : this.#openFrom(from);
    this.#spelled = "";
    if (square === undefined || square === this.#trail.at(-1)?.square) return false;
    const before = this.#editor.tileAt(square);
    // Typing through a blank on the way to the end of a word leaves it a blank. So does naming one from a photo.
    const keepsBlank = before === asBlank(face) || (isBlank(before) && "unnamed" in this.cells[square].dataset);
    const blank = this.#blankNext || keepsBlank;
    const tile = blank ? asBlank(face) : face;
    if (!spelledOut && this.#editor.lacks?.(tile)) return (this.#blankNext = false);
    if (!spelledOut) this.#editor.put(square, tile);
    this.#trail.push({ square, before, from });
    this.cursor = this.drawing.neighbour(square, this.down) ?? square;
    [this.#typed, this.#clicked, this.#blankNext] = [true, false, false];
    this.#showCursor();
    return true;
  }

  #openFrom(square) {
    while (square !== undefined && this.#editor.skips?.(square)) square = this.drawing.neighbour(square, this.down);
    return square;
  }

  /** In a word being typed, this takes back a letter, and leaves the tiles that were there before it. */
  #back() {
    this.#spelled = "";
    if (!this.#typed) return this.#erase();
    if (!this.#trail.length) return;
    const { square, before, from } = this.#trail.pop();
    this.cursor = from;
    this.#editor.put(square, before);
  }

  #erase() {
    if (!this.#editor.tileAt(this.cursor)) this.cursor = this.drawing.neighbour(this.cursor, this.down, -1) ?? this.cursor;
    this.#start = this.cursor;
    this.#editor.put(this.cursor, "");
  }

  #showCursor() {
    const focused = document.activeElement === this.table;
    const lineOf = this.down ? this.drawing.columnOf : this.drawing.rowOf;
    this.mark("cursor", this.cursor);
    this.cells.forEach((cell, square) => cell.classList.toggle("in-line", lineOf(square) === lineOf(this.cursor)));
    this.table.classList.toggle("typing", "put" in this.#editor);
    for (const part of [this.table, this.keypad]) part.classList.toggle("down", this.down);
    this.keypad.classList.toggle("open", focused && "put" in this.#editor && !this.keypad.hidden);
    this.keypad.querySelector("[data-key='?']").ariaPressed = this.#blankNext;
    this.drawing.status.textContent = focused ? this.#describeCursor() : "";
  }

  #describeCursor() {
    const { empty, blank, across, down } = this.drawing.data.words;
    const tile = this.cells[this.cursor].textContent;
    const holds = tile ? [isBlank(tile) && blank, capital(tile)] : [empty, PREMIUM_NAMES[this.premiums[this.cursor]]];
    return [this.cells[this.cursor].id, ...holds, this.down ? down : across].filter(Boolean).join(", ");
  }
}
