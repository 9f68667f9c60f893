// Keeps the page up with a game that others play too, or that has a clock.

import { watch } from "../../core/live.js";
import { unanswered } from "../../core/outbox.js";
import { retryAll } from "../../core/prompts.js";
import { setClocks } from "./clocks.js";
import { notePlaces } from "./steady.js";

const LOOK_AGAIN = 500; // Milliseconds, after a fetch that failed or had to wait.

let stopWatching;
let latest = 0;
let isCatchingUp = false;

const game = () => document.getElementById("game");
const revisionOf = (page) => Number(page.getElementById("revision").value);
// The reply to a write will draw the game itself, and may have a refusal to show.
const isWriting = () => unanswered().some((write) => !write.failure);
const pause = () => new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN));

async function fetched(url) {
  const reply = await fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(10_000) });
  // It has been deleted, or its player has signed out. The page itself says so best.
  if ([401, 403, 404].includes(reply.status)) location.reload();
  if (!reply.ok) throw new Error(reply.statusText);
  return reply;
}

async function redraw() {
  const html = await (await fetched(location.href)).text();
  if (isWriting() || revisionOf(new DOMParser().parseFromString(html, "text/html")) <= revisionOf(document)) return;
  // A write that got no reply has either been done or is now stale.
  for (const write of unanswered()) if (write.source === game()) write.stop.abort();
  notePlaces();
  htmx.swap("#game", html, { swapStyle: "outerHTML", settleDelay: 0 }, { select: "#game" });
}

const isBehind = () => latest > revisionOf(document);

async function catchUp() {
  if (isCatchingUp) return;
  isCatchingUp = true;
  while (isBehind()) {
    if (!isWriting()) await redraw().catch(console.warn);
    if (isBehind()) await pause();
  }
  isCatchingUp = false;
}

/** The clocks stand still while the site is down, which a page cannot know until it is back. */
async function checkClocks() {
  if (!document.querySelector(".clock[data-running]")) return;
  const { revision, clocks } = await (await fetched(game().dataset.api)).json();
  if (revision === revisionOf(document)) setClocks(clocks);
}

function onNews({ revision, isFirst }) {
  const lost = document.getElementById("lost");
  latest = revision;
  // A move that could not be sent goes now, since its player's clock is running again.
  if (!lost.hidden && !isBehind()) retryAll();
  lost.hidden = true;
  if (isBehind()) catchUp();
  else if (isFirst) checkClocks().catch(console.warn);
}

function onLost({ status }) {
  if (status === 404) location.reload();
  document.getElementById("lost").hidden = false;
}

/** Call it each time that the game is drawn. */
export function follow() {
  setClocks();
  if ("live" in game().dataset) {
    stopWatching ??= watch(`${game().dataset.api}events/`, onNews, { onLost });
  } else {
    stopWatching?.();
    stopWatching = undefined;
    document.getElementById("lost").hidden = true;
  }
}
