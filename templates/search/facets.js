// What the filters can offer: the values that entries have, and the phrase that selects each.
/* global classOf */
/* exported facetsOf */

/**
 * The keys of a filter's fact, in the vocabulary's order. A flag has one, which is "".
 * @param {Search.Library} library
 * @param {Search.Filter} filter
 * @returns {Search.Choice[]}
 */
function choicesOf(library, { fact, flag, unlisted }) {
  const column = library.columns.get(fact);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const row of column?.rows ?? []) {
    for (const place of row) {
      const key = column?.entries[place].key ?? "";
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }

  /** @type {Map<string, Search.Choice>} */
  const choices = new Map();
  for (const { words, test, negated, senses } of library.phrases) {
    const [, name, key = ""] = senses.find((sense) => sense[1] === fact) ?? [];
    const count = counts.get(key);
    const offered = name && (key || flag) && !unlisted.includes(key);
    if (offered && count && test === "has" && !negated) {
      const choice = choices.get(key) ?? { value: key, phrase: words, spellings: [], count };
      choice.spellings.push(words);
      choices.set(key, choice);
    }
  }
  return [...choices.values()];
}

/**
 * @param {Search.Library} library
 * @param {string} fact
 * @param {string} focus a class, or "" for any
 * @returns {Search.Choice[]}
 */
function levelsOf(library, fact, focus) {
  const phrase = library.phrases.find(
    (one) => one.test === "number" && one.senses[0][1] === fact && classOf(one) === focus,
  );
  if (!phrase) {
    return [];
  }

  /** @type {number[]} */
  const counts = [];
  for (const { levels } of library.entries) {
    for (const level of focus ? [levels.get(focus)] : new Set(levels.values())) {
      if (level !== undefined && level <= (phrase.most ?? 0)) {
        counts[level] = (counts[level] ?? 0) + 1;
      }
    }
  }
  return counts.flatMap((count, level) => {
    const words = phrase.words.replace("{number}", `= ${level}`);
    return { value: String(level), phrase: words, spellings: [words], count };
  });
}

/**
 * @param {Search.Library} library
 * @param {string} focus
 * @returns {Search.Facets}
 */
function facetsOf(library, focus) {
  const known = (library.choices ??= {});
  const facets = library.filters.map((filter) => [
    filter.name,
    filter.numbers
      ? levelsOf(library, filter.fact, focus)
      : (known[filter.name] ??= choicesOf(library, filter)),
  ]);
  return Object.fromEntries(facets);
}
