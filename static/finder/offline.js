// Keeps a dictionary and the club mode's page in the browser, and judges by that dictionary.

const SEPARATORS = /[\s,;]+/;
const HEAD = 3;

// Only a secure page has one. Elsewhere the dictionary lasts until the page is closed.
const store = () => globalThis.caches?.open("club-judge");
const countBits = (bits) => [...bits.toString(2)].filter((bit) => bit === "1").length;
const cellsOf = (graph) => new Uint32Array(Uint8Array.from(atob(graph), (byte) => byte.charCodeAt(0)).buffer);

class Words {
  constructor({ letters, folding, most_words, graph, sure_graph }) {
    Object.assign(this, { letters: [...letters], folding, mostWords: most_words });
    this.valid = cellsOf(graph);
    this.sure = sure_graph ? cellsOf(sure_graph) : this.valid;
  }

  /** solver/lexicon/cells.py has the layout. */
  has(word, cells = this.valid) {
    let state = cells[0];
    for (const letter of word) {
      const code = this.letters.indexOf(letter);
      const onward = BigInt(cells[state]) | (BigInt(cells[state + 1]) << 32n);
      const bit = 1n << BigInt(code);
      if (code < 0 || !(onward & bit)) return false;
      state = cells[state + HEAD + countBits(onward & (bit - 1n))];
    }
    return Boolean(cells[state + 2] & 1);
  }

  /** As the API gives a ruling. Null for anything but plain words, which only the site knows how to read. */
  judge(text) {
    const typed = text.normalize("NFC").split(SEPARATORS).filter(Boolean).map((word) => [...word]);
    if (!typed.flat().every((letter) => Object.hasOwn(this.folding, letter))) return null;
    const words = new Set(typed.map((word) => word.map((letter) => this.folding[letter]).join("")));
    if (!words.size || words.size > this.mostWords) return null;
    const verdicts = [...words].map((word) => [word, this.has(word)]);
    return {
      valid: verdicts.every(([, isValid]) => isValid),
      words: Object.fromEntries(verdicts),
      doubtful_words: [...words].filter((word) => this.has(word) && !this.has(word, this.sure)),
    };
  }
}

export async function keptWords(url) {
  const kept = await (await store())?.match(url, { ignoreVary: true });
  return kept ? new Words(await kept.json()) : null;
}

/** Null if the site does not allow it, and then any copy is dropped. It rejects if the site is out of reach. */
export async function fetchWords(url) {
  const [reply, cache] = [await fetch(url), await store()];
  if ([400, 403].includes(reply.status)) {
    await cache?.delete(url, { ignoreVary: true });
    return null;
  }
  const words = new Words(await reply.clone().json());
  await cache?.put(url, reply);
  return words;
}

/** Whether the page will now open with no connection. It is kept as a guest sees it, since devices are shared. */
export async function keepPage(query, worker) {
  const cache = await store();
  if (!cache || !navigator.serviceWorker) return false;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const page = await fetch(`${location.pathname}?${query}`, { credentials: "omit" });
  if (!page.ok) return false;
  await cache.addAll([...new Set(loaded)].filter((url) => new URL(url).pathname.startsWith("/static/")));
  await cache.put(location.pathname, page);
  await navigator.serviceWorker.register(worker);
  await navigator.serviceWorker.ready;
  return true;
}
