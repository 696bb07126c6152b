// The forms in which text is compared, and the distance between two words.
/* exported foldText, looseKey, lettersOf, searchWords, editDistance, closestWord */

/** Letters that Unicode does not count as accented, as people type them without the key. */
const PLAIN_LETTERS = new Map(
  Object.entries({
    ß: "ss",
    æ: "ae",
    œ: "oe",
    ø: "o",
    ł: "l",
    đ: "d",
    ð: "d",
    þ: "th",
    ı: "i",
    ς: "σ",
  }),
);

/**
 * As vocabulary_fold: lower case letter by letter, straight quotes, hyphens, single spaces.
 * @param {string} text
 */
function foldText(text) {
  return text
    .replace(/[İΣ]/g, (letter) => (letter === "İ" ? "i" : "σ"))
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\t-\r\xA0\u1680\u2000-\u200A\u202F\u205F\u3000]/g, " ")
    .replace(/ {2,}/g, " ")
    .replace(/^ | $/g, "");
}

/**
 * The form of keys and of saved queries' names: folded, and with nothing between the words.
 * @param {string} key
 */
function looseKey(key) {
  return foldText(key.normalize()).replace(/[- _().,/:']/g, "");
}

/** @param {string} words */
function lettersOf(words) {
  return foldText(words.normalize()).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/**
 * The words of a text, without case, accents or apostrophes, and with one space between them.
 * @param {string} text
 */
function searchWords(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036F]|['’]/g, "")
    .replace(/[\x80-\u03FF]/g, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .replace(/ ?[^ \p{L}\p{M}\p{N}][^\p{L}\p{M}\p{N}]*| {2,}/gu, " ")
    .replace(/ {2,}/g, " ")
    .trim();
}

/**
 * How many letters must be added, dropped, changed or swapped to turn `typed` into `word`, or into
 * some start of it; Infinity if that is more than `most`.
 * @param {string} typed
 * @param {string} word
 * @param {number} most
 * @param {boolean} [orStart]
 */
function editDistance(typed, word, most, orStart = false) {
  if (most < 0 || typed.length > word.length + most) {
    return Infinity;
  }
  if (!orStart && word.length > typed.length + most) {
    return Infinity;
  }

  let same = 0;
  while (same < typed.length && typed[same] === word[same]) {
    same++;
  }
  if (same === typed.length) {
    return orStart ? 0 : word.length - same;
  }
  if (most === 0) {
    return Infinity;
  }

  // So few edits are allowed that trying each at the first difference beats filling a table.
  /** @type {(fromTyped: number, fromWord: number) => number} */
  const skipping = (fromTyped, fromWord) =>
    1 + editDistance(typed.slice(same + fromTyped), word.slice(same + fromWord), most - 1, orStart);
  const swapped = typed[same] === word[same + 1] && typed[same + 1] === word[same];
  return Math.min(
    skipping(1, 1),
    skipping(1, 0),
    skipping(0, 1),
    swapped ? skipping(2, 2) : Infinity,
  );
}

/**
 * The place of the first of the closest candidates, or -1 if none is within about a third of the
 * word's length.
 * @param {string} word
 * @param {string[]} candidates
 */
function closestWord(word, candidates) {
  let closest = -1;
  let most = Math.min(Math.floor((word.length + 1) / 3), 3);
  candidates.forEach((candidate, place) => {
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase(), most);
    if (distance <= most) {
      closest = place;
      most = distance - 1;
    }
  });
  return closest;
}
