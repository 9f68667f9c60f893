// Sends the file with a progress bar and shows its job beside the form, which stays filled in for another try.

import { valuesOf } from "../core/http.js";
import { deliver, newKey } from "../core/outbox.js";

const form = document.getElementById("upload");
const preview = document.getElementById("preview");
const introduction = preview.innerHTML;
const bar = form.querySelector("progress");
const button = form.querySelector("button");
const { file, slug, name } = form.elements;

const slugOf = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g)?.join("-").slice(0, 50) ?? "";

// A slug that nobody typed must not turn a new list into a version of another.
function unused(wanted) {
  const taken = form.dataset.taken.split(" ");
  let free = wanted;
  for (let number = 2; free && taken.includes(free); number++) free = `${wanted.slice(0, 45)}-${number}`;
  return free;
}

// The slug follows the name, or else the file's, until one is typed.
let slugTyped = Boolean(slug.value);
form.addEventListener("input", ({ target }) => {
  if (target === slug) slugTyped = Boolean(slug.value);
  else if (!slugTyped) slug.value = unused(slugOf(name.value || (file.files[0]?.name.split(".")[0] ?? "")));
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

// Not `fetch`, which cannot say how much of a file has gone.
function upload(body, headers) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", form.dataset.api);
    for (const header of Object.entries(headers)) request.setRequestHeader(...header);
    request.upload.addEventListener("progress", ({ loaded, total }) => (bar.value = loaded / total));
    request.addEventListener("load", () => resolve(new Response(request.response, { status: request.status })));
    request.addEventListener("error", reject);
    request.addEventListener("loadend", () => showBusy(false));
    showBusy(true);
    request.send(body);
  });
}

function showBusy(busy) {
  button.disabled = busy;
  bar.hidden = !busy;
  bar.value = 0;
}

// A browser will not send a file that has been saved again since it was chosen.
const isReadable = (chosen) => chosen.slice(0, 1).arrayBuffer().then(() => true, () => false);

// The same form sent again is the same upload, until it is answered or changed.
let key = newKey();
let waiting = new AbortController();
form.addEventListener("input", () => (key = newKey()));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  clearErrors();
  preview.innerHTML = introduction;
  if (!(await isReadable(file.files[0]))) {
    file.value = "";
    return showError({ attr: "file", detail: form.dataset.changed });
  }
  if (file.files[0].size > Number(form.dataset.limit)) return showError({ attr: "file", detail: form.dataset.tooLarge });
  const body = valuesOf(form);
  body.set("publish", "false");
  waiting.abort();
  waiting = new AbortController();
  const transmit = (headers) => upload(body, headers);
  const reply = await deliver({ url: form.dataset.api, method: "POST", key, transmit, signal: waiting.signal }).catch(() => null);
  if (!reply) return;
  key = newKey();
  // A proxy that finds the file too large answers with a page of its own.
  const job = await reply.json().catch(() => ({ errors: [{ detail: form.dataset.refused }] }));
  if (!reply.ok) return job.errors.forEach(showError);
  preview.addEventListener("htmx:afterSwap", () => preview.scrollIntoView({ block: "nearest" }), { once: true });
  htmx.ajax("GET", `${form.dataset.jobs}${job.id}/`, preview);
});
