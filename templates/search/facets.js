// What the filters can offer: the values that entries have, and the phrase that selects each.
/* global classOf */
/* exported facetsOf */

/**
 * The keys of a fact, in the vocabulary's order.
 * @param {Search.Library} library
 * @param {string} fact
 * @returns {Search.Choice[]}
 */
function choicesOf(library, fact) {
  const column = library.columns.get(fact);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const row of column?.rows ?? []) {
    for (const place of row) {
      const key = column?.entries[place].key ?? "";
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }

  const choices = [];
  for (const { words, test, negated, senses } of library.phrases) {
    const [, name, key] = senses[0];
    const count = counts.get(key);
    if (name === fact && key && count && test === "has" && !negated) {
      choices.push({ value: key, phrase: words, count });
      counts.delete(key);
    }
  }
  return choices;
}

/**
 * @param {Search.Library} library
 * @param {string} focus a class, or "" for any
 * @returns {Search.Choice[]}
 */
function levelsOf(library, focus) {
  const phrase = library.phrases.find(
    (one) => one.test === "number" && one.senses[0][1] === "level" && classOf(one) === focus,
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
  return counts.flatMap((count, level) => ({
    value: String(level),
    phrase: phrase.words.replace("{number}", `= ${level}`),
    count,
  }));
}

/**
 * @param {Search.Library} library
 * @param {string} focus
 * @returns {Search.Facets}
 */
function facetsOf(library, focus) {
  library.choices ??= {
    kind: choicesOf(library, "kind"),
    class: choicesOf(library, "level"),
    school: choicesOf(library, "school"),
    source: choicesOf(library, "source_group"),
  };
  return { ...library.choices, level: levelsOf(library, focus) };
}
