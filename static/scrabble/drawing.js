// <scrabble-board>, which draws the JSON that the `board` tag gives it. Squares are numbered row by row from 0.
//
// It draws as soon as it is put on a page, so a board that htmx swaps in is never seen empty.

import { isBlank, useFaces, valueOf } from "./tiles.js";

function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export function drawTile(face, fresh = false) {
  const classes = { tile: true, blank: face === "?" || isBlank(face), wide: face.length > 1, fresh };
  const tile = element("span", { className: Object.keys(classes).filter((name) => classes[name]).join(" ") }, face);
  tile.dataset.value = valueOf(face) || "";
  return tile;
}

class Drawing extends HTMLElement {
  connectedCallback() {
    this.data = JSON.parse(this.dataset.board);
    const { tiles, premiums, laid, marks, faces, editable } = this.data;
    useFaces(faces);
    this.cells = tiles.map((_, square) => element("td", { id: this.nameOf(square) }));
    this.table = this.#table();
    this.replaceChildren(this.table);
    if (editable) {
      Object.assign(this.table, { role: "grid", tabIndex: 0 });
      this.status = this.appendChild(element("span", { className: "unseen", role: "status" }));
    }
    this.draw(tiles, premiums, laid);
    for (const [name, squares] of Object.entries(marks)) this.mark(name, squares);
  }

  rowOf = (square) => Math.floor(square / this.data.columns.length);
  columnOf = (square) => square % this.data.columns.length;

  /** H8, which is also how a play down starts; or 8H for a play across. */
  nameOf(square, down = true) {
    const [column, row] = [this.data.columns[this.columnOf(square)], this.rowOf(square) + 1];
    return down ? `${column}${row}` : `${row}${column}`;
  }

  /** The square one step on (or back, for -1), or undefined past the edge. */
  neighbour(square, down, steps = 1) {
    const size = this.data.columns.length;
    const place = (down ? this.rowOf(square) : this.columnOf(square)) + steps;
    return place >= 0 && place < size ? square + steps * (down ? size : 1) : undefined;
  }

  /** `laid` has pairs of a square and a tile, which are drawn as a play. */
  draw(tiles, premiums, laid) {
    const fresh = new Map(laid);
    this.cells.forEach((cell, square) => {
      const face = fresh.get(square) ?? tiles[square];
      cell.dataset.premium = premiums[square];
      cell.replaceChildren(...(face ? [drawTile(face, fresh.has(square))] : []));
    });
  }

  /** Give these squares, and no others, a class. */
  mark(name, squares) {
    this.cells.forEach((cell, square) => cell.classList.toggle(name, squares.includes(square)));
  }

  #table() {
    const { columns, words } = this.data;
    const corner = element("th", {}, element("span", { className: "unseen" }, words.row));
    const head = element("tr", {}, corner, ...columns.map((column) => element("th", { scope: "col" }, column)));
    const rows = columns.map((_, row) => {
      const cells = this.cells.filter((_, square) => this.rowOf(square) === row);
      return element("tr", {}, element("th", { scope: "row" }, row + 1), ...cells);
    });
    return element("table", { className: "board", ariaLabel: words.board }, element("tbody", {}, head, ...rows));
  }
}

customElements.define("scrabble-board", Drawing);
