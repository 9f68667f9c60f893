// Draws the grid as it is typed, lets a tap choose its centre, and starts afresh when other letters are typed over it.

const SQUARE = 9;
const HIVE = 7;
// What goes with one grid's letters, besides its words and its game.
const OF_A_GRID = ["centre", "average", "good", "excellent", "min_length", "s_forms"];

let form, grid, letters, centre;
let solved; // The form's values, if the page has hints for them.
let putAside; // Its values before other letters were typed, which come back with the first letters.
let chosen; // Until the player chooses a centre, it follows the middle letter.
let followsLetters; // Whether the Bee box is still as the last grid left it.
let isSent;

const small = (text) => text.normalize("NFC").toLocaleLowerCase(form.querySelector("[data-casing]:checked") ? "tr" : "en");
const lettersOf = (text) => [...small(text).replace(/[\s,;]/g, "")];
const typed = (field) => lettersOf(field.value);
const areAlike = (text, other) => String(lettersOf(text).sort()) === String(lettersOf(other).sort());
const wordsOf = (text) => small(text).split(/[\s,;]+/);
// Too few letters for a wheel are a square that is still being filled.
const size = () => letters.dataset.sizes.split(" ").map(Number).findLast((cells) => cells <= typed(letters).length) ?? SQUARE;
const middle = () => (size() === SQUARE ? (typed(letters)[4] ?? "") : "");
const isCentreChosen = () => centre.value !== "" && small(centre.value) !== middle();
const values = () => Object.fromEntries(new FormData(form));

function tile(letter, place) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "tile" });
  button.textContent = letter ?? "";
  button.disabled = !letter;
  button.ariaHidden = !letter;
  button.style.setProperty("--place", place);
  return button;
}

function draw() {
  const cells = size();
  const ring = typed(letters).slice(0, cells);
  const [wanted] = typed(centre);
  const at = wanted && ring[cells >> 1] === wanted ? cells >> 1 : ring.indexOf(wanted);
  const hub = at >= 0 ? ring.splice(at, 1)[0] : undefined;
  const spokes = ring.length === cells ? cells : cells - 1;
  const tiles = Array.from({ length: spokes }, (_, place) => tile(ring[place], place));
  if (spokes < cells) {
    const hubTile = Object.assign(tile(hub, 0), { className: "tile centre", ariaCurrent: "true" });
    tiles.splice(cells >> 1, 0, hubTile);
  }
  grid.dataset.size = cells;
  grid.style.setProperty("--spokes", spokes);
  grid.replaceChildren(...tiles);
}

/** Whether the key just pressed corrects a slip: at most one letter has gone from the solved ones, and one come. */
function isCorrection(key) {
  const come = typed(letters);
  let gone = 0;
  for (const letter of lettersOf(solved.letters)) {
    if (come.includes(letter)) come.splice(come.indexOf(letter), 1);
    else gone++;
  }
  return Math.max(gone, come.length, lettersOf(key ?? "").length) <= 1;
}

/** What the player has changed since the page was drawn is meant for the new grid, and stays. */
function startAfresh() {
  const { elements } = form;
  putAside = values();
  for (const name of OF_A_GRID) if (putAside[name] === solved[name]) elements[name].value = "";
  const old = new Set(wordsOf(solved.found));
  elements.found.value = wordsOf(putAside.found).filter((word) => !old.has(word)).join(" ");
  // An entry of history names the version that it was solved with.
  [elements.dictionary.value] = putAside.dictionary.split("@");
  chosen = centre.value !== "";
}

function carryOn() {
  for (const name of [...OF_A_GRID, "found", "dictionary"]) form.elements[name].value = putAside[name];
  putAside = undefined;
  chosen = isCentreChosen();
}

function followLetters(key) {
  const areSolved = areAlike(letters.value, solved.letters);
  if (putAside && areSolved) carryOn();
  else if (!putAside && !areSolved && !isCorrection(key)) startAfresh();
  // One Bee is followed by another, but a Target's letters are no hive.
  const couldBeAHive = typed(letters).length <= HIVE && new Set(typed(letters)).size === typed(letters).length;
  if (followsLetters) form.elements.repeats.checked = "repeats" in solved && (!putAside || couldBeAHive);
}

function changed() {
  // In another grid, every word in the box is new.
  const isSolved = solved && areAlike(letters.value, solved.letters) && areAlike(centre.value, solved.centre);
  if (solved && form.elements.shown) form.elements.shown.disabled = !isSolved;
  draw();
}

function begin() {
  form = document.getElementById("target");
  grid = form.querySelector(".grid");
  ({ letters, centre } = form.elements);
  solved = document.getElementById("hints") ? values() : undefined;
  [putAside, chosen, followsLetters, isSent] = [undefined, isCentreChosen(), true, false];
  draw();
}

document.addEventListener("input", ({ target, data }) => {
  if (target.form !== form) return;
  if (target === centre) chosen = true;
  if (target.name === "repeats") followsLetters = false;
  if (target === letters && solved) followLetters(data);
  if (target === letters && !chosen) centre.value = middle();
  changed();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("#target .grid .tile")) return;
  centre.value = target.textContent;
  centre.dispatchEvent(new Event("input", { bubbles: true }));
  grid.querySelector(".centre").focus();
});

document.addEventListener("submit", ({ target }) => {
  isSent ||= target === form;
  if (!target.matches("[action*='/target/words/']")) return;
  // A user's words are kept by the site. Back must not bring from the address one that has been removed.
  const address = new URL(location);
  address.searchParams.delete("found");
  if (solved) history.replaceState(null, "", address);
});

// Back can bring the form as it was sent, above the hints for the grid as it was before.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !isSent || !solved) return;
  form.reset();
  changed();
  begin();
});

// A form that the site refuses is drawn again in place.
document.addEventListener("htmx:afterSettle", () => form.isConnected || begin());

begin();
