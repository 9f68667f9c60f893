// The ways in which a tile goes between rack and board: dragged, tapped after a square, or tapped before one.

import { asBlank, capital } from "../tiles.js";
import { allowDragging } from "./dragging.js";

export class Hand {
  // Whoever picks a tile before its square is not helped by a cursor.
  #tileFirst = false;

  constructor(form, board, tray, laying) {
    Object.assign(this, { board, tray, laying, naming: form.querySelector("#naming") });
    // The board keeps the focus, and so its cursor.
    tray.element.addEventListener("mousedown", (event) => event.preventDefault());
    tray.element.addEventListener("click", ({ target }) => this.#tapTile(tray.slotOf(target)));
    board.table.addEventListener("click", (event) => this.#tapSquare(event), { capture: true });
    allowDragging(form, (target) => this.#lift(target));
    this.#listenForNames();
  }

  #squareOf(element) {
    const square = this.board.cells.indexOf(element?.closest("td"));
    return square < 0 ? undefined : square;
  }

  async #tapTile(slot) {
    if (!slot) return;
    if (document.activeElement !== this.board.table) return this.tray.select(slot === this.tray.selected ? undefined : slot);
    const tile = await this.#named(slot.face);
    this.tray.select(slot);
    if (tile) this.board.lay(tile);
    this.tray.select();
  }

  #tapSquare(event) {
    const [square, slot] = [this.#squareOf(event.target), this.tray.selected];
    if (square === undefined) return;
    const wasLaid = this.laying.laid.has(square);
    if (wasLaid) this.laying.put(square, "");
    if (slot) this.#place(slot.face, square, slot);
    if (slot || (wasLaid && this.#tileFirst)) event.stopPropagation();
    else this.#tileFirst = false;
  }

  async #place(face, square, slot) {
    if (this.laying.skips(square)) return;
    const tile = await this.#named(face);
    this.#tileFirst = true;
    this.tray.select(slot);
    if (tile) this.laying.put(square, tile);
    this.tray.select();
  }

  #lift(target) {
    const from = this.#squareOf(target);
    const slot = this.tray.slotOf(target) ?? (from === undefined ? undefined : this.tray.slotAt(from));
    const face = from === undefined ? slot?.square === undefined && slot?.face : this.laying.laid.get(from);
    if (!face) return undefined;
    const drop = (element, x) => {
      const to = this.#squareOf(element);
      if (to !== undefined && this.laying.skips(to)) return;
      if (from !== undefined) this.laying.put(from, "");
      if (to !== undefined) this.#place(face, to, slot);
      else if (slot && this.tray.element.contains(element)) this.tray.move(slot, x);
      this.tray.element.dispatchEvent(new Event("arranged", { bubbles: true }));
    };
    const tile = (from === undefined ? slot.button : this.board.cells[from]).firstChild;
    return { tile, drop, over: (element) => this.board.mark("aimed", this.#squareOf(element)) };
  }

  /** The tile as it will lie. For a blank that means asking, and the answer may be nothing. */
  async #named(face) {
    if (face !== "?") return face;
    this.naming.returnValue = "";
    this.naming.showModal();
    await new Promise((resolve) => this.naming.addEventListener("close", resolve, { once: true }));
    return asBlank(this.naming.returnValue);
  }

  #listenForNames() {
    const { naming, board } = this;
    naming.addEventListener("click", ({ target }) => target.matches("button") && naming.close(target.value));
    naming.addEventListener("keydown", (event) => {
      if (!board.faces.includes(capital(event.key))) return;
      event.preventDefault();
      naming.close(capital(event.key));
    });
  }
}
