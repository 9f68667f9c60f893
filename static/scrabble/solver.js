// The board page: editing a position, with undo; previewing plays and applying them.

import { Ahead } from "./ahead.js";
import { Answers } from "./answers.js";
import { Board } from "./board.js";
import { Draft } from "./draft.js";
import { dropSaveOutcome, watchGames } from "./games.js";
import { Memory } from "./memory.js";
import { Position } from "./position.js";
import { Steps } from "./steps.js";

const PREMIUMS = [".", "d", "t", "D", "T"];

const form = document.getElementById("position");
const fields = form.elements;
const preview = document.getElementById("preview");
const caption = document.getElementById("caption");
const refusedWord = document.getElementById("refused-word");
const bestButton = document.getElementById("show-best");
const undoButton = form.querySelector("[data-do=undo]");
const board = new Board(form);

// The server's last reading of the position: its `cgp`, and the mover's `rack` as a list.
const solved = () => JSON.parse(document.getElementById("solved").dataset.position);
let { rack } = solved();
const draft = new Draft(board, fields.notation, () => rack);
const position = new Position(form, board, solved().cgp);
let isPasted = Boolean(form.querySelector("#cgp-errors li")); // The text box holds the player's own text.

// A link may open one game on the page of another.
history.replaceState(null, "", form.action + location.search + location.hash);

const { ruleset } = position.rules;
const memory = new Memory(document.body.dataset.user);
const last = memory.recall(ruleset);
// An address that asks for nothing is remembered as none, or it would send the player on to itself.
const resumes = () => "resumes" in form.dataset;
const here = () => (resumes() ? "" : location.search);
// Whatever brought another board, such as a picture or a link, Undo goes back to the one before.
const arrival = [undefined, here()].includes(last.search) ? [] : [{ search: last.search }];
const steps = new Steps(position.snapshot, [...(last.past ?? []), ...arrival]);
const remember = () => memory.keep(ruleset, here(), steps.past);

// The saved game that the board carries on. A guest has neither field.
const game = () => ({ name: fields.name?.value ?? "", stamp: fields.stamp?.value ?? "" });

function carryOn({ name = "", stamp = "" }) {
  if (fields.name) [fields.name.value, fields.stamp.value] = [name, stamp];
}

function moved() {
  delete form.dataset.resumes;
  remember();
}

const answers = new Answers(form, position.values, { shown: showAnswers, moved });

// A preview outlives the table that it was picked from, for as long as the play is still listed.
const ahead = new Ahead(form, answers, () => previewed && showPlay(previewed.isConnected ? previewed : document.getElementById(previewed.id)));

function edit(change, stroke) {
  change();
  if (steps.record(stroke)) showPosition();
}

function undo() {
  board.rewind();
  if (draft.laid.size) return draft.clear();
  if (!steps.past.length) return;
  if (steps.past.at(-1).search !== undefined) return goBack(steps.past.at(-1));
  steps.undo((before) => {
    position.restore(before);
    if (before.game) carryOn(before.game);
  });
  showPosition();
}

function showPosition() {
  position.fillFields();
  isPasted = false;
  showRefusal();
  dropSaveOutcome();
  answers.soon();
  showPlay(null);
  showMarks();
  board.mark("ringed");
}

/** An empty board is a new game, with the usual squares, no filter and no name. */
function clear() {
  if (fields.own_dictionary) return load({ ruleset, dictionary: fields.own_dictionary.value }, "rules-errors");
  position.restore({});
  fields.through.value = "";
  steps.record(undefined, { game: game() });
  carryOn({});
  showPosition();
}

function apply({ earlier, laid, after }) {
  setMode("tiles");
  fields.through.value = "";
  edit(() => position.restore({ ...after, tiles: board.tilesWith([...earlier, ...laid]), premiums: board.premiums }));
  // Not to a button, which a second press of Enter would work.
  caption.focus({ preventScroll: true });
}

// Another position, or other rules, have other tiles and squares, and so are another page.

let loads = 0;

/** A board that is refused leaves this one as it is, with the reason in the element named. */
async function load(values, errorsId) {
  const number = ++loads;
  const { address, refusal } = await answers.check(values);
  if (number !== loads) return; // A second tap has taken over.
  showRefusal(errorsId, refusal);
  if (address) leaveFor(address);
  else stay();
}

/** Leaving is a step for Undo. On another game's page, it is a step that leads back here. */
function leaveFor(address) {
  answers.drop();
  const { search, searchParams } = new URL(address, location);
  const other = searchParams.get("ruleset") ?? ruleset;
  if (other !== ruleset) {
    const replaced = memory.recall(other);
    const step = { search: replaced.search ?? "", from: location.pathname + location.search };
    memory.keep(other, search, [...(replaced.past ?? []), step]);
  }
  location.assign(address);
}

function goBack({ search, from }) {
  answers.drop();
  memory.keep(ruleset, search, steps.past.slice(0, -1));
  location.assign(from ?? form.action + search);
}

/** Premiums that were set by hand or read from a picture go along only to a game that has random boards. */
function changeRules(name, value) {
  const values = { ...position.values(), [name]: value };
  if (name === "dictionary") delete values.own_dictionary;
  else if (value !== form.dataset.randomBoards) delete values.premiums;
  load(values, "rules-errors");
}

function showRefusal(errorsId, refusal) {
  for (const id of ["cgp-errors", "rules-errors"]) {
    document.getElementById(id).replaceChildren(...(refusal && id === errorsId ? [refusal] : []));
  }
  fields.cgp.ariaInvalid = Boolean(form.querySelector("#cgp-errors li"));
  if (refusal) refusal.closest("details").open = true;
}

function stay() {
  for (const [name, value] of Object.entries(position.rules)) fields[name].value = value;
  answers.soon();
}

// The answers

const playOf = (button) => JSON.parse(button.dataset.play);
const listed = () => [...form.querySelectorAll("[data-do=preview]")];
let previewed;

function stepPreview(by) {
  const together = [...previewed.closest("[data-plays]").querySelectorAll("[data-do=preview]")];
  const plays = together.filter((button) => !button.closest(".minor:not([open])"));
  if (plays.length) showPlay(plays.at((plays.indexOf(previewed) + by) % plays.length));
}

function showPlay(button) {
  previewed = button;
  for (const each of listed()) each.ariaPressed = each === button;
  preview.hidden = !button;
  undoButton.disabled = !steps.past.length && !draft.laid.size;
  const shown = button || (form.dataset.mode === "play" && form.querySelector("[data-do=make]:enabled"));
  const { lines, word, laid, earlier } = shown ? playOf(shown) : { laid: draft.laid };
  board.draw(laid, earlier);
  if (button) [...preview.querySelector("p").children].forEach((line, number) => (line.textContent = lines[number] ?? ""));
  if (button) refusedWord.value = word;
}

const wantsAnswers = () => document.querySelector("[data-preference=answers]").checked;
const bestPlay = () => form.querySelector("#step-plays[data-best-first] [data-do=preview]");

/** The board and what is said under it or, where both do not fit, what is said. */
function scrollToBoard() {
  for (const part of [board.drawing, caption]) part.scrollIntoView({ block: "nearest" });
}

/** Resolves to whether there is a rack, and an answer for it. */
async function findPlays() {
  if (!(await answers.now())) return false;
  const isSound = rack.length > 0 && fields.rack.ariaInvalid !== "true";
  if (!isSound) fields.rack.focus();
  return isSound;
}

let answeredRack; // The text that the rack's tiles were drawn for.

function showAnswers() {
  const [before, now] = [rack, solved()];
  rack = now.rack;
  if (String(before) !== String(rack)) draft.refit();
  answeredRack = fields.rack.value;
  if (!isPasted) fields.cgp.value = now.cgp;
  showPlay(null);
  showHint();
  showMarks();
  fields.rack.ariaInvalid = Boolean(form.querySelector("#rack-errors li"));
  fields.other_rack.ariaInvalid = Boolean(form.querySelector("#other-rack-errors li"));
  fields.notation.ariaInvalid = Boolean(form.querySelector("#verdict li"));
}

function showMarks() {
  board.mark("through", board.cells.findIndex((cell) => cell.id === fields.through.value.toUpperCase()));
  document.getElementById("rack-tiles").hidden = fields.rack.value !== answeredRack;
  document.getElementById("example").hidden = board.tiles.some(Boolean) || Boolean(fields.rack.value);
}

function showHint() {
  const hint = form.querySelector("#step-start[open]");
  board.mark("ringed", hint ? Number(hint.dataset.square) : undefined);
}

function keepToPlaysThrough(name) {
  fields.through.value = name;
  answers.now({ typing: true });
}

// What the player can do

const editors = {
  tiles: {
    tileAt: (square) => board.tiles[square],
    put: (square, tile) => edit(() => position.put(square, tile), "word"),
    moved() {
      steps.endStroke();
      showPlay(null);
    },
  },
  play: draft,
  through: { pick: (square) => keepToPlaysThrough(fields.through.value === board.cells[square].id ? "" : board.cells[square].id) },
  premiums: {
    pick: (square) => edit(() => (board.premiums[square] = PREMIUMS[(PREMIUMS.indexOf(board.premiums[square]) + 1) % PREMIUMS.length])),
  },
};

function setMode(mode) {
  fields.mode.value = form.dataset.mode = mode;
  board.editor = editors[mode];
  steps.endStroke();
  if (mode !== "play" && fields.notation.value) draft.clear();
}

const actions = {
  undo,
  clear,
  plain: () => edit(() => board.premiums.fill(".")),
  usual: () => edit(() => (board.premiums = [...position.usualPremiums])),
  lay(button) {
    const laid = JSON.parse(button.dataset.laid);
    edit(() => {
      // A play that the picture lacks was made from the picture's rack.
      if (laid.some(([square]) => !board.tiles[square])) fields.rack.value = button.dataset.rack;
      board.tiles = board.tilesWith(laid);
    });
    button.dispatchEvent(new CustomEvent("settled", { bubbles: true, detail: laid.map(([square]) => board.cells[square]) }));
  },
  async best() {
    if (form.dataset.mode === "play") setMode("tiles");
    if (!(await findPlays())) return;
    if (bestPlay()) return actions.preview(bestPlay());
    // A play that may offend is never shown unasked, so the first hint says where it is.
    document.getElementById("step-score")?.setAttribute("open", "");
    answers.plays.scrollIntoView({ block: "nearest" });
  },
  preview(button) {
    showPlay(button);
    scrollToBoard();
    preview.querySelector("[data-do=apply]").focus({ preventScroll: true });
  },
  previous: () => stepPreview(-1),
  next: () => stepPreview(1),
  close() {
    const from = previewed;
    showPlay(null);
    (from.closest("details").open ? from : bestButton).focus({ preventScroll: true });
  },
  apply: () => apply(playOf(previewed)),
  make: (button) => apply(playOf(button)),
  glance: () => ahead.glance(),
  anywhere: () => keepToPlaysThrough(""),
  page: (button) => answers.now({ offset: button.value, typing: true }).then(() => form.querySelector("#step-plays summary")?.focus()),
  load() {
    if (!fields.cgp.value.trim()) return fields.cgp.focus();
    // The text may name a game and a dictionary of its own.
    const dictionary = fields.own_dictionary?.value ?? position.rules.dictionary;
    load({ cgp: fields.cgp.value, own_dictionary: dictionary, premiums: fields.premiums.value }, "cgp-errors");
  },
};

form.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-do]");
  if (control) actions[control.dataset.do](control);
});

form.addEventListener("input", ({ target }) => {
  if (position.boxes.includes(target)) edit(() => {}, target.id);
  if (target === fields.cgp) isPasted = true;
  if (target !== fields.notation) return;
  answers.soon();
  showPlay(null);
});

form.addEventListener("change", ({ target }) => {
  if (target.name === "mode") setMode(target.value);
  if ([fields.sort, fields.common_only, fields.with_doubtful].includes(target)) answers.now();
  if (position.boxes.includes(target)) steps.endStroke();
  if (target.name in position.rules) changeRules(target.name, target.value);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const from = document.activeElement;
  if (from.name === "name") return document.getElementById("save-game").click();
  if (from.closest("#look-ahead")) return document.getElementById("start-ahead").click();
  if (from === fields.notation) return answers.now();
  if (wantsAnswers()) return actions.best();
  if (!(await findPlays())) return;
  caption.focus({ preventScroll: true });
  scrollToBoard();
});

// What htmx sends is the board, not text that was pasted and never loaded.
form.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post") detail.parameters.cgp = position.cgp;
});

// Undoing a slip must not put the keypad away.
undoButton.addEventListener("mousedown", (event) => event.preventDefault());
form.addEventListener("toggle", showHint, { capture: true });

document.addEventListener("keydown", (event) => {
  const inText = event.target.matches("textarea, input[type=text], input:not([type])");
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || inText) return;
  event.preventDefault();
  undo();
});

watchGames(form, position.snapshot, () => answers.soon());

// Back may bring the page back just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && stay());

if (resumes() && last.search) location.replace(last.search);
else if (!isPasted) {
  remember();
  // Of several tabs, the last board is that of the one last used.
  addEventListener("focus", remember);
}
setMode(fields.notation.value ? "play" : "tiles");
showAnswers();
if (wantsAnswers() && form.dataset.mode === "tiles") showPlay(bestPlay());
if (!form.querySelector("[aria-invalid=true]") && matchMedia("(pointer: fine)").matches && !rack.length) {
  board.table.focus({ preventScroll: true });
}
