// Searching by words: names and aliases first, then names with a slip in them, then other text.
/* global Concordance, editDistance, factOf, foldText, foldedTexts, isUnspaced, searchWords */
/* exported indexWords, indexDescription, findWords, isSomeName, matchesSomeName */

/** What a match costs. The cheapest comes first. */
const COST = {
  // For the whole of a name.
  exactly: -3,
  butForPunctuation: -2,
  startOfName: 0.25,
  // For each term.
  start: 1,
  inside: 3,
  slip: 100,
  outOfOrder: 0.05,
  // For what else the name has.
  otherWord: 0.3,
  otherFirstWord: 0.4,
  otherLetter: 0.001,
  alias: 0.25,
  // Elsewhere than in the name.
  outline: 1000,
  description: 2000,
  scattered: 1,
};

/** Shorter text is in nearly every description. */
const SHORTEST_TEXT_SEARCH = 3;

/** Text facts that are no stat line: the index has them already, or they are not the reader's. */
const NOT_DESCRIPTIVE = /^(name|subtitle|summary|field|record .*)$/;

const ROMAN_NUMERALS = ["0", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/**
 * With one spelling for "Summon Monster III" and "summon monster 3".
 * @param {string} text
 */
function nameWords(text) {
  const words = searchWords(text).split(" ").filter(Boolean);
  return words.map((word, place) => (place && /^\d$/.test(word) ? ROMAN_NUMERALS[+word] : word));
}

/**
 * A bit for each letter in a word. Comparing these rules out nearly every word at once.
 * @param {string} word
 */
function letterBits(word) {
  let bits = 0;
  for (let i = 0; i < word.length; i++) {
    bits |= 1 << (word.charCodeAt(i) % 32);
  }
  return bits;
}

/**
 * Whether `letters` lacks no more than so many of `wanted`.
 * @param {number} letters
 * @param {number} wanted
 * @param {number} most
 */
function hasAllBut(letters, wanted, most) {
  let lacking = wanted & ~letters;
  for (let i = 0; i < most; i++) {
    lacking &= lacking - 1;
  }
  return lacking === 0;
}

/**
 * @param {Search.Library} library
 * @returns {Search.WordIndex}
 */
function indexWords(library) {
  /** @type {Map<string, number>} */
  const places = new Map();
  /** @param {string} word */
  const placeOf = (word) => places.get(word) ?? places.set(word, places.size).size - 1;

  const titles = library.entries.flatMap((entry) =>
    [entry.name, ...entry.aliases].map((title, place) => {
      const words = nameWords(title);
      const joined = words.join("");
      return {
        entry,
        alias: place > 0,
        folded: foldText(title),
        words: words.map(placeOf),
        joined,
        letters: letterBits(joined),
      };
    }),
  );
  const dictionary = [...places.keys()].map((word) => ({ word, letters: letterBits(word) }));

  const outlines = new Concordance();
  for (const { index, name, subtitle, summary } of library.entries) {
    const tags = factOf(library, index, "tags").map(({ key }) => key);
    outlines.add(index, [name, subtitle, ...tags, summary].join(" "));
  }

  const count = library.entries.length;
  const names = new Set(titles.map(({ folded }) => folded));
  const descriptions = new Concordance();
  return { count, titles, names, dictionary, outlines, descriptions, costs: new Map() };
}

/**
 * Adds an entry's stat lines and description, once those have been loaded.
 * @param {Search.Library} library
 * @param {Search.WordIndex} index
 * @param {Search.Entry} entry
 */
function indexDescription(library, index, entry) {
  const texts = [];
  for (const [fact, column] of library.columns) {
    if (column.plain && !NOT_DESCRIPTIVE.test(fact)) {
      texts.push(column.rows[entry.index].flatMap((place) => foldedTexts(column, place)));
    }
  }
  index.descriptions.add(entry.index, texts.flat().join(" "));
}

/** @param {string} typed */
function slipsAllowed({ length }) {
  return Number(length >= 3) + Number(length >= 7);
}

/**
 * @param {string} term
 * @param {string} word
 * @param {boolean} unspaced whether the term's script runs its words together
 */
function costOfWord(term, word, unspaced) {
  if (word.startsWith(term)) {
    return word === term ? 0 : COST.start;
  }
  if ((term.length >= 3 || unspaced) && word.includes(term)) {
    return COST.inside;
  }

  const slips = editDistance(term, word, slipsAllowed(term));
  if (slips === Infinity && term.length >= 4) {
    return editDistance(term, word, 1, true) * COST.slip * 1.5;
  }
  return slips * COST.slip;
}

/**
 * What each word of the dictionary costs for each term. Typing changes one term at a time.
 * @param {Search.WordIndex} index
 * @param {string[]} terms
 */
function costsOfTerms(index, terms) {
  const costs = terms.map((term) => {
    const unspaced = isUnspaced(term);
    const typed = letterBits(term);
    const slips = slipsAllowed(term);
    return (
      index.costs.get(term) ??
      index.dictionary.map(({ word, letters }) =>
        hasAllBut(letters, typed, slips) ? costOfWord(term, word, unspaced) : Infinity,
      )
    );
  });
  index.costs = new Map(terms.map((term, place) => [term, costs[place]]));
  return costs;
}

/**
 * Gives each term, in any order, the cheapest word of the title that is still free.
 * @param {Search.Title} title
 * @param {number[][]} costs
 */
function costByWords({ words }, costs) {
  let total = (words.length - costs.length) * COST.otherWord;
  let taken = 0;

  for (const costOf of costs) {
    let best = -1;
    let cheapest = Infinity;
    for (let place = 0; place < words.length; place++) {
      if (costOf[words[place]] < cheapest && !(taken & (1 << place))) {
        best = place;
        cheapest = costOf[words[place]];
      }
    }
    if (best < 0) {
      return Infinity;
    }
    taken |= 1 << best;
    total += cheapest + (taken >> best > 1 ? COST.outOfOrder : 0);
  }
  return total + (taken & 1 ? 0 : COST.otherFirstWord);
}

/**
 * For spaces that were left out or put in: "fire ball", "magicmissle".
 * @param {Search.Title} title
 * @param {string} joined
 */
function costByLetters(title, joined) {
  if (title.joined === joined) {
    return COST.butForPunctuation;
  }
  if (title.joined.startsWith(joined)) {
    return COST.startOfName + COST.otherWord * (title.words.length - 1);
  }
  return joined.length >= 7 ? editDistance(joined, title.joined, 1) * COST.slip : Infinity;
}

/**
 * What each entry's best title costs.
 * @param {Search.WordIndex} index
 * @param {string} text
 */
function costsByName(index, text) {
  const terms = nameWords(text);
  const folded = foldText(text.normalize());
  const joined = terms.join("");
  const typed = letterBits(joined);
  const termCosts = costsOfTerms(index, terms);
  const costs = new Float64Array(index.count).fill(Infinity);

  for (const title of index.titles) {
    let cost = title.folded === folded ? COST.exactly : Infinity;
    if (cost === Infinity && joined) {
      const byLetters = hasAllBut(title.letters, typed, 1) ? costByLetters(title, joined) : cost;
      cost = Math.min(costByWords(title, termCosts), byLetters);
    }
    cost += title.joined.length * COST.otherLetter + (title.alias ? COST.alias : 0);
    costs[title.entry.index] = Math.min(costs[title.entry.index], cost);
  }
  return costs;
}

/**
 * @param {Search.WordIndex} index
 * @param {string} text
 */
function isSomeName(index, text) {
  return index.names.has(foldText(text.normalize()));
}

/**
 * Whether some name has these words, or words that start so.
 * @param {Search.WordIndex} index
 * @param {string} text
 */
function matchesSomeName(index, text) {
  return costsByName(index, text).some((cost) => cost < COST.slip);
}

/**
 * Lowers the cost of each entry whose outline or description has words that start with the terms.
 * @param {Search.WordIndex} index
 * @param {string} words
 * @param {Float64Array} costs
 */
function addCostsByText({ outlines, descriptions }, words, costs) {
  const terms = [...new Set(words.split(" "))];
  const inOutline = terms.map((term) => outlines.find(term));
  const inDescription = terms.map((term) => descriptions.find(term));
  /** @type {(texts: Concordance, place: number) => number} */
  const scattered = (texts, place) =>
    terms.length > 1 && !texts.hasPhrase(place, words) ? COST.scattered : 0;

  for (let place = 0; place < costs.length; place++) {
    let outlined = 0;
    let term = 0;
    while (term < terms.length && (inOutline[term][place] || inDescription[term][place])) {
      outlined += inOutline[term++][place];
    }

    if (term === terms.length && costs[place] === Infinity) {
      costs[place] =
        outlined === terms.length
          ? COST.outline + scattered(outlines, place)
          : COST.description + scattered(descriptions, place);
    }
  }
}

/**
 * The entries that the words find, best first.
 * @param {Search.Library} library
 * @param {Search.WordIndex} index
 * @param {string} text
 */
function findWords(library, index, text) {
  const costs = costsByName(index, text);
  const words = searchWords(text);

  // Where the words are spelt as some name has them, they are unlikely to be a slip for part of
  // another: "heal" may be meant for Seal, but hardly for Heat Metal.
  if (costs.some((cost) => cost < COST.slip)) {
    costs.forEach((cost, place) => {
      costs[place] = cost > COST.slip + COST.otherWord ? Infinity : cost;
    });
  }
  if (words.length >= SHORTEST_TEXT_SEARCH || isUnspaced(words)) {
    addCostsByText(index, words, costs);
  }

  const found = library.entries.filter((entry) => costs[entry.index] < Infinity);
  return found.sort((a, b) => costs[a.index] - costs[b.index]);
}
