// Sends each form that writes, so that the page and what was typed outlast an ended sign-in or a lost reply.

import { send, valuesOf } from "./http.js";
import { newKey, showRefusal } from "./outbox.js";
import { withdraw } from "./prompts.js";

// For each form, what it last sent, until the reply to that is on the page: its key, and how to give it up.
const sent = new Map();

/** Posts a write, and shows any refusal. A redirect comes back as a reply with a `Location`. */
export function post(source, url, body, { onReply = (reply) => reply, ...options } = {}) {
  // The browser would follow a redirect unseen, and use up the messages meant for the next page.
  const headers = { Prefer: "no-redirect", ...options.headers };
  async function show(reply) {
    if (!reply.ok) await showRefusal(source, reply);
    return onReply(reply);
  }
  withdraw(source);
  return send(url, { ...options, method: "POST", body, headers, onReply: show });
}

/** Loads a page afresh, from its top or its fragment, even if it is this one. */
export function visit(address) {
  const url = new URL(address, location.href);
  if (url.pathname + url.search !== location.pathname + location.search) return location.assign(url);
  history.replaceState(null, "", url);
  (document.getElementById(url.hash.slice(1)) ?? document.body).scrollIntoView();
  location.reload();
}

export function focusFirstField() {
  const first = "[data-focus] :is(input, textarea):not([type=hidden], .unseen), .narrow input:not([type=hidden])";
  const refused = document.querySelector("[aria-invalid=true]");
  for (const fold of document.querySelectorAll("details:has([aria-invalid=true])")) fold.open = true;
  (refused ?? document.querySelector(first))?.focus();
}

/** Shows the page that came in reply to `form`, in place of this one. */
export function showPage(html, form) {
  htmx.swap("#main", html, { swapStyle: "outerHTML", settleDelay: 0 }, { select: "#main" });
  // A page cannot be drawn with a file already chosen.
  for (const { id, files } of form.querySelectorAll("[type=file][id]")) document.getElementById(id).files = files;
  scrollTo(0, 0);
  focusFirstField();
  document.querySelector("main :is(.errorlist, .notice)")?.scrollIntoView({ block: "nearest" });
}

async function submit(form, submitter) {
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  const earlier = sent.get(form);
  earlier?.stop.abort();
  const repeated = earlier && earlier.submitter === submitter && !earlier.edited;
  const write = { key: repeated ? earlier.key : newKey(), submitter, stop: new AbortController() };
  sent.set(form, write);
  const options = {
    key: write.key,
    signal: write.stop.signal,
    onAttempt: () => (form.ariaBusy = true),
    onFailure: () => (form.ariaBusy = false),
  };
  const reply = await post(form, url, valuesOf(form, submitter), options).catch(() => null);
  if (!reply) return;
  // The form stays busy, and keeps its key, while the next page loads.
  if (reply.headers.has("Location")) return visit(reply.headers.get("Location"));
  sent.delete(form);
  form.ariaBusy = false;
  if (reply.ok) showPage(await reply.text(), form);
}

// On the window, so that a page's own script can take a form first.
addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const method = submitter?.getAttribute("formmethod") ?? form.getAttribute("method");
  if (event.defaultPrevented || method !== "post") return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  if (!form.dataset.confirm || confirm(form.dataset.confirm)) submit(form, submitter);
});

addEventListener("input", ({ target }) => {
  if (sent.has(target.form)) sent.get(target.form).edited = true;
});

// Back can bring a page back as it was left, with a form still busy.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const form of sent.keys()) {
    if (form.ariaBusy === "true") sent.delete(form);
    form.ariaBusy = false;
  }
});
