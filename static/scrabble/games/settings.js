// Keeps the line of each fold of a new game's settings true to its menus.

function sumUp() {
  for (const line of document.querySelectorAll("[data-in-force]")) {
    const chosen = [...line.closest("details").querySelectorAll("select")].map((menu) => menu.selectedOptions[0]?.text);
    line.textContent = [...new Set(chosen)].join(" · ");
  }
}

addEventListener("change", sumUp);
// Back puts the menus as they were left, and says nothing of it.
addEventListener("pageshow", () => setTimeout(sumUp));
