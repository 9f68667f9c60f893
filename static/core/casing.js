// The stylesheet puts words in capitals, and follows `lang` to do so: in Turkish, i becomes İ.

const WORDS = ".word, .words > li, .tile, .letters, .hooks, .key, .hive, #typed";

/** The language of the page's words, if it has capitals of its own. */
export function casing() {
  const marked = document.querySelector("option[data-casing]:checked, [data-casing]:not(option)");
  return marked?.dataset.casing;
}

function markWords() {
  const language = casing();
  for (const word of document.querySelectorAll(language ? `main :is(${WORDS})` : `main :is(${WORDS})[lang]`)) {
    if (language) word.lang = language;
    else word.removeAttribute("lang");
  }
}

markWords();
document.addEventListener("change", markWords);
new MutationObserver(markWords).observe(document.body, { childList: true, subtree: true });
