// The Report button, wherever it appears.

import { casing } from "../core/casing.js";
import { api } from "../core/http.js";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-report]");
  if (!button) return;
  const { report, missing, dictionary, url, reported, alreadySo, failed } = button.dataset;
  const outcome = button.nextElementSibling;
  outcome.textContent = "";
  // It stays enabled until the report has arrived, since a second sending changes nothing.
  try {
    const reply = await api("POST", url, { word: report, dictionary, missing: missing === "true" });
    outcome.textContent = reply.already_so ? alreadySo.replace("WORD", reply.word.toLocaleUpperCase(casing() ?? "en")) : reported;
    button.disabled = true;
  } catch (error) {
    // Only a refusal of the word itself is worded for players.
    outcome.textContent = error.field === "word" ? error.message : failed;
  }
});
