// An editor for a `Board` on which tiles go anywhere, in any order. The server says what they come to.

import { Draft } from "../draft.js";
import { asHeld, isBlank } from "../tiles.js";

export class Laying extends Draft {
  /** Without `isWhole`, a rack that is short may hold anything else too. */
  constructor(board, field, rack, { isWhole, onLack }) {
    super(board, field, rack);
    Object.assign(this, { isWhole, onLack });
  }

  skips = (square) => Boolean(this.board.tiles[square]) || this.laid.has(square);

  get knowsRack() {
    return this.isWhole || this.rack().length >= this.board.drawing.data.rackSize;
  }

  lacks(tile) {
    const lacking = this.knowsRack && !this.holds(asHeld(tile)) && (isBlank(tile) || !this.holds("?"));
    if (lacking) this.onLack(asHeld(tile));
    return lacking;
  }

  moved() {}

  /** Put down these tiles, and no others. One whose square has been taken stays on the rack. */
  layAll(tiles) {
    this.clear();
    for (const [square, tile] of tiles) if (!this.skips(square)) this.put(square, tile);
  }

  written() {
    return [...this.laid].map(([square, tile]) => `${this.board.cells[square].id}:${tile}`).join(" ");
  }
}
