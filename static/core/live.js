// Hears of each new revision of something, by server-sent events.
// EventSource will not do: it gives up at a proxy's error, and cannot tell a quiet stream from a dead one.

import { takePlace } from "./places.js";

// The server says something every ten seconds.
const SILENCE = 25_000;
const PAUSE_WITHOUT_A_PLACE = 4000;
const FIRST_BACK_OFF = 500;
const LONGEST_BACK_OFF = 5000;
// Signed out, deleted or over the rate limit, which asking again at once will not mend.
const PAUSE_AFTER_A_REFUSAL = 15_000;

async function* linesOf(reply) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    yield* lines;
  }
}

/**
 * Calls `onNews({revision, isFirst})` for each event. `isFirst` marks a connection's first, before which anything may have been missed.
 * Calls `onLost({status})` whenever a connection fails, with the status of a refusal if there was one. News means that it is back.
 * Gives a function that stops the watching.
 */
export function watch(url, onNews, { onLost = () => {} } = {}) {
  let place, connection, timer, heardAt, latest;
  let failures = 0;

  function hangUp() {
    clearTimeout(timer);
    connection?.abort();
    connection = null;
  }

  function connectAfter(pause) {
    hangUp();
    timer = setTimeout(connect, pause);
  }

  function lose(status) {
    const backOff = Math.min(FIRST_BACK_OFF * 2 ** failures++, LONGEST_BACK_OFF);
    // By chance, so that a site that has restarted does not get every board at once.
    connectAfter((status >= 400 && status < 500 ? PAUSE_AFTER_A_REFUSAL : backOff) * (1 - Math.random() / 2));
    latest = null;
    onLost({ status });
  }

  function tell(revision, isFirst) {
    failures = 0;
    // A tab without a place connects every few seconds, which is no news in itself.
    if (place.isHeld() || revision !== latest) queueMicrotask(() => onNews({ revision, isFirst }));
    latest = revision;
  }

  async function connect() {
    const { signal } = (connection = new AbortController());
    let [status, retry, events] = [undefined, PAUSE_WITHOUT_A_PLACE, 0];
    heardAt = Date.now();
    try {
      const reply = await fetch(url, { signal, cache: "no-store", headers: { Accept: "text/event-stream" } });
      if (!reply.ok) status = reply.status;
      else {
        for await (const line of linesOf(reply)) {
          signal.throwIfAborted();
          heardAt = Date.now();
          if (line.startsWith("retry:")) retry = Number(line.slice("retry:".length));
          if (line.startsWith("data:")) tell(JSON.parse(line.slice("data:".length)).revision, !events++);
          if (events && !place.isHeld()) return connectAfter(PAUSE_WITHOUT_A_PLACE);
        }
      }
      if (events && !signal.aborted) return connectAfter(retry);
    } catch {
      // However it failed, the remedy is the same.
    }
    if (!signal.aborted) lose(status);
  }

  function start() {
    place?.leave();
    place = takePlace(() => connection && connectAfter(PAUSE_WITHOUT_A_PLACE));
    connectAfter(0);
  }

  function pause() {
    hangUp();
    place?.leave();
    place = null;
  }

  // By the clock on the wall, since timers stand still while a device sleeps.
  const watchdog = setInterval(() => connection && Date.now() - heardAt > SILENCE && lose(), 1000);
  const listening = new AbortController();
  const on = (target, name, listener) => target.addEventListener(name, listener, { signal: listening.signal });
  on(window, "pagehide", pause);
  on(window, "pageshow", (event) => event.persisted && start());
  on(document, "freeze", pause);
  on(document, "resume", start);
  on(document, "visibilitychange", () => place && !document.hidden && connectAfter(0));
  on(window, "online", () => place && connectAfter(0));
  // It still goes on trying, since a site on this machine needs no network.
  on(window, "offline", () => place && lose());
  start();

  return () => {
    listening.abort();
    clearInterval(watchdog);
    pause();
  };
}
