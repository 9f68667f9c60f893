// An editor for a `Board` with which a player lays a play of their own. It writes the play into a text field.

import { asBlank, asHeld, capital } from "./tiles.js";

export class Draft {
  laid = new Map();
  #asked = new Map(); // For each square, the tile as it was typed, before a blank stood in for it.

  /** `rack` is a function that gives the player's tiles. The field gets an `input` event at each change. */
  constructor(board, field, rack) {
    Object.assign(this, { board, field, rack });
    field.addEventListener("input", (event) => {
      if (!event.isTrusted) return;
      this.laid.clear();
      board.draw();
    });
  }

  tileAt = (square) => this.laid.get(square) ?? "";
  skips = (square) => Boolean(this.board.tiles[square]);

  put(square, tile) {
    this.laid.delete(square);
    this.#asked.set(square, tile);
    if (tile) this.laid.set(square, this.#needsBlank(tile) ? asBlank(tile) : tile);
    this.#changed();
  }

  /** A play lies in one line, so a new square starts a new play. */
  moved() {
    if (this.laid.size) this.clear();
  }

  clear() {
    this.laid.clear();
    this.#changed();
  }

  /** Once the rack has changed, other tiles may need a blank. */
  refit() {
    const squares = [...this.laid.keys()];
    this.laid.clear();
    for (const square of squares) this.put(square, this.#asked.get(square));
  }

  /** Whether the rack has one of these that is not yet laid. */
  holds(face) {
    const count = (tiles) => tiles.filter((tile) => tile === face).length;
    return count(this.rack()) > count([...this.laid.values()].map(asHeld));
  }

  #needsBlank(tile) {
    return !this.holds(capital(tile)) && this.holds("?");
  }

  #changed() {
    this.board.draw(this.laid);
    this.field.value = this.laid.size ? this.written() : "";
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  written() {
    const { down, tiles, drawing } = this.board;
    const at = (square) => this.laid.get(square) ?? tiles[square];
    let start = Math.min(...this.laid.keys());
    while (at(drawing.neighbour(start, down, -1))) start = drawing.neighbour(start, down, -1);
    const word = [];
    for (let square = start; at(square); square = drawing.neighbour(square, down)) word.push(at(square));
    return `${drawing.nameOf(start, down)} ${word.join("")}`;
  }
}
