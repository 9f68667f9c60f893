// The daily position: tiles go from the rack to the board by tap or by keyboard.

import { Board } from "./board.js";
import { Draft } from "./draft.js";
import { asHeld } from "./tiles.js";

const form = document.getElementById("play");
const keys = [...form.querySelectorAll(".rack-keys button")];
const board = new Board(form);
const draft = new Draft(board, form.elements.move, () => keys.map((key) => key.dataset.face));
board.editor = draft;

const press = (selector) => board.keypad.querySelector(selector).click();

form.addEventListener("mousedown", (event) => event.target.closest("[type=button]") && event.preventDefault());

form.addEventListener("click", ({ target }) => {
  if (target.closest("[data-erase]")) return press("[data-key=Backspace]");
  const face = target.closest(".rack-keys button")?.dataset.face;
  if (!face) return;
  board.table.focus({ preventScroll: true });
  form.classList.toggle("naming", face === "?");
  if (face === "?") press("[data-key='?']");
  else board.lay(face);
});

form.addEventListener("input", () => {
  const used = [...draft.laid.values()].map(asHeld);
  for (const key of keys) {
    const at = used.indexOf(key.dataset.face);
    key.disabled = at >= 0;
    if (key.disabled) used.splice(at, 1);
  }
  form.classList.remove("naming");
});

// Enter turns the cursor until a tile is down, and then plays.
form.addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || event.target !== board.table || !draft.laid.size) return;
    event.stopPropagation();
    form.requestSubmit();
  },
  { capture: true },
);

form.addEventListener("marked", ({ detail }) => {
  if (detail.refused) return;
  draft.clear();
  board.rewind();
});
