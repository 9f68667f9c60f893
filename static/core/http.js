// Every request that a page makes. One that meets an ended sign-in, or gets no reply, prompts and is sent again.

import { raise, signIn, withdraw } from "./prompts.js";

const PATIENCE = 30_000;

/** The same for each sending of one write, so that the site does it once. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Read at each sending, because signing in changes the CSRF token. */
export const credentials = () => ({
  "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "",
  "X-Page-User": document.body.dataset.user,
});

/** A form's values, without the CSRF token that it was drawn with. */
export function valuesOf(form, submitter) {
  const values = new FormData(form, submitter);
  values.delete("csrfmiddlewaretoken");
  return values;
}

const mayPass = (status) => [0, 401, 409, 429].includes(status) || status >= 500;

function failureOf(status, text) {
  if (status === 401) return { signedOut: true };
  try {
    const [{ detail, code }] = JSON.parse(text).errors;
    return { message: detail, isStale: code === "stale" };
  } catch {
    return {}; // No reply, or a proxy's.
  }
}

/**
 * Calls `attempt`, which resolves to a Response, until the site does or refuses what is asked.
 * `signal` gives up, `onAttempt` hears of each attempt, and `onFailure` of each that fails.
 */
export async function persist(attempt, { signal, onAttempt, onFailure } = {}) {
  for (;;) {
    onAttempt?.();
    const reply = await attempt().catch(() => Response.error());
    signal?.throwIfAborted();
    if (!mayPass(reply.status)) return reply;
    const failure = failureOf(reply.status, await reply.clone().text());
    if (failure.isStale) return reply;
    onFailure?.();
    if (reply.status === 401) signIn();
    await new Promise((resolve, reject) => {
      raise(attempt, failure, resolve);
      signal?.addEventListener("abort", () => {
        withdraw(attempt);
        reject(signal.reason);
      });
    });
  }
}

/** Like `fetch`, with the options of `persist`. It rejects only when `signal` aborts. */
export function send(url, { signal, onAttempt, onFailure, headers, patience = PATIENCE, ...options } = {}) {
  async function attempt() {
    const limit = AbortSignal.any([AbortSignal.timeout(patience), signal].filter(Boolean));
    const reply = await fetch(url, { ...options, headers: { ...credentials(), ...headers }, signal: limit });
    await reply.clone().blob(); // A reply that is cut short is a lost one.
    return reply;
  }
  return persist(attempt, { signal, onAttempt, onFailure });
}

/** Shows why the site refused something of `source`'s, where the page has no place of its own for that. */
export const showRefusal = async (source, reply) => raise(source, failureOf(reply.status, await reply.text()));

/** Resolves to the reply's JSON. A refusal rejects with the API's own sentence, and `field` names its cause. */
export async function api(method, url, body, options) {
  const headers = { "Content-Type": "application/json" };
  const response = await send(url, { method, headers, body: JSON.stringify(body), ...options });
  const reply = await response.json().catch(() => null);
  if (response.ok) return reply;
  const [error] = reply?.errors ?? [{ detail: response.statusText }];
  throw Object.assign(new Error(error.detail), { field: error.attr, code: error.code });
}

// The same for htmx, which does its own sending.

const requests = new WeakMap();

document.addEventListener("htmx:confirm", ({ detail: { elt, issueRequest } }) => {
  requests.set(elt, { key: newKey(), again: () => issueRequest(true) });
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, credentials(), { "Idempotency-Key": requests.get(detail.elt).key });
  detail.formData.delete("csrfmiddlewaretoken");
  detail.timeout = PATIENCE;
});

// Failures are filed under the part of the page that they were to fill, so a later request for it replaces them.
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => detail.xhr.status < 400 && withdraw(detail.target));

for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, ({ detail: { elt, target, xhr } }) => {
    const { again } = requests.get(elt);
    raise(target, failureOf(xhr.status, xhr.responseText), mayPass(xhr.status) ? again : undefined);
    // A poll must not take the focus from a player who asked for nothing.
    if (xhr.status === 401 && !elt.matches("[hx-trigger^=every]")) signIn();
  });
}
