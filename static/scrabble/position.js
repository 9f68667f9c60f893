// The position on the board page: a board and some fields, as plain data.
//
// They are sent with the `cgp` that they are edits of. Only the server reads that, for what the page does not show.

export class Position {
  constructor(form, board, cgp) {
    Object.assign(this, { form, board, cgp, fields: form.elements });
    this.usualPremiums = form.dataset.usualPremiums;
    this.scoreBoxes = [this.fields.own_score, this.fields.other_score];
    this.boxes = [this.fields.rack, this.fields.other_rack, ...this.scoreBoxes];
    // What the board was drawn for. The menus say otherwise only while another page is on its way.
    const drawnFor = (menu) => (menu.querySelector("[selected]") ?? menu.options[0]).value;
    this.rules = { ruleset: drawnFor(this.fields.ruleset), dictionary: drawnFor(this.fields.dictionary) };
    this.fillFields();
  }

  /** Null for the game's usual squares, so that a step taken under another game does not bring that one's back. */
  get #ownPremiums() {
    return this.board.premiums.join("") === this.usualPremiums ? null : [...this.board.premiums];
  }

  /** What the server is asked with. */
  values = () => {
    const filled = [...new FormData(this.form)].filter(([name, value]) => value && !["mode", "first"].includes(name));
    return { ...Object.fromEntries(filled), ...this.rules, cgp: this.cgp };
  };

  snapshot = () => ({
    cgp: this.cgp,
    tiles: [...this.board.tiles],
    premiums: this.#ownPremiums,
    rack: this.fields.rack.value,
    otherRack: this.fields.other_rack.value,
    scores: this.scoreBoxes.map((box) => box.value),
    theirTurn: Boolean(this.fields.their_turn.value),
  });

  /** To a snapshot. Whatever it leaves out is emptied. */
  restore({ cgp = "", tiles, premiums, rack = "", otherRack = "", scores = [], theirTurn }) {
    const { board, fields } = this;
    this.cgp = cgp;
    board.tiles = tiles ?? board.tiles.map(() => "");
    board.premiums = premiums ?? [...this.usualPremiums];
    fields.rack.value = rack;
    fields.other_rack.value = otherRack;
    this.scoreBoxes.forEach((box, seat) => (box.value = scores[seat] ?? ""));
    fields.their_turn.value = theirTurn ? "on" : "";
  }

  /** On the opponent's turn, what is typed on the board is their play. */
  put(square, tile) {
    this.board.tiles[square] = tile;
    if (this.fields.their_turn.value) this.fields.their_turn.value = this.fields.other_rack.value = "";
  }

  /** Call after the board has changed. */
  fillFields() {
    this.fields.tiles.value = this.board.tiles.join(",");
    this.fields.premiums.value = this.#ownPremiums?.join("") ?? "";
  }
}
