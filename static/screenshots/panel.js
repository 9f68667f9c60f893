// The picture and its doubts, beside the helper that it filled in. Only this tab holds them.

const KEY = "reading";
const here = () => location.pathname + location.search;
const panel = () => document.getElementById("reading");
const all = (selector) => [...document.querySelectorAll(selector)];

let isResubmitted = false; // The helper's own form is about to bring it back under another address.

function keep(address, html) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ address, html, isResubmitted }));
  } catch {
    sessionStorage.removeItem(KEY); // There is no room for it, and the helper works without.
  }
}

/** Keeps the panel of a page that has read a picture. Returns the address of its helper. */
export function carryPanel(page) {
  const address = page.getElementById("helper").getAttribute("href");
  const { outerHTML } = page.getElementById("reading");
  panel()?.remove();
  keep(address, outerHTML);
  return address;
}

export function fileOf({ src }) {
  return new File([Uint8Array.from(atob(src.split(",")[1]), (letter) => letter.charCodeAt(0))], "earlier.jpg");
}

export const shownPictures = () => all("#reading .excerpts img").map(fileOf);

function outline() {
  for (const tile of all(".doubtful")) tile.classList.remove("doubtful");
  for (const doubt of all("#reading [data-tiles]")) for (const tile of all(doubt.dataset.tiles)) tile.classList.add("doubtful");
  for (const doubt of all("#reading [data-blank]")) for (const tile of all(doubt.dataset.tiles)) tile.dataset.unnamed = "";
}

function reveal(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  element.scrollIntoView({ block: "nearest" });
}

/** Goes to where a doubt is corrected: a letter in a box, or else the tile itself. */
function attend({ tiles, box, place }) {
  const target = document.querySelector(box || tiles);
  if (!target) return;
  reveal(target);
  if (!box) return target.click();
  target.focus();
  target.setSelectionRange(place - 1, place);
}

// The player has chosen the saved game's tiles for these squares.
document.addEventListener("settled", ({ target, detail: squares }) => {
  for (const doubt of all("#reading [data-tiles]")) if (squares.some((square) => square.matches(doubt.dataset.tiles))) doubt.closest("li").remove();
  target.remove();
  outline();
});

// While capturing, since a tap on a doubtful letter of a guess must not also change its colour.
document.addEventListener("click", (event) => {
  if (!panel()) return;
  const { target } = event;
  const doubt = target.closest("[data-tiles]") ?? all("#reading [data-tiles]").find((each) => target.closest(each.dataset.tiles));
  if (doubt && event.isTrusted) {
    const { box } = doubt.dataset;
    if (target === doubt || (box && !target.matches(box))) {
      event.stopPropagation();
      attend(doubt.dataset);
    }
    doubt.replaceWith(doubt.textContent);
  }
  const pressed = target.dataset.presses && document.querySelector(target.dataset.presses);
  if (pressed) {
    reveal(pressed);
    pressed.click();
    const goOn = () => document.querySelector("#save-outcome .errorlist") || location.assign(target.dataset.then);
    if (target.dataset.then) document.getElementById("games").parentElement.addEventListener("htmx:afterSwap", goOn, { once: true });
  }
  if ("closes" in target.dataset) {
    panel().remove();
    sessionStorage.removeItem(KEY);
  }
  outline();
}, { capture: true });

document.addEventListener("submit", (event) => (isResubmitted = !event.defaultPrevented));

document.addEventListener("htmx:afterSettle", outline);
// A helper moves its address on as it is used, and a reload should still find the picture.
addEventListener("pagehide", () => {
  panel()?.querySelector("dialog")?.close();
  for (const placed of all("#reading [style]")) placed.removeAttribute("style"); // The page's policy refuses it in markup.
  if (panel()) keep(here(), panel().outerHTML);
});
// They were worked out for the board as it was read.
document.addEventListener("answers:dropped", () => panel()?.querySelector(".new-turns")?.remove(), { capture: true });

const kept = JSON.parse(sessionStorage.getItem(KEY));
if (kept && (kept.isResubmitted ? kept.address.startsWith(`${location.pathname}?`) : kept.address === here())) {
  document.querySelector("[data-picker] > label")?.insertAdjacentHTML("afterend", kept.html);
  // A board's squares are not there until its own script has run.
  document.addEventListener("DOMContentLoaded", outline);
}
