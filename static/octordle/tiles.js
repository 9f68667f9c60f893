// Reading and setting the colours of the tiles on a sheet of boards.

const STYLES = ["absent", "wrong-place", "right-place"];
const KEYS = { b: 0, x: 0, ".": 0, "-": 0, 0: 0, y: 1, 1: 1, g: 2, 2: 2 };

export const GREEN = 2;
export const all = (root, selector) => [...root.querySelectorAll(selector)];
export const colourOf = (tile) => STYLES.findIndex((style) => tile.classList.contains(style));
export const colourFor = (key) => KEYS[key.toLowerCase()];
export const isSolved = (row) => [...row.children].every((tile) => colourOf(tile) === GREEN);

export function paint(tile, colour) {
  const names = tile.closest("[data-names]").dataset.names.split(",");
  tile.classList.remove(...STYLES, "unsure");
  tile.classList.add(STYLES[colour]);
  tile.setAttribute("aria-label", `${tile.textContent.toLocaleUpperCase(tile.lang || "en")} ${names[colour]}`);
}

export const cycle = (tile) => paint(tile, (colourOf(tile) + 1) % STYLES.length);

/** Returns a function that puts these tiles back as they are now. */
export function snapshot(tiles) {
  const saved = tiles.map((tile) => [tile, colourOf(tile), tile.classList.contains("unsure")]);
  return () =>
    saved.forEach(([tile, colour, unsure]) => {
      paint(tile, colour);
      tile.classList.toggle("unsure", unsure);
    });
}

/** As the server packs them: each row a number in base 3, first tile lowest, in two hex digits. */
export const packRow = (colours) => colours.reduceRight((sum, colour) => 3 * sum + colour, 0).toString(16).padStart(2, "0");

/** A board's `data-later` has the rows that were pasted for guesses that it does not show yet. */
export function pack(sheet) {
  const packShown = (board) => all(board, ".guess[role=group]").map((row) => packRow([...row.children].map(colourOf)));
  const packBoard = (board) => packShown(board).join("") + (board.dataset.later ?? "");
  return all(sheet, ".board").map(packBoard).join("-").replace(/-+$/, "");
}
