// Sends a daily puzzle's moves one at a time, in the order made, so that a quick typist loses none.

const field = document.getElementById("id_move");
const form = field?.form;
let sent = Promise.resolve();

function type(text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

async function send(source, values) {
  // From the page rather than the form, whose field has by now been emptied for the next word.
  const request = { source: document.getElementById("main"), values, swap: "none" };
  const answered = await htmx.ajax("POST", location.pathname, request).then(
    () => document.getElementById("trouble").hidden,
    () => false,
  );
  source.ariaBusy = false;
  if (source !== form) return;
  const refused = !answered || document.querySelector("#feedback .refused");
  form.dispatchEvent(new CustomEvent("marked", { detail: { refused } }));
  // A word that never arrived is given back, unless the next is already being typed.
  if (form.dataset.move === "word") type(field.value || (answered ? "" : values.move));
}

document.addEventListener("submit", (event) => {
  const source = event.target;
  if (!("move" in source.dataset)) return;
  event.preventDefault();
  const values = Object.fromEntries(new FormData(source, event.submitter));
  // A play stays on the board until it is marked, so a second tap must not spend a second try.
  if (source.dataset.move === "play" && source.ariaBusy === "true") return;
  if (source.dataset.move === "word") type("");
  source.ariaBusy = true;
  sent = sent.then(() => send(source, values));
});

if (form?.dataset.move === "word") {
  form.addEventListener("click", ({ target }) => {
    const key = target.closest("button.tile, .key");
    if (key) type(field.value + key.textContent.trim());
    if (target.closest("[data-erase]")) type([...field.value].slice(0, -1).join(""));
  });
  // Keys leave the focus where it is, so that Enter still sends the word.
  form.addEventListener("mousedown", (event) => event.target.closest("[type=button]") && event.preventDefault());
  field.addEventListener("input", () => {
    for (const row of document.querySelectorAll(".guess.next")) {
      [...row.children].forEach((tile, place) => (tile.textContent = field.value[place] ?? ""));
    }
  });
  // On a phone, the tiles and keys on the page come first, and focus would cover them with a keyboard.
  if (matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
}
