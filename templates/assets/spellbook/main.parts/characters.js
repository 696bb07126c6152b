// The reader's characters, as the browser keeps them and as a link carries one.
//
// The setting "spellbook" always holds the current character's ticks, so other pages need to know
// nothing of characters. The setting "characters" holds the rest.
"use strict";
/* global Spellpress */

(() => {
  const { settings, ticks } = Spellpress;
  const MOST = { level: 20, stat: 99, casterLevel: 40, count: 99 };
  const LONGEST_TEXT = 80;

  /** @typedef {Character & {ticks: string[]}} Stored The current one's `ticks` are out of date. */

  /** @param {unknown} text */
  const line = (text) =>
    (typeof text === "string" ? text : "").replace(/\s+/g, " ").trim().slice(0, LONGEST_TEXT);

  /**
   * @param {unknown} value
   * @param {number} most
   */
  function whole(value, most) {
    const number = Number(value);
    return Number.isInteger(number) && number > 0 && number <= most ? number : 0;
  }

  /** @param {unknown} list */
  const strings = (list) => (Array.isArray(list) ? list.filter((s) => typeof s === "string") : []);

  /** @param {unknown} counts */
  function cleanCounts(counts) {
    const pairs = Object.entries(counts ?? {}).map(([id, n]) => [id, whole(n, MOST.count)]);
    return Object.fromEntries(pairs.filter(([, count]) => count));
  }

  /**
   * Storage and links may hold anything.
   * @param {Partial<Record<keyof Stored, unknown>> | null} given
   * @returns {Stored}
   */
  const clean = (given) => ({
    name: line(given?.name),
    game: line(given?.game),
    class: line(given?.class),
    level: whole(given?.level, MOST.level),
    stat: whole(given?.stat, MOST.stat),
    casterLevel: whole(given?.casterLevel, MOST.casterLevel),
    extraLists: strings(given?.extraLists).map(line).filter(Boolean),
    dcBonus: line(given?.dcBonus),
    prepared: cleanCounts(given?.prepared),
    used: cleanCounts(given?.used),
    ticks: strings(given?.ticks),
  });

  /** @param {string} key */
  function readJson(key) {
    try {
      return JSON.parse(settings.get(key)) ?? {};
    } catch {
      return {};
    }
  }

  /** @returns {{all: Stored[], current: number}} */
  function read() {
    const stored = readJson("characters");
    const all = (Array.isArray(stored.all) && stored.all.length ? stored.all : [null]).map(clean);
    const current = whole(stored.current, all.length - 1);
    all[current].ticks = ticks.all();
    return { all, current };
  }

  /**
   * @param {Stored[]} all
   * @param {number} current
   */
  function write(all, current) {
    const ticked = all[current].ticks.join("\n");
    settings.set("characters", JSON.stringify({ current, all }));
    if (ticked !== settings.get("spellbook")) {
      settings.set("spellbook", ticked);
    }
  }

  /** @param {Partial<Stored>} values */
  function change(values) {
    const { all, current } = read();
    all[current] = clean({ ...all[current], ...values });
    write(all, current);
  }

  /** The keys in a link, for the members that are a word or a number. */
  const LINK_KEYS = /** @type {const} */ ([
    ["name", "name"],
    ["game", "game"],
    ["class", "class"],
    ["level", "level"],
    ["stat", "stat"],
    ["caster_level", "casterLevel"],
    ["dc_bonus", "dcBonus"],
  ]);

  Spellpress.characters = {
    MOST,
    change,
    all: () => read().all,
    currentIndex: () => read().current,

    current() {
      const { all, current } = read();
      return all[current];
    },

    choose(index) {
      const { all } = read();
      write(all, whole(index, all.length - 1));
    },

    add(character, ids = []) {
      const { all } = read();
      const isUnused = all.length === 1 && !all[0].name && !all[0].class && !all[0].ticks.length;
      const kept = character && isUnused ? [] : all;
      write([...kept, clean({ ...character, ticks: ids })], kept.length);
    },

    removeCurrent() {
      const { all, current } = read();
      all.splice(current, 1);
      write(all.length ? all : [clean(null)], Math.max(current - 1, 0));
    },

    rename(renamed) {
      /** @param {string} id */
      const now = (id) => renamed.get(id) ?? id;
      /** @param {Record<string, number>} counts */
      const moved = (counts) =>
        Object.fromEntries(Object.entries(counts).map(([id, count]) => [now(id), count]));

      const { prepared, used } = Spellpress.characters.current();
      const ticked = [...new Set(ticks.all().map(now))];
      change({ ticks: ticked, prepared: moved(prepared), used: moved(used) });
    },

    toLink(character, ids) {
      const counts = ids.map((id) => character.prepared[id] ?? 0);
      const pairs = [
        ...LINK_KEYS.map(([key, member]) => [key, `${character[member] || ""}`]),
        ...character.extraLists.map((list) => ["list", list]),
        ["prepared", counts.some(Boolean) ? counts.join(".") : ""],
      ];
      const query = `${new URLSearchParams(pairs.filter(([, value]) => value))}`;
      return query && `&${query}`;
    },

    fromLink(fragment) {
      const given = new URLSearchParams(`ids=${fragment.slice(1)}`);
      const counts = given.get("prepared")?.split(".") ?? [];
      const ids = given.get("ids")?.split(",") ?? [];
      return clean({
        ...Object.fromEntries(LINK_KEYS.map(([key, member]) => [member, given.get(key)])),
        extraLists: given.getAll("list"),
        prepared: Object.fromEntries(ids.map((id, i) => [id, counts[i]])),
      });
    },

    nameOf(id) {
      const words = id.slice(id.lastIndexOf("/") + 1).split("-");
      const seen = line(readJson("spellbook-names")[id]);
      return seen || words.map(Spellpress.casting.capitalize).join(" ");
    },

    rememberNames(entries) {
      const ticked = new Set(read().all.flatMap((character) => character.ticks));
      const names = [
        ...Object.entries(readJson("spellbook-names")),
        ...entries.map(({ id, name }) => [id, name]),
      ];
      const kept = Object.fromEntries(names.filter(([id]) => ticked.has(id)));
      settings.set("spellbook-names", JSON.stringify(kept));
    },
  };
})();
