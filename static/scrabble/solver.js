// The board page: editing a position, with undo; previewing plays and applying them.

import { Answers } from "./answers.js";
import { Board } from "./board.js";
import { Draft } from "./draft.js";
import { readRack, squareName, write, writeRack, writeRows } from "./notation.js";

const PREMIUMS = [".", "d", "t", "D", "T"];

const form = document.getElementById("position");
const fields = form.elements;
const preview = document.getElementById("preview");
const undoButton = form.querySelector("[data-do=undo]");
const board = new Board(form);
const rack = () => readRack(fields.rack.value, board.faces);
const draft = new Draft(board, fields.notation, rack);

// The position. The parts of the CGP that this page does not edit are carried along.

const [, firstRacks, firstScores, ...operations] = form.dataset.cgp.split(" ");
const otherRacks = firstRacks.split("/").slice(1);
let scores = firstScores.split("/").map(Number);
const past = [];

const cgp = (held) => [writeRows(board.tiles), [write(held), ...otherRacks].join("/"), scores.join("/"), ...operations].join(" ");
const snapshot = () => structuredClone({ tiles: board.tiles, premiums: board.premiums, rack: fields.rack.value, scores });
let present = snapshot();

function position() {
  const values = Object.fromEntries([...new FormData(form)].filter(([name, value]) => value && name !== "mode"));
  // The rack goes apart from the CGP, so that a slip in it is reported beside its own field.
  return { ...values, cgp: cgp([]), rack: fields.rack.value };
}

const answers = new Answers(form, position, showAnswers);

function edit(change) {
  change();
  if (JSON.stringify(snapshot()) === JSON.stringify(present)) return;
  past.push(present);
  showPosition();
}

function undo() {
  if (draft.laid.size) return draft.clear();
  if (!past.length) return;
  const before = past.pop();
  [board.tiles, board.premiums, fields.rack.value, scores] = [before.tiles, before.premiums, before.rack, before.scores];
  board.rewind();
  showPosition();
}

function showPosition() {
  present = snapshot();
  const usual = board.premiums.join("") === form.dataset.usualPremiums;
  fields.premiums.value = usual ? "" : writeRows(board.premiums.map((premium) => premium.replace(".", "")));
  fields.cgp.value = cgp(rack());
  answers.soon();
  showPlay(null);
  board.mark("ringed");
  document.getElementById("example")?.remove();
}

function clear() {
  board.tiles.fill("");
  scores.fill(0);
  fields.rack.value = "";
}

function apply(play) {
  draft.clear();
  edit(() => {
    for (const [square, tile] of play.laid) board.tiles[square] = tile;
    fields.rack.value = writeRack(readRack(play.leave, []), board.faces);
    fields.through.value = "";
    scores[0] += play.score;
  });
  undoButton.focus({ preventScroll: true });
}

// The answers

const playOf = (button) => JSON.parse(button.dataset.play);
const listed = () => [...form.querySelectorAll("[data-do=preview]")];
const previewed = () => listed().findIndex((button) => button.ariaPressed === "true");

function showPlay(button) {
  for (const each of listed()) each.ariaPressed = each === button;
  preview.hidden = !button;
  undoButton.disabled = !past.length && !draft.laid.size;
  const judged = form.dataset.mode === "play" && form.querySelector("[data-do=make]:enabled");
  board.draw(button || judged ? playOf(button || judged).laid : draft.laid);
  if (!button) return;
  const { notation, score } = playOf(button);
  preview.querySelector("p").textContent = `${notation} ·\u00a0${score}`;
}

function showAnswers() {
  showPlay(null);
  showHint();
  board.mark("through", board.cells.findIndex((cell) => cell.id === fields.through.value.toUpperCase()));
  fields.rack.ariaInvalid = Boolean(form.querySelector("#rack-errors li"));
  fields.notation.ariaInvalid = Boolean(form.querySelector("#verdict li"));
}

function showHint() {
  const hint = form.querySelector("#step-start[open]");
  board.mark("ringed", hint ? Number(hint.dataset.square) : undefined);
}

function keepToPlaysThrough(name) {
  fields.through.value = name;
  answers.now({ typing: true });
}

function load(values) {
  location.assign(`${form.action}?${new URLSearchParams(values)}`);
}

// What the player can do

const editors = {
  tiles: {
    tileAt: (square) => board.tiles[square],
    put: (square, tile) => edit(() => (board.tiles[square] = tile)),
    moved: () => showPlay(null),
  },
  play: draft,
  through: { pick: (square) => keepToPlaysThrough(fields.through.value === squareName(square) ? "" : squareName(square)) },
  premiums: {
    pick: (square) => edit(() => (board.premiums[square] = PREMIUMS[(PREMIUMS.indexOf(board.premiums[square]) + 1) % PREMIUMS.length])),
  },
};

function setMode(mode) {
  fields.mode.value = form.dataset.mode = mode;
  board.editor = editors[mode];
  if (mode !== "play" && fields.notation.value) draft.clear();
}

const actions = {
  undo,
  clear: () => edit(clear),
  plain: () => edit(() => board.premiums.fill(".")),
  usual: () => edit(() => (board.premiums = [...form.dataset.usualPremiums])),
  preview(button) {
    showPlay(button);
    form.querySelector(".table-board").scrollIntoView({ block: "nearest" });
    preview.querySelector("[data-do=apply]").focus({ preventScroll: true });
  },
  previous: () => showPlay(listed().at(previewed() - 1)),
  next: () => showPlay(listed()[previewed() + 1] ?? listed()[0]),
  close() {
    listed()[previewed()].focus();
    showPlay(null);
  },
  apply: () => apply(playOf(listed()[previewed()])),
  make: (button) => apply(playOf(button)),
  anywhere: () => keepToPlaysThrough(""),
  page: (button) => answers.now({ offset: button.value, typing: true }).then(() => form.querySelector("#step-plays summary")?.focus()),
  load() {
    const { ruleset, dictionary, premiums = "" } = position();
    const pasted = fields.cgp.value;
    load({ cgp: pasted, ruleset, premiums, ...(/\blex\s/.test(pasted) ? {} : { dictionary }) });
  },
  "sign-in": (link) => (link.search = new URLSearchParams({ next: location.pathname + location.search })),
};

form.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-do]");
  if (control) actions[control.dataset.do](control);
});

form.addEventListener("input", ({ target }) => {
  if (target === fields.rack) edit(() => {});
  if (target !== fields.notation) return;
  answers.soon();
  showPlay(null);
});

form.addEventListener("change", ({ target }) => {
  if (target.name === "mode") setMode(target.value);
  if (target === fields.sort || target === fields.common_only) answers.now();
  // These two change the tiles and squares themselves.
  if (target === fields.dictionary) load(position());
  if (target === fields.ruleset) load({ ...position(), premiums: "" });
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const from = document.activeElement;
  if (from.name === "name") return document.getElementById("save-game").click();
  if (!(await answers.now()) || from === fields.notation || fields.rack.ariaInvalid === "true") return;
  answers.plays.focus({ preventScroll: true });
  answers.plays.scrollIntoView({ block: "nearest" });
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

setMode(fields.notation.value ? "play" : "tiles");
showAnswers();
if (!form.querySelector("[aria-invalid=true]") && matchMedia("(pointer: fine)").matches && !rack().length) {
  board.table.focus({ preventScroll: true });
}
