// Opens club mode from the copies that offline.js keeps, when the site is out of reach.

const PATIENCE = 3000;
// Once one request has waited in vain, the rest of that page's do not.
let isOutOfReach = false;

async function fetchOrKept(request) {
  const isPage = request.mode === "navigate";
  const kept = await caches.match(request, { cacheName: "club-judge", ignoreSearch: isPage, ignoreVary: true });
  if (!kept) return fetch(request);
  if (isOutOfReach && !isPage) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([fetch(request).catch(() => null), late]);
  isOutOfReach = !reply || reply.status >= 500;
  return isOutOfReach ? kept : reply;
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  const isKept = mode === "navigate" || new URL(url).pathname.startsWith("/static/");
  if (method === "GET" && isKept) event.respondWith(fetchOrKept(event.request));
});
