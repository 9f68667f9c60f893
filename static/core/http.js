// Calls to the site's API from a page.

export const csrfToken = () => document.querySelector("meta[name=csrf-token]")?.content ?? "";

/** Resolves to the reply's JSON. A refusal rejects with the API's own sentence, and `field` names its cause. */
export async function api(method, url, body) {
  const trouble = document.getElementById("trouble");
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  let response;
  try {
    response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  } catch {
    throw new Error(trouble.textContent);
  }
  const reply = await response.json().catch(() => null);
  if (response.ok) return reply;
  const [error] = reply?.errors ?? [{ detail: trouble.textContent }];
  throw Object.assign(new Error(error.detail), { field: error.attr });
}
