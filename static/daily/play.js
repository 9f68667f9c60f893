// Puts a daily puzzle's moves in the outbox as fast as they are typed, and shows how each was marked.

import { post, visit } from "../core/forms.js";
import { send, valuesOf } from "../core/http.js";
import { unanswered } from "../core/outbox.js";
import { retryAll } from "../core/prompts.js";

const field = document.getElementById("id_move");
const form = field?.form;
const { language } = document.querySelector(".daily").dataset;
// Moves that are on their way outlast a reload or a closed tab. To send one twice costs nothing.
const KEPT = `moves ${document.body.dataset.user} ${location.pathname} ${language}`;
const ended = new AbortController();
// A later move's mark must not wipe out a refusal that the player has had no time to read.
let refusals = [];
let givenBack;

const turnsOnTheirWay = () => unanswered().flatMap(({ turn }) => turn ?? []);
const kept = () => JSON.parse(localStorage.getItem(KEPT)) ?? [];

/** One move at a time, since another tab may have kept moves of its own. */
function setKept(asked, isKept) {
  const moves = new Set(kept());
  if (isKept) moves.add(asked);
  else moves.delete(asked);
  if (moves.size) localStorage.setItem(KEPT, JSON.stringify([...moves]));
  else localStorage.removeItem(KEPT);
}

function type(text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The last move's tick must not pass for that of one which never arrived. */
function showUnsaved() {
  const moves = turnsOnTheirWay().map(({ move }) => move).filter(Boolean);
  if (!moves.length) return;
  const textContent = `${document.querySelector(".daily").dataset.unsaved} ${moves.join(", ")}`;
  const note = Object.assign(document.createElement("span"), { className: "refused", textContent });
  document.getElementById("feedback").replaceChildren(note);
  if (field.value) return;
  [givenBack] = moves;
  type(givenBack);
  field.select();
}

async function show({ source, move }, reply) {
  if (reply.ok) htmx.swap("#main", await reply.text(), { swapStyle: "none", settleDelay: 0 });
  if (source !== form) return document.querySelector("#hints :is(p, li)")?.scrollIntoView({ block: "nearest" });
  if (move === givenBack && move === field.value) type("");
  givenBack = undefined;
  const refused = !reply.ok || document.querySelector("#feedback .refused");
  form.dispatchEvent(new CustomEvent("marked", { detail: { refused } }));
  document.getElementById("feedback").scrollIntoView({ block: "nearest" });
}

function showRefusalsSoFar() {
  const feedback = document.getElementById("feedback");
  const latest = feedback.querySelector(".refused")?.textContent;
  const line = (textContent) => Object.assign(document.createElement("span"), { className: "refused earlier", textContent });
  feedback.append(...refusals.map(line));
  if (latest) refusals.unshift(latest);
  if (!turnsOnTheirWay().length) refusals = [];
}

function showResult(address) {
  ended.abort();
  localStorage.removeItem(KEPT);
  visit(address);
}

function play(source, values) {
  const turn = { source, asked: String(new URLSearchParams(values)), move: values.get("move") };
  if (turnsOnTheirWay().some(({ asked }) => asked === turn.asked)) return retryAll();
  // A hint that was given, but could not be fetched, holds up the moves too.
  if (document.querySelector("[data-move][aria-busy=true]")) retryAll();
  if (source === form) setKept(turn.asked, true);
  // Moves may be typed ahead, so only the form for hints and giving up is ever busy.
  const setBusy = (busy) => (source.ariaBusy = busy && source !== form);
  post(source, location.pathname, values, {
    turn,
    signal: ended.signal,
    onAttempt: () => setBusy(true),
    onFailure() {
      setBusy(false);
      showUnsaved();
    },
    async onReply(reply) {
      const next = reply.headers.get("Location");
      if (next?.endsWith("#result")) return showResult(next);
      setKept(turn.asked, false);
      await show(turn, next ? await send(next) : reply);
      setBusy(false);
      showRefusalsSoFar();
    },
  }).catch((error) => ended.signal.aborted || Promise.reject(error));
}

document.addEventListener("submit", (event) => {
  const source = event.target;
  if (!("move" in source.dataset)) return;
  event.preventDefault();
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) return;
  const values = valuesOf(source, event.submitter);
  values.set("opened_on", document.documentElement.dataset.day);
  values.set("language", language);
  if (source.dataset.move === "word") type("");
  play(source, values);
});

if (form) for (const asked of kept()) play(form, new URLSearchParams(asked));
else localStorage.removeItem(KEPT);

if (form?.dataset.move === "word") {
  form.addEventListener("click", ({ target }) => {
    const key = target.closest("button.tile, .key");
    // A word that was given back is still on its way, so a tap starts the next.
    if (key) type((field.value === givenBack ? "" : field.value) + key.textContent.trim());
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
