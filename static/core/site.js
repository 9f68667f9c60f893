// Behaviour that any page can ask for with a data attribute.

import "./casing.js";
import { focusFirstField } from "./forms.js";
import { api } from "./http.js";
import "./swaps.js";
import "./taps.js";

const YEAR = 365 * 24 * 60 * 60;
const keepChoice = (name, value) => (document.cookie = `${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`);

document.addEventListener("change", ({ target }) => {
  const { preference } = target.dataset;
  if (!preference) return;
  keepChoice(preference, target.checked ? "on" : "off");
  if (preference === "contrast") document.documentElement.classList.toggle("contrast", target.checked);
  else document.querySelectorAll("details[data-answer]").forEach((step) => (step.open = target.checked));
});

document.addEventListener("click", ({ target }) => {
  const { languageCookie } = target.dataset;
  if (!languageCookie) return;
  keepChoice(languageCookie, target.lang);
  location.reload();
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

// The text to share ends with its link.
document.documentElement.classList.toggle("can-share", "share" in navigator);
document.addEventListener("click", ({ target }) => {
  const source = target.closest("[data-share]")?.dataset.share;
  if (!source) return;
  const lines = document.querySelector(source).textContent.trim().split("\n");
  // It rejects if the player closes the sheet, which is no fault.
  navigator.share({ url: lines.pop(), text: lines.join("\n") }).catch(console.info);
});

function remember(root) {
  for (const note of root.querySelectorAll("[data-remember]")) {
    const entry = { game: note.dataset.remember, input: JSON.parse(note.textContent) };
    note.remove();
    // The help is already on the page, so a refusal to keep it is not worth an alarm.
    api("POST", note.dataset.url, entry).catch(console.warn);
  }
}
remember(document);
document.addEventListener("htmx:afterSettle", () => remember(document));

// A page may have moved its address on since it was drawn, and signing in returns to where it is now.
function returnHere({ target }) {
  const link = target.closest?.("a[data-returns]");
  if (link) link.search = new URLSearchParams({ next: location.pathname + location.search });
}
for (const name of ["pointerdown", "click"]) document.addEventListener(name, returnHere);

// A page about today, left open overnight, is drawn again when the player comes back to it.
function renew() {
  const until = document.querySelector("[data-until]")?.dataset.until;
  if (until && !document.hidden && Date.now() >= Date.parse(until)) location.reload();
}
document.addEventListener("visibilitychange", renew);

focusFirstField();
