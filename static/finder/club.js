// The judge for a club night. It rules on the whole play, and then forgets it.

import { send } from "../core/http.js";
import { fetchWords, keepPage, keptWords } from "./offline.js";

const SHOWN_FOR = 6000;
// For the site's ruling, when the browser could give its own.
const PATIENCE = 1500;

const [form, words, problem, verdict, fullScreen, leave, readiness] = [
  "challenge", "words", "problem", "verdict", "full-screen", "leave", "readiness",
].map((id) => document.getElementById(id));
const { dictionary } = form.elements;

let timer;
let asking;
let offline; // The chosen dictionary's words, if the browser holds them.

/** A reply that is still on its way would rule on other words than those now typed. */
function clear() {
  asking?.abort();
  clearTimeout(timer);
  verdict.replaceChildren();
  problem.textContent = "";
}

const line = (tag, properties) => Object.assign(document.createElement(tag), properties);

function show(ruling) {
  const { valid, invalid, doubtful } = verdict.dataset;
  verdict.className = ruling.valid ? "success" : "error";
  verdict.replaceChildren(
    line("strong", { textContent: ruling.valid ? valid : invalid }),
    // So that both players see what was judged.
    line("span", { className: "word", textContent: Object.keys(ruling.words).join(" ") }),
  );
  if (ruling.valid && ruling.doubtful_words.length) verdict.append(line("small", { textContent: doubtful }));
  words.value = "";
  timer = setTimeout(clear, SHOWN_FOR);
}

async function judge() {
  clear();
  asking = new AbortController();
  const query = new URLSearchParams({ words: words.value, dictionary: dictionary.value });
  const [url, { signal }] = [`${form.dataset.url}?${query}`, asking];
  const body = offline
    ? await askOrRule(url, signal)
    : await (await send(url, { cache: "no-store", signal })).json();
  signal.throwIfAborted();
  if (body.errors) problem.textContent = body.errors[0].detail;
  else show(body);
}

/** The site goes first, since its dictionary may have been corrected since the page was opened. */
async function askOrRule(url, abandoned) {
  const own = offline.judge(words.value) ?? { errors: [{ detail: problem.dataset.plainWords }] };
  try {
    const signal = AbortSignal.any([abandoned, AbortSignal.timeout(PATIENCE)]);
    const reply = await fetch(url, { cache: "no-store", signal });
    return reply.ok || reply.status === 400 ? await reply.json() : own;
  } catch {
    return own;
  }
}

async function prepare() {
  const chosen = dictionary.value;
  const query = new URLSearchParams({ dictionary: chosen });
  const url = `${form.dataset.offlineUrl}?${query}`;
  const hold = (held, state) => {
    if (chosen !== dictionary.value) return;
    offline = held;
    readiness.textContent = readiness.dataset[held ? state : "online"];
  };
  offline = null;
  readiness.textContent = "";
  const kept = await keptWords(url);
  if (kept) hold(kept, "ready");
  try {
    const fresh = await fetchWords(url);
    if (!kept || !fresh) hold(fresh, "whileOpen");
    hold(fresh, fresh && (await keepPage(query, form.dataset.worker)) ? "ready" : "whileOpen");
  } catch {
    // With no connection, what was kept will do.
    if (!offline) hold(null);
  }
}

function ignoreAbort(error) {
  if (error.name !== "AbortError") throw error;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  words.focus();
  if (words.value.trim()) judge().catch(ignoreAbort);
});

// Not at any key, or a doubled Enter would clear the ruling that it asked for.
form.addEventListener("input", clear);

// Back would bring the page back as it was left.
addEventListener("pagehide", () => {
  clear();
  words.value = "";
});

dictionary.addEventListener("change", () => {
  leave.search = new URLSearchParams({ dictionary: dictionary.value });
  history.replaceState(null, "", leave.search);
  prepare();
});
addEventListener("online", prepare);
// A page from the browser's own copy was drawn for whichever dictionary was kept last.
const asked = new URLSearchParams(location.search).get("dictionary");
if ([...dictionary.options].some(({ value }) => value === asked)) dictionary.value = asked;
addEventListener("load", prepare);

fullScreen.hidden = !document.fullscreenEnabled;
// The whole page, so that a prompt to try again still shows.
fullScreen.addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
document.addEventListener("fullscreenchange", () => {
  fullScreen.ariaPressed = Boolean(document.fullscreenElement);
  words.focus();
});
