// Loads formatted records on demand, and tells one that is gone from one that did not load.
"use strict";
/* global Spellpress */

(() => {
  // src/site/web/spellbook.c has the same count and the same hash.
  const CHUNK_COUNT = 64;

  // Some hosts answer 403 for a file that they do not have.
  const NO_SUCH_PAGE = [403, 404, 410];

  /** @type {Map<string, BookEntry>} */
  const known = new Map();

  /** @type {Map<string, string>} By the hash of an id that a record once had. */
  const newIds = new Map();

  /** @type {Set<number | undefined>} */
  const arrived = new Set();

  /** @type {Map<number, Promise<boolean>>} */
  const requests = new Map();

  /** @type {Map<string, Promise<boolean>>} For an id that was not found: whether it is gone. */
  const verdicts = new Map();

  /** @param {string} id */
  function hashOf(id) {
    let hash = 2166136261;
    for (const byte of new TextEncoder().encode(id)) {
      hash = Math.imul(hash ^ byte, 16777619) >>> 0;
    }
    return hash;
  }

  /** @param {string} id */
  const chunkOf = (id) => hashOf(id) % CHUNK_COUNT;

  /** @param {string} id */
  const newIdOf = (id) => newIds.get(`${hashOf(id)}`);

  /**
   * Whether all that the chunk holds is now known. One with no records is not published.
   * @param {number} chunk
   */
  async function loadChunk(chunk) {
    const path = `entries/${chunk}.js`;
    if ((await Spellpress.isPublished(path)) === false) {
      return true;
    }

    arrived.delete(chunk);
    try {
      await Spellpress.load(path, () => arrived.has(chunk));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} id */
  function request(id) {
    const chunk = chunkOf(id);
    const loading = requests.get(chunk) ?? loadChunk(chunk);
    requests.set(chunk, loading);
    return loading;
  }

  /** @param {string} id */
  const entryOf = (id) => known.get(id) ?? known.get(newIdOf(id) ?? "");

  /**
   * Whether the files that would hold the record have loaded.
   * @param {string} id
   */
  async function search(id) {
    const loaded = await request(id);
    const newId = known.has(id) ? undefined : newIdOf(id);
    return newId ? (await request(newId)) && known.has(newId) : loaded;
  }

  /**
   * A cache can answer with old files whatever their address, so the server has the last word.
   * @param {string} id
   */
  async function hasNoPage(id) {
    if (location.protocol === "file:") {
      return true;
    }
    try {
      const answer = await fetch(Spellpress.urlOf(id), { method: "HEAD", cache: "no-store" });
      return NO_SUCH_PAGE.includes(answer.status);
    } catch {
      return false;
    }
  }

  /** @param {string} id */
  async function isGone(id) {
    return (await search(id)) && !entryOf(id) && hasNoPage(id);
  }

  /**
   * The site may have been republished since the chunks were loaded, so they are loaded again.
   * @param {string[]} ids
   */
  function reconsider(ids) {
    if (ids.length) {
      Spellpress.refreshVersions();
    }
    for (const id of ids) {
      requests.delete(chunkOf(id));
      requests.delete(chunkOf(newIdOf(id) ?? id));
    }
    ids.forEach((id) => verdicts.set(id, isGone(id)));
  }

  Spellpress.entryStore = {
    add(entries, chunk, renamed = {}) {
      entries.forEach((entry) => known.set(entry.id, entry));
      Object.entries(renamed).forEach(([hash, newId]) => newIds.set(hash, newId));
      arrived.add(chunk);
    },

    async lookUp(ids) {
      const loaded = await Promise.all(ids.map(search));
      reconsider(ids.filter((id, i) => loaded[i] && !entryOf(id) && !verdicts.has(id)));
      const gone = await Promise.all(ids.map((id) => verdicts.get(id)));

      const { compare } = new Intl.Collator();
      const found = new Set(ids.flatMap((id) => entryOf(id) ?? []));
      const moved = ids.filter((id) => !known.has(id) && entryOf(id));
      return {
        found: [...found].sort((a, b) => compare(a.name, b.name)),
        renamed: new Map(moved.map((id) => [id, newIdOf(id) ?? id])),
        gone: ids.filter((id, i) => !entryOf(id) && gone[i]),
        failed: ids.filter((id, i) => !entryOf(id) && !gone[i]),
      };
    },

    doubt() {
      [...requests.keys()].filter((n) => !arrived.has(n)).forEach((n) => requests.delete(n));
      verdicts.clear();
    },
  };
})();
