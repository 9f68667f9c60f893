// Asks the player to try again or to sign in, without leaving the page, so that nothing typed is lost.

const banner = document.getElementById("trouble");
const dialog = document.getElementById("sign-in");
// For each thing whose request failed: the reason to show, and how to send it again.
const waiting = new Map();

/** `failure` is `{signedOut}`, `{message}` or, for no reply, `{}`. Without `again` there is nothing to retry. */
export function raise(source, failure, again) {
  waiting.delete(source);
  waiting.set(source, { ...failure, again });
  show();
}

export function withdraw(source) {
  if (waiting.delete(source)) show();
}

export function retryAll() {
  const failures = [...waiting.values()];
  waiting.clear();
  show();
  for (const { again } of failures) again?.();
}

function show() {
  const latest = [...waiting.values()].at(-1);
  banner.hidden = !latest;
  if (!latest) return;
  const { noReply, ended, needed } = banner.dataset;
  const signIn = document.body.dataset.user ? ended : needed;
  const text = latest.signedOut ? signIn : (latest.message ?? noReply);
  // A poll fails again and again, and a screen reader should hear of it once.
  if (banner.firstElementChild.textContent !== text) banner.firstElementChild.textContent = text;
  banner.querySelector("[data-do=sign-in]").hidden = !latest.signedOut;
  banner.querySelector("[data-do=retry]").hidden = latest.signedOut || !latest.again;
}

/** Shows the form of the site's own sign-in page until that page lets the player through. */
export async function signIn(body) {
  const reply = await fetch(dialog.dataset.url, body && { method: "POST", body }).catch(() => null);
  const page = new DOMParser().parseFromString((await reply?.text().catch(() => "")) ?? "", "text/html");
  if (page.body.dataset.user) return signedIn(page);
  // A second request that finds the sign-in ended must not wipe a password that is being typed.
  if (!body && dialog.open && dialog.querySelector("[type=password]")) return;
  const form = page.querySelector("main form");
  const problem = dialog.querySelector(".notice");
  problem.hidden = Boolean(form);
  problem.textContent = page.querySelector(".lede")?.textContent ?? banner.dataset.noReply;
  if (form) dialog.querySelector("form").replaceWith(form);
  if (!dialog.open) dialog.showModal();
  if (!form) return;
  const { login, password } = form.elements;
  login.value ||= dialog.dataset.name;
  (login.value ? password : login).focus();
}

function signedIn(page) {
  document.body.dataset.user ||= page.body.dataset.user;
  document.querySelector(".personal").replaceWith(page.querySelector(".personal"));
  dialog.querySelector("form").replaceChildren();
  dialog.close();
  retryAll();
}

const actions = {
  retry: retryAll,
  "sign-in": () => signIn(),
  hide: () => (banner.hidden = true),
  close: () => dialog.close(),
};

for (const prompt of [banner, dialog]) {
  prompt.addEventListener("click", ({ target }) => actions[target.dataset.do]?.());
}
dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  signIn(new FormData(event.target));
});
addEventListener("online", retryAll);
