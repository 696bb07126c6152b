// Telling words from phrases in what was typed, such as `fire ball & is wizard`.
/* global isSomeName, lettersOf, levelMeant, matchesSomeName, parseQuery */
/* exported separateWords */

const QUERY_SIGNS = /["“”„#|<>=≤≥≠]|^\s*\(/;
const QUERY_VERB = /^\s*(not\s+)?((is|has|does)\s+\S|\S+\s+(is|contains|does)\s)/i;
const LOGIC_WORD = /^\s*(not|and|or)(\s|$)/i;
const LEVEL_IN_SHORT = /^\s*(?<level>[\p{L}\s'’-]+ \d)(?<words>\s[\p{L}\s'’,-]*)?$/u;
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
 * Whether it is meant to leave something out, as `not evil` is, and unlike `not here`.
 * @param {Search.Library} library
 * @param {string} clause
 * @param {boolean} alone whether it is all that was typed
 */
function isDenial(library, clause, alone) {
  const denied = /^\s*not(\s+\S.*)$/is.exec(clause)?.[1].trim().toLowerCase();
  const endsPhrase = () => library.phrases.some(({ words }) => words.endsWith(` ${denied}`));
  return Boolean(denied) && (!alone || endsPhrase());
}

/**
 * A clause that fails as a query is still one, unless it reads better as words.
 * @param {Search.Library} library
 * @param {Search.WordIndex} index
 * @param {string} clause
 * @param {boolean} alone whether it is all that was typed
 */
function isWords(library, index, clause, alone) {
  if (!lettersOf(clause) || QUERY_SIGNS.test(clause)) {
    return ONLY_QUOTED.test(clause);
  }
  if (isQuery(library, clause)) {
    return false;
  }

  const looksLikeQuery =
    QUERY_VERB.test(clause) || opensLikePhrase(library, clause) || isDenial(library, clause, alone);
  return !looksLikeQuery || matchesSomeName(index, clause);
}

/**
 * Where words were typed straight after a whole query, as in `cleric level = 2 cure`; or else the
 * clause's length.
 * @param {Search.Library} library
 * @param {Search.WordIndex} index
 * @param {string} clause
 */
function startOfLastWords(library, index, clause) {
  const { fault } = parseQuery(library, clause);
  if (!fault?.unjoined) {
    return clause.length;
  }

  const rest = clause.slice(fault.from);
  const letters = lettersOf(clause);
  const isPhraseBeingTyped =
    !QUERY_SIGNS.test(clause) &&
    library.phrases.some(({ signature }) => signature.startsWith(letters));
  const areWords = !LOGIC_WORD.test(rest) && isWords(library, index, rest, false);
  const followsQuery = parseQuery(library, clause.slice(0, fault.from)).query !== null;
  return areWords && followsQuery && !isPhraseBeingTyped ? fault.from : clause.length;
}

/**
 * Splits a clause into a query as it was typed, a phrase that it stands for, and words.
 * @param {Search.Library} library
 * @param {Search.WordIndex} index
 * @param {string} clause
 * @param {boolean} alone whether it is all that was typed
 * @returns {{query?: string, meant?: string, words?: string}}
 */
function readClause(library, index, clause, alone) {
  const short = LEVEL_IN_SHORT.exec(clause)?.groups;
  const meant = short && levelMeant(library, short.level);
  if (short && meant && !LOGIC_WORD.test(short.words ?? "")) {
    return { meant, words: short.words };
  }
  if (isWords(library, index, clause, alone)) {
    return { words: clause };
  }

  const cut = startOfLastWords(library, index, clause);
  return { query: clause.slice(0, cut), words: clause.slice(cut) };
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

  const clauses = clausesOf(text).map((clause, _, all) => ({
    ...clause,
    ...readClause(library, index, clause.text, all.length === 1),
  }));
  const kept = clauses.filter(({ query }) => query !== undefined);
  const words = clauses.flatMap((clause) => clause.words?.trim() || []).join(" ");
  const meant = clauses.flatMap((clause) => clause.meant ?? []);
  if (kept.length < clauses.length && kept.every((clause) => !clause.text.trim())) {
    return { words, phrases: meant.join(" & ") };
  }

  const typed = clauses.map((clause) => {
    const joins = clause.query !== undefined && clause !== kept.at(-1);
    const after = joins ? clause.after : " ".repeat(clause.after.length);
    return (clause.query ?? "").padEnd(clause.text.length) + after;
  });
  return { words, phrases: [typed.join(""), ...meant].join(" & ") };
}
