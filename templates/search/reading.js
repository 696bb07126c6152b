// Telling words from phrases in what was typed, such as `fire ball & is wizard`.
/* global isSomeName, lettersOf, matchesSomeName, parseQuery */
/* exported separateWords */

const QUERY_SIGNS = /["“”„#|<>=≤≥≠]|^\s*\(/;
const QUERY_VERB = /^\s*(not\s+)?((is|has|does)\s+\S|\S+\s+(is|contains|does)\s)/i;
const ONLY_QUOTED = /^\s*["“”„][^"“”„]*["“”„]?\s*$/;

/**
 * Cuts at each "&" that no brackets, quotes or hashes enclose.
 * @param {string} text
 */
function clausesOf(text) {
  const clauses = [];
  let depth = 0;
  let from = 0;

  for (const match of text.matchAll(/["“”„][^"“”„]*["“”„]?|#[^#]*#?|&&?|[()]/g)) {
    const at = match.index ?? 0;
    depth += Number(match[0] === "(") - Number(match[0] === ")");
    if (match[0].startsWith("&") && depth <= 0) {
      clauses.push({ text: text.slice(from, at), after: match[0] });
      from = at + match[0].length;
    }
  }
  return [...clauses, { text: text.slice(from), after: "" }];
}

/**
 * Whether its first two words are those of some phrase.
 * @param {Search.Library} library
 * @param {string} clause
 */
function opensLikePhrase(library, clause) {
  const [first, second] = clause.trim().split(/\s+/, 2).map(lettersOf);
  const opening = `${first} ${second}`;
  return library.phrases.some(
    ({ words }) => words.startsWith(opening) && (words[opening.length] ?? " ") === " ",
  );
}

/**
 * Parsing plain words is slow, for the hint that it works out, so their opening is checked first.
 * @param {Search.Library} library
 * @param {string} clause one with no signs of a query in it
 */
function isQuery(library, clause) {
  const letters = lettersOf(clause);
  const opensWell =
    letters.startsWith("not") ||
    library.phrases.some(({ signature }) => letters.startsWith(signature));
  return opensWell && parseQuery(library, clause).query !== null;
}

/**
 * A clause that fails as a query is still one, unless it reads better as words.
 * @param {Search.Library} library
 * @param {Search.WordIndex} index
 * @param {string} clause
 */
function isWords(library, index, clause) {
  if (!lettersOf(clause) || QUERY_SIGNS.test(clause)) {
    return ONLY_QUOTED.test(clause);
  }
  if (isQuery(library, clause)) {
    return false;
  }
  const looksLikeQuery = QUERY_VERB.test(clause) || opensLikePhrase(library, clause);
  return !looksLikeQuery || matchesSomeName(index, clause);
}

/**
 * The words, and the text with spaces in their place, so that a fault is where it was typed.
 * @param {Search.Library} library
 * @param {Search.WordIndex} index
 * @param {string} text
 */
function separateWords(library, index, text) {
  if (isSomeName(index, text)) {
    return { words: text.trim(), phrases: "" };
  }

  const clauses = clausesOf(text).map((clause) => ({
    ...clause,
    words: isWords(library, index, clause.text),
  }));
  const kept = clauses.filter((clause) => !clause.words);
  const words = clauses.filter((clause) => clause.words).map((clause) => clause.text.trim());
  if (words.length && kept.every((clause) => !clause.text.trim())) {
    return { words: words.join(" "), phrases: "" };
  }

  /** @param {string} part */
  const blank = (part) => " ".repeat(part.length);
  const phrases = clauses.map((clause) => {
    const after = clause.words || clause === kept.at(-1) ? blank(clause.after) : clause.after;
    return (clause.words ? blank(clause.text) : clause.text) + after;
  });
  return { words: words.join(" "), phrases: phrases.join("") };
}
