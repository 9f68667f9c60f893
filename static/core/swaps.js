// Puts htmx's requests in the outbox. htmx still sends each one and swaps in its reply, but only when told to.

import { deliver, PATIENCE, showRefusal, unanswered } from "./outbox.js";
import { withdraw } from "./prompts.js";

const nothingToDo = () => new Response(null, { status: 204 });

/** Has htmx read the page's values and send them. It sends nothing for a control that has left the page. */
function issue({ elt, issueRequest, triggeringEvent }, headers) {
  const listening = new AbortController();
  const listen = (name, listener) => elt.addEventListener(name, ({ detail }) => listener(detail), { signal: listening.signal });
  let xhr;
  listen("htmx:configRequest", (request) => {
    Object.assign(request.headers, headers);
    request.timeout = PATIENCE;
    request.formData.delete("csrfmiddlewaretoken");
    // htmx forgets which button sent a form once the focus moves on.
    const { name, value } = triggeringEvent?.submitter ?? {};
    if (name) request.formData.set(name, value);
  });
  listen("htmx:beforeSend", (sending) => (xhr = sending.xhr));
  issueRequest(true);
  listening.abort();
  return xhr;
}

async function transmit(asked, headers) {
  const xhr = issue(asked, headers);
  if (!xhr) return nothingToDo();
  return new Promise((resolve, reject) => {
    xhr.addEventListener("load", () => resolve(new Response(xhr.response || null, { status: xhr.status })));
    xhr.addEventListener("abort", () => resolve(nothingToDo()));
    xhr.addEventListener("loadend", reject);
  });
}

document.addEventListener("htmx:confirm", (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const { elt, path, question, target, verb } = event.detail;
  if (question && !confirm(question)) return;
  // As with a form that is sent again, a write takes the place of a failed one for the same part of the page.
  if (verb !== "get") unanswered().find((write) => write.failure && write.source === target)?.stop.abort();
  const stop = new AbortController();
  deliver({
    url: path,
    method: verb,
    source: target,
    stop,
    signal: stop.signal,
    isUnasked: elt.matches("[hx-trigger^=every]"),
    transmit: (headers) => transmit(event.detail, headers),
    onReply: (reply) => (reply.ok ? withdraw(target) : showRefusal(target, reply)),
  }).catch((error) => stop.signal.aborted || Promise.reject(error));
});
