// Draws the grid as it is typed, lets a tap choose its centre, and starts afresh when other letters are typed over it.

import { casing } from "../core/casing.js";
import "./back.js";

const SQUARE = 9;
const HIVE = 7;
// What goes with one grid's letters, besides its words.
const OF_A_GRID = ["centre", "average", "good", "excellent", "min_length", "s_forms"].filter((name) => document.getElementById(`id_${name}`));

let form, grid, letters, centre;
let solved; // The form's values, if the page has hints for them.
let putAside; // Its values before other letters were typed, which come back with the first letters.
let chosen; // Until the player chooses a centre, a square's follows its middle letter.
let isSent;

const small = (text) => text.normalize("NFC").toLocaleLowerCase(casing() ?? "en");
const lettersOf = (text) => [...small(text).replace(/[\s,;]/g, "")];
const typed = (field) => lettersOf(field.value);
const areAlike = (text, other) => String(lettersOf(text).sort()) === String(lettersOf(other).sort());
const wordsOf = (text) => small(text).split(/[\s,;]+/);
const isBee = () => "bee" in form.dataset;
const usualSize = () => (isBee() ? HIVE : SQUARE);
// Too few letters for a wheel are a square or a hive that is still being filled.
const size = () => letters.dataset.sizes.split(" ").map(Number).findLast((cells) => cells <= typed(letters).length) ?? usualSize();
const shape = () => (size() !== usualSize() ? "wheel" : isBee() ? "hive" : "square");
const middle = () => (shape() === "square" ? (typed(letters)[4] ?? "") : "");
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
  // A hive's middle cell waits, unmarked, for the seventh letter or a choice of centre.
  const spokes = ring.length === cells || (shape() === "hive" && !hub && ring.length) ? cells : cells - 1;
  const tiles = Array.from({ length: spokes }, (_, place) => tile(ring[place], place));
  if (spokes < cells) {
    const hubTile = Object.assign(tile(hub, 0), { className: "tile centre", ariaCurrent: "true" });
    tiles.splice(cells >> 1, 0, hubTile);
  }
  grid.className = `grid ${shape()}`;
  grid.style.setProperty("--spokes", spokes);
  grid.replaceChildren(...tiles);
  askForCentre();
}

function askForCentre() {
  const isMissing = centre.required && !typed(centre).length;
  centre.setCustomValidity(isMissing ? centre.dataset.missing : "");
  form.classList.toggle("wants-centre", isMissing && typed(letters).length >= HIVE);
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
}

function changed() {
  // In another grid, every word in the box is new.
  const isSolved = solved && areAlike(letters.value, solved.letters) && areAlike(centre.value, solved.centre);
  if (solved && form.elements.shown) form.elements.shown.disabled = !isSolved;
  document.getElementById("hints")?.classList.toggle("stale", !isSolved);
  draw();
}

function begin() {
  form = document.getElementById("target");
  grid = form.querySelector(".grid");
  ({ letters, centre } = form.elements);
  solved = document.getElementById("hints") ? values() : undefined;
  [putAside, chosen, isSent] = [undefined, isCentreChosen(), false];
  draw();
}

document.addEventListener("input", ({ target, data }) => {
  if (target.form !== form) return;
  if (target === centre) chosen = true;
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

document.addEventListener("submit", ({ target }) => (isSent ||= target === form));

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
