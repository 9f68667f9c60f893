// Over HTTP/1.1, all of a browser's tabs share six connections to a site. So only a few may keep one open:
// those in view, and then those most lately seen. Web Locks would be simpler, but plain HTTP has none.

const PLACES = 3;

const isAhead = (one, other) => (one.isHidden === other.isHidden ? one.since > other.since : other.isHidden);

/** Joins the tabs that want a connection. `onDisplaced` is called when others have taken this one's place. */
export function takePlace(onDisplaced) {
  const channel = new BroadcastChannel("places");
  const tab = Math.random();
  const others = new Map();
  let claim;

  const isHeld = () => [...others.values()].filter((other) => isAhead(other, claim)).length < PLACES;

  // The others answer with their own claims, so a tab that has crashed is forgotten.
  function callTheRoll() {
    claim = { isHidden: document.hidden, since: Date.now() + tab };
    others.clear();
    channel.postMessage({ tab, claim, wantsAnswers: true });
  }

  channel.onmessage = ({ data }) => {
    const wasHeld = isHeld();
    if (data.claim) others.set(data.tab, data.claim);
    else others.delete(data.tab);
    if (data.wantsAnswers) channel.postMessage({ tab, claim });
    if (wasHeld && !isHeld()) onDisplaced();
  };
  document.addEventListener("visibilitychange", callTheRoll);
  callTheRoll();

  function leave() {
    document.removeEventListener("visibilitychange", callTheRoll);
    channel.postMessage({ tab });
    // A message to an open channel would put the page out of the back/forward cache.
    channel.close();
  }

  return { isHeld, leave };
}
