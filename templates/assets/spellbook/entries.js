// Loads formatted records on demand. They come as scripts, since a page on disk cannot fetch.
"use strict";
/* global Spellpress */

(() => {
  const { make, root } = Spellpress;

  // src/site/web/spellbook.c has the same count and the same hash.
  const CHUNK_COUNT = 64;

  /** @type {Map<string, BookEntry>} */
  const known = new Map();

  /** @type {Map<number, Promise<unknown>>} */
  const requests = new Map();

  /** @param {string} id */
  function chunkOf(id) {
    let hash = 2166136261;
    for (const byte of new TextEncoder().encode(id)) {
      hash = Math.imul(hash ^ byte, 16777619) >>> 0;
    }
    return hash % CHUNK_COUNT;
  }

  /**
   * A chunk with no records does not exist, so failing to load one is no error.
   * @param {number} chunk
   */
  function request(chunk) {
    if (!requests.has(chunk)) {
      const src = `${root}entries/${chunk}.js`;
      const loading = new Promise((done) => {
        document.head.append(make("script", { src, onload: done, onerror: done }));
      });
      requests.set(chunk, loading);
    }
    return requests.get(chunk);
  }

  Spellpress.entries = {
    add(entries) {
      entries.forEach((entry) => known.set(entry.id, entry));
    },

    async load(ids) {
      await Promise.all(ids.map(chunkOf).map(request));
      const { compare } = new Intl.Collator();
      return ids.flatMap((id) => known.get(id) ?? []).sort((a, b) => compare(a.name, b.name));
    },

    // The build has escaped whatever the record's author wrote.
    render: (entry) => make("div", { innerHTML: entry.html }),
  };
})();
