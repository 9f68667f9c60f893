// Game review: on to the result once the job ends, the arrow keys, and keeping the board in sight.

import "./drawing.js";

const STEPS = { ArrowLeft: "previous-turn", ArrowRight: "next-turn" };

document.addEventListener("keydown", (event) => {
  if (!(event.altKey || event.metaKey || event.ctrlKey)) document.getElementById(STEPS[event.key])?.click();
});

document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const finished = document.getElementById("finished-review");
  if (finished) location.replace(finished.href);
  if (detail.requestConfig?.elt.matches("[data-shows-board]")) {
    document.querySelector(".table-board").scrollIntoView({ block: "nearest" });
  }
});
