// Sends the pictures that are picked, pasted or dropped on a page, and opens the helper for what they show.

import { send } from "../core/http.js";
import { whenMarked } from "./corners.js";
import { carryPanel, fileOf, shownPictures } from "./panel.js";

const PATIENCE = 180_000; // Eight pictures may be going up a slow line.
const picker = () => document.querySelector("[data-picker]");
const setting = (name) => document.querySelector(`main [name=${name}]:not([type=checkbox]:not(:checked))`)?.value ?? "";

let latest;

/** A later choice takes the place of one that has had no answer. */
function read(files, more = {}) {
  latest?.abort();
  latest = new AbortController();
  ask(files, more, latest.signal).catch((error) => error.name === "AbortError" || Promise.reject(error));
}

async function ask(files, more, signal) {
  const box = picker();
  const body = new FormData();
  const { kind, game } = box.dataset;
  const dictionary = kind && (setting("own_dictionary") || setting(kind === "grids" ? "guess_list" : "dictionary"));
  const first = (game && document.querySelector("[name=seat]:checked")?.value) || "";
  const fields = { kind, game, dictionary, answer_list: setting("answer_list"), hard: setting("hard"), first, ...more };
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  for (const file of files) body.append("file", file);
  const refusal = box.querySelector("[role=alert]");
  refusal.textContent = "";
  const busy = (state) => () => (box.ariaBusy = state);
  const reply = await send(box.dataset.picker, { method: "POST", body, signal, patience: PATIENCE, onAttempt: busy(true), onFailure: busy(false) });
  const text = await reply.text();
  const page = new DOMParser().parseFromString(text, "text/html");
  box.ariaBusy = false;
  if (page.getElementById("helper")) return location.assign(carryPanel(page));
  const isJson = reply.headers.get("Content-Type")?.includes("json");
  refusal.textContent = isJson ? JSON.parse(text).errors[0].detail : (page.getElementById("unread")?.textContent ?? reply.statusText);
  refusal.scrollIntoView({ block: "nearest" });
  offerMarking(box, page, more.corners);
}

/** Corners that were refused stay where the player put them, to be moved again. */
function offerMarking(box, page, corners) {
  if (corners) return;
  document.querySelector(".picker > .marking, .prose > .marking")?.remove();
  const marking = page.querySelector(".marking");
  if (marking) box.appendChild(marking).scrollIntoView({ block: "nearest" });
}

whenMarked((photo, corners) => read([fileOf(photo)], { corners, rack: setting("rack"), first: setting("first") }));

function isAsRead(address) {
  const [then, now] = [new URL(address, location), location].map(({ search }) => new URLSearchParams(search));
  return ["guesses", "colours", "draft"].every((name) => then.get(name) === now.get(name));
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".picker [type=file]") || !target.files.length) return;
  const { adds, loses } = target.dataset;
  if (!adds) read([...target.files]);
  else if (isAsRead(adds) || confirm(loses)) read([...shownPictures(), ...target.files], { game_id: setting("game_id") });
  target.value = ""; // Or choosing the same file again would be no change.
});

document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // Cells copied from a spreadsheet come with a picture of themselves.
  const meansText = types.includes("text/plain") && event.target.matches?.("input, textarea");
  if (!picker() || !files.length || meansText) return;
  event.preventDefault();
  read([...files]);
});

for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!picker() || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name === "drop") read([...event.dataTransfer.files]);
  });
}

// A picture from the share sheet arrives as a page of its own.
if (document.getElementById("helper")) location.replace(carryPanel(document));
