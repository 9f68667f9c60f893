// A script's requests, which go by the outbox and take its options.

import { deliver, PATIENCE } from "./outbox.js";

export { showRefusal } from "./outbox.js";

/** A form's values, without the CSRF token that it was drawn with. */
export function valuesOf(form, submitter) {
  const values = new FormData(form, submitter);
  values.delete("csrfmiddlewaretoken");
  return values;
}

const current = (body) => (typeof body === "function" ? body() : body);

/** Like `fetch`. A `body` that depends on the replies to earlier writes is a function, called at each sending. */
export function send(url, { body, cache, headers, patience = PATIENCE, ...options } = {}) {
  async function transmit(ours) {
    const signal = AbortSignal.any([AbortSignal.timeout(patience), options.signal].filter(Boolean));
    const reply = await fetch(url, { method: options.method, body: current(body), cache, headers: { ...ours, ...headers }, signal });
    await reply.clone().blob(); // A reply that is cut short is a lost one.
    return reply;
  }
  return deliver({ ...options, url, transmit });
}

/** Resolves to the reply's JSON, which `onReply` is given. A refusal rejects with the API's own sentence, and `field` names its cause. */
export function api(method, url, body, { onReply = (json) => json, ...options } = {}) {
  async function read(reply) {
    const json = await reply.json().catch(() => null);
    if (reply.ok) return onReply(json);
    const [error] = json?.errors ?? [{ detail: reply.statusText }];
    throw Object.assign(new Error(error.detail), { field: error.attr, code: error.code });
  }
  const headers = { "Content-Type": "application/json" };
  return send(url, { ...options, method, headers, body: () => JSON.stringify(current(body)), onReply: read });
}
