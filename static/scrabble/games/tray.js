// The rack under the board: its tiles in the player's own order, with a gap for each that is laid.

import { asHeld } from "../tiles.js";

export class Tray {
  slots = []; // Each has a `face`, its `button`, and the `square` where it lies, if any.
  selected;

  constructor(element, board, blankName) {
    Object.assign(this, { element, board, blankName });
  }

  get order() {
    return this.slots.map((slot) => slot.face);
  }

  /** Tiles that were there before keep their order, and new ones follow. */
  fill(rack, order = this.order) {
    const fresh = [...rack];
    const kept = order.flatMap((face) => (fresh.includes(face) ? fresh.splice(fresh.indexOf(face), 1) : []));
    this.slots = [...kept, ...fresh].map((face) => ({ face, button: this.#button(face) }));
    this.selected = undefined;
    this.#arrange();
  }

  slotOf = (element) => this.slots.find((slot) => slot.button.contains(element));
  slotAt = (square) => this.slots.find((slot) => slot.square === square);

  select(slot) {
    this.selected = slot;
    for (const each of this.slots) each.button.ariaPressed = each === slot;
  }

  /** Leave a gap for each tile laid. Of two alike, the one that is selected goes. */
  follow(laid) {
    for (const slot of this.slots) if (asHeld(laid.get(slot.square) ?? "") !== slot.face) slot.square = undefined;
    for (const [square, tile] of laid) {
      const free = [this.selected, ...this.slots].find((slot) => slot?.face === asHeld(tile) && slot.square === undefined);
      if (free && !this.slotAt(square)) free.square = square;
    }
    for (const slot of this.slots) slot.button.disabled = slot.square !== undefined;
  }

  shuffle() {
    this.slots = this.slots.map((slot) => [Math.random(), slot]).sort(([a], [b]) => a - b).map(([, slot]) => slot);
    this.#arrange();
  }

  /** To the place that is under this point of the screen. */
  move(slot, x) {
    const others = this.slots.filter((other) => other !== slot);
    const middle = ({ button }) => button.getBoundingClientRect().left + button.offsetWidth / 2;
    this.slots = others.toSpliced(others.filter((other) => middle(other) < x).length, 0, slot);
    this.#arrange();
  }

  #arrange() {
    this.element.replaceChildren(...this.slots.map((slot) => slot.button));
  }

  #button(face) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "key" });
    button.ariaLabel = face === "?" ? this.blankName : face;
    button.append(this.board.tile(face));
    return button;
  }
}
