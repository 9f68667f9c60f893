// htmx draws the whole game anew after each write. This keeps the control that was tapped where the finger is.

let before;

document.addEventListener("htmx:beforeSwap", ({ detail }) => detail.target.id === "game" && notePlaces(detail.requestConfig.elt.id));

/** Call it before the game is drawn anew, with the id of the control that was tapped, if any. */
export function notePlaces(id) {
  const folds = [...document.querySelectorAll("#game details[id][open]")].map((fold) => fold.id);
  // A button in a popover has no id, and goes with it. Then it is the board that stays.
  const places = [id, "status"].map((each) => [each, topOf(each)]);
  before = { folds, places };
}

const topOf = (id) => document.getElementById(id)?.getBoundingClientRect().top;

/** Call it once the new game is drawn, and again after anything that changes its height. */
export function holdSteady() {
  for (const id of before.folds) document.getElementById(id)?.setAttribute("open", "");
  const [id, top] = before.places.find(([each, was]) => was !== undefined && topOf(each) !== undefined) ?? [];
  if (id) scrollBy(0, topOf(id) - top);
}
