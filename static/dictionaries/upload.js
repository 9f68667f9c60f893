// Sends the file with a progress bar and shows its job beside the form, which stays filled in for another try.

import { csrfToken } from "../core/http.js";

const form = document.getElementById("upload");
const preview = document.getElementById("preview");
const bar = form.querySelector("progress");
const button = form.querySelector("button");
const { file, slug, name } = form.elements;

const slugOf = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g)?.join("-").slice(0, 50) ?? "";

// The slug follows the name, or else the file's, until one is typed.
let slugTyped = Boolean(slug.value);
form.addEventListener("input", ({ target }) => {
  if (target === slug) slugTyped = Boolean(slug.value);
  else if (!slugTyped) slug.value = slugOf(name.value || (file.files[0]?.name.split(".")[0] ?? ""));
});

function clearErrors() {
  form.querySelectorAll(".errorlist").forEach((list) => list.remove());
  form.querySelectorAll("[aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
}

function showError({ attr, detail }) {
  const list = Object.assign(document.createElement("ul"), { className: "errorlist" });
  list.append(Object.assign(document.createElement("li"), { textContent: detail, role: "alert" }));
  const field = form.elements[attr ?? ""];
  if (!field || field.type === "hidden") return form.prepend(list);
  field.after(list);
  field.setAttribute("aria-invalid", "true");
  field.closest("details")?.setAttribute("open", "");
  field.focus();
}

function send(body) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", form.dataset.api);
    request.setRequestHeader("X-CSRFToken", csrfToken());
    request.responseType = "json";
    request.upload.addEventListener("progress", ({ loaded, total }) => (bar.value = loaded / total));
    request.addEventListener("loadend", () => resolve(request.response));
    request.send(body);
  });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  clearErrors();
  if (file.files[0].size > Number(form.dataset.limit)) return showError({ attr: "file", detail: form.dataset.tooLarge });
  const body = new FormData(form);
  body.set("publish", "false");
  [button.disabled, bar.hidden, bar.value] = [true, false, 0];
  const reply = await send(body);
  [button.disabled, bar.hidden] = [false, true];
  if (!reply?.id) return (reply?.errors ?? [{ detail: document.getElementById("trouble").textContent }]).forEach(showError);
  await htmx.ajax("GET", `${form.dataset.jobs}${reply.id}/`, preview);
  preview.scrollIntoView({ block: "nearest" });
});
