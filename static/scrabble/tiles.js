// The page's tile set, as the server describes it. A tile is a face, the blank form of one, or "?" for a blank in hand.

let faces = [];

/** Each has its `face`, `blank` and `value`. */
export function useFaces(described) {
  faces = described;
}

export const valueOf = (tile) => faces.find(({ face }) => face === tile)?.value;
export const isBlank = (tile) => faces.some(({ blank }) => blank === tile) && valueOf(tile) === undefined;
export const asBlank = (tile) => faces.find(({ face }) => face === tile)?.blank ?? tile;
export const asHeld = (tile) => (isBlank(tile) ? "?" : tile);

/** As the tiles print it: in Turkish the capital of i is İ. */
export function capital(text) {
  const printed = (letter) => faces.find(({ blank }) => blank === letter)?.face ?? letter.toUpperCase();
  return [...text].map(printed).join("");
}
