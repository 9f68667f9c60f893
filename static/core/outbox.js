// The one way by which a page's requests reach the site.
//
// Writes go one at a time, in the order made, and each waits until the page has shown the reply to the one before.
// Reads go at once. Either kind, if it fails for a reason that may pass, prompts the player and is sent again.

import { raise, signIn, withdraw } from "./prompts.js";

export const PATIENCE = 30_000;

// The writes that the site has neither done nor refused, oldest first.
const queue = [];
let isSending = false;

/** Each has the options that it was made with, so a script can mark its own. */
export const unanswered = () => [...queue];

/** The same for each sending of one write, so that the site does it once. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Resolves once the site has done or refused a request, to what `onReply` makes of the Response.
 *
 * - `url` and `method` say what is asked.
 * - `transmit(headers)` sends it once, and resolves to a Response.
 * - `onAttempt` hears of each sending, and `onFailure` of each that fails.
 * - `signal` gives it up, and it then rejects.
 * - `source` is the part of the page that asks. A read's prompt gives way to the next from the same source.
 * - `isUnasked` marks a poll, which must not take the focus to ask for a sign-in.
 */
export function deliver({ url, method = "GET", key = newKey(), onReply = (reply) => reply, ...options }) {
  return new Promise((resolve, reject) => {
    const isWrite = method.toUpperCase() !== "GET";
    const path = new URL(url, location.href).pathname;
    const request = { ...options, isWrite, path, key, onReply, resolve, reject };
    request.signal?.throwIfAborted();
    request.signal?.addEventListener("abort", () => giveUp(request));
    if (isWrite) enqueue(request);
    else attempt(request);
  });
}

/**
 * A write with no reply may have been done, so nothing passes it. One that the site has put off, as it does a
 * guest's report or a job over the quota, may never be done, so it holds up only the writes to its own address.
 */
const holdsUp = (earlier, write) => !earlier.failure?.isPutOff || earlier.path === write.path;

const mayGo = (write, place) => !write.failure && !queue.slice(0, place).some((earlier) => holdsUp(earlier, write));

function enqueue(write) {
  const inTheWay = queue.filter((earlier) => earlier.failure && holdsUp(earlier, write));
  queue.push(write);
  // Their prompt may have been put aside, and to carry on is to ask for them again.
  inTheWay.forEach(retry);
  sendInTurn();
}

async function sendInTurn() {
  if (isSending) return;
  isSending = true;
  try {
    while (queue.some(mayGo)) await attempt(queue.find(mayGo));
  } finally {
    isSending = false;
  }
}

function retry(request) {
  request.failure = undefined;
  withdraw(promptOf(request));
  if (request.isWrite) sendInTurn();
  else attempt(request);
}

const promptOf = (request) => (request.isWrite ? request : (request.source ?? request));

function forget(request) {
  if (queue.includes(request)) queue.splice(queue.indexOf(request), 1);
  withdraw(promptOf(request));
}

function giveUp(request) {
  forget(request);
  request.reject(request.signal.reason);
  // Not at once, since the same signal may be about to give up the next write too.
  queueMicrotask(sendInTurn);
}

/** Read at each sending, because signing in changes the CSRF token. */
const headersOf = ({ isWrite, key }) => ({
  "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "",
  "X-Page-User": document.body.dataset.user,
  ...(isWrite && { "Idempotency-Key": key }),
});

async function attempt(request) {
  request.onAttempt?.();
  const reply = await request.transmit(headersOf(request)).catch(() => Response.error());
  const failure = reply.ok ? undefined : await failureOf(reply);
  if (request.signal?.aborted) return;
  if (failure?.mayPass) return hold(request, failure);
  forget(request);
  try {
    request.resolve(await request.onReply(reply));
  } catch (error) {
    request.reject(error);
  }
}

function hold(request, failure) {
  request.failure = failure;
  request.onFailure?.();
  raise(promptOf(request), failure, () => retry(request));
  if (failure.signedOut && !request.isUnasked) signIn();
}

async function failureOf(reply) {
  const { status } = reply;
  // There is no such error in a lost reply, or in a proxy's.
  const error = (await reply.clone().json().catch(() => null))?.errors?.[0];
  const mayPass = ([0, 401, 409, 429].includes(status) || status >= 500) && error?.code !== "stale";
  return { mayPass, isPutOff: Boolean(error), signedOut: status === 401, message: error?.detail };
}

/** Shows why the site refused something of `source`'s, where the page has no place of its own for that. */
export const showRefusal = async (source, reply) => raise(source, await failureOf(reply));
