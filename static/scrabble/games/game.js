// A game's page: each time that it is drawn, bring its turn to life and show what is new.

import { follow } from "./following.js";
import { holdSteady } from "./steady.js";
import { Turn } from "./turn.js";

const DROP = { milliseconds: 260, apart: 70 };

let turn;

function begin() {
  follow();
  turn?.scoring.stop();
  const form = document.getElementById("turn");
  const last = turn?.laying.laid.size && turn.board;
  turn = form ? new Turn(form) : undefined;
  if (last && turn?.laying.laid.size) turn.board.carryOnFrom(last);
  const isTyping = document.activeElement.matches("input");
  if (matchMedia("(pointer: fine)").matches && !isTyping) turn?.board.table.focus({ preventScroll: true });
}

function dropLastPlay() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  document.querySelectorAll(".board .last > .tile").forEach((tile, place) => {
    const timing = { duration: DROP.milliseconds, delay: place * DROP.apart, fill: "backwards", easing: "ease-out" };
    tile.animate({ scale: [2, 1], opacity: [0, 1] }, timing);
  });
}

const turnsShown = () => document.querySelectorAll(".sheet tbody tr").length;
let turns = turnsShown();

document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "game" && holdSteady());

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "game") return;
  begin();
  holdSteady();
  if (turnsShown() > turns) dropLastPlay();
  turns = turnsShown();
  const news = document.getElementById("news");
  document.getElementById("announcer").textContent = news.textContent;
  // Only a refusal or the end of the game is worth moving the page for.
  if (!turn) document.querySelector(".playing").scrollIntoView({ block: "nearest" });
  if (!turn || news.querySelector(".errorlist, [data-behind]")) news.scrollIntoView({ block: "nearest" });
});

begin();
// On a phone, the masthead gives way to the rack and its buttons.
document.querySelector(".match .controls, .result-actions, .kept .playing .ending")?.scrollIntoView({ block: "nearest" });
// Whoever comes back to a shared device's page may not be the player who left it.
addEventListener("pageshow", ({ persisted }) => persisted && document.querySelector("#game[data-shared]") && location.reload());
