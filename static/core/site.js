// Behaviour that any page can ask for with a data attribute.

import { api, csrfToken } from "./http.js";

const YEAR = 365 * 24 * 60 * 60;

function setCookie(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
}

setCookie("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);

document.addEventListener("change", ({ target }) => {
  const { preference } = target.dataset;
  if (!preference) return;
  setCookie(preference, target.checked ? "on" : "off");
  if (preference === "contrast") document.documentElement.classList.toggle("contrast", target.checked);
  else document.querySelectorAll("details[data-answer]").forEach((step) => (step.open = target.checked));
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const source = document.querySelector(button.dataset.copy);
  // The clipboard is out of reach on plain HTTP, where the text is left selected instead.
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(source.value ?? source.textContent);
  const label = button.textContent;
  if (label === button.dataset.copied) return;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = label), 1500);
});

document.addEventListener("click", ({ target }) => {
  const { report, dictionary, url, reported } = target.dataset;
  if (!report) return;
  target.disabled = true;
  api("POST", url, { word: report, dictionary }).then(
    () => (target.textContent = reported),
    (error) => (target.textContent = error.message),
  );
});

function remember(root) {
  for (const note of root.querySelectorAll("[data-remember]")) {
    const entry = { game: note.dataset.remember, input: JSON.parse(note.textContent) };
    note.remove();
    // The help is already on the page, so a failure to keep it is not worth an alarm.
    api("POST", note.dataset.url, entry).catch(console.warn);
  }
}
remember(document);
document.addEventListener("htmx:afterSettle", () => remember(document));

document.addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["X-CSRFToken"] = csrfToken()));
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const aborted = detail.xhr.status === 0;
  if (!aborted) document.getElementById("trouble").hidden = Boolean(detail.successful);
});
document.addEventListener("htmx:sendError", () => (document.getElementById("trouble").hidden = false));

const firstField = "[data-focus] :is(input, textarea):not([type=hidden]), .narrow input:not([type=hidden])";
(document.querySelector("[aria-invalid=true]") ?? document.querySelector(firstField))?.focus();

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
