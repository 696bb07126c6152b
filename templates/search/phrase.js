// Finding the phrase that tokens spell, or what is wrong with them, as phrase.c and hints.c do.
/* global Spellpress, QueryFault, closestWord, foldText, lettersOf, looseKey */
/* exported readPhrase, signatureOf */

const MOST_LISTED = 12;
const LONGEST_QUOTED = 60;
const LARGEST_NUMBER = 2 ** 31 - 1;

/** What a comparator says before a string. */
const TEXT_COMPARATORS = new Map([
  ["=", "isequalto"],
  ["<>", "isnotequalto"],
]);

/** @param {string} words as the vocabulary gives them */
function signatureOf(words) {
  const signs = new Map([
    ["{string}", '"'],
    ["{number}", "="],
  ]);
  const parts = words.split(" ").map((word) => signs.get(word) ?? lettersOf(word));
  return parts.join("");
}

/**
 * @param {Search.Token} token
 * @param {Search.Token | undefined} next
 */
function signOf(token, next) {
  if (token.kind === "word") {
    return lettersOf(token.text);
  }
  if (token.kind === "string") {
    return '"';
  }
  const comparesText = !token.value && next?.kind === "string";
  return (comparesText && TEXT_COMPARATORS.get(token.comparator)) || "=";
}

/**
 * A phrase as it could be typed, with the operands of `tokens` where it has them.
 * @param {Search.Phrase} phrase
 * @param {Search.Token[]} tokens
 */
function speltOut(phrase, tokens) {
  /** @param {string} kind */
  const operand = (kind) =>
    tokens.filter((token) => token.kind === kind && token.value).pop()?.text;
  return phrase.words
    .replace("{number}", () => operand("comparison") ?? "= N")
    .replace(/{string}( ?)/g, (_, more) => (more ? '"..." ' : (operand("string") ?? '"..."')));
}

/**
 * @param {Search.Phrase[]} phrases
 * @param {Search.Token[]} tokens
 */
function hintOf(phrases, tokens) {
  const plain = phrases.filter((phrase) => !phrase.variant && !phrase.negated);
  const offered = plain.length ? plain : phrases;
  const examples = offered.slice(0, MOST_LISTED).map((phrase) => speltOut(phrase, tokens));
  if (offered.length === 1) {
    return Spellpress.label("query.did_you_mean", { phrase: examples[0] });
  }
  const more = offered.length > MOST_LISTED ? ", ..." : "";
  return Spellpress.label("query.try", { phrases: examples.join(", ") + more });
}

/**
 * @param {Search.Library} library
 * @param {string} text
 * @param {Search.Token[]} tokens
 * @param {string[]} signs one for each token
 */
function faultOfPhrase(library, text, tokens, signs) {
  let similar = library.phrases;
  let start = "";
  let known = 0;
  for (; known < tokens.length; known++) {
    const narrower = similar.filter((phrase) => phrase.signature.startsWith(start + signs[known]));
    if (narrower.length === 0) {
      break;
    }
    similar = narrower;
    start += signs[known];
  }

  const whole = { from: tokens[0].from, to: tokens[tokens.length - 1].to };
  const quoted = text.slice(whole.from, whole.to).slice(0, LONGEST_QUOTED);
  if (known === tokens.length) {
    const message = Spellpress.label("query.unfinished", { phrase: quoted });
    return new QueryFault("syntax error", whole, message, hintOf(similar, tokens));
  }

  const unknown = { from: tokens[known].from, to: whole.to };
  const ending = ` ${foldText(text.slice(unknown.from, unknown.to))}`;
  const denies = tokens.slice(0, -1).some((token) => /^not?$/i.test(token.text));
  const candidates = similar.filter((phrase) => phrase.negated || !denies);
  const remainders = candidates.map((phrase) => phrase.signature.slice(start.length));
  const closest = closestWord(signs.slice(known).join(""), remainders);
  const misspelt = remainders[closest] ? candidates[closest] : undefined;
  const unquoted = similar.find((phrase) => phrase.signature === `${start}"` && !phrase.variant);
  const misplaced = library.phrases.find(
    ({ words, negated }) => Boolean(negated) === denies && words.endsWith(ending),
  );
  const meant = misspelt ?? (similar.length > 1 ? (unquoted ?? misplaced) : undefined);

  const unjoined = !misspelt && library.bySignature.has(start);
  let hint = Spellpress.label("query.use_contains");
  if (unjoined) {
    hint = Spellpress.label("query.use_join");
  } else if (meant || known) {
    hint = hintOf(meant ? [meant] : similar, tokens);
  }

  const message = Spellpress.label("query.unknown_phrase", { phrase: quoted });
  const error = new QueryFault("syntax error", unknown, message, hint);
  error.fault.unjoined = unjoined;
  return error;
}

/**
 * @param {Search.Phrase} phrase
 * @param {Search.Token} token
 */
function numberOf({ least = 0, most = 0 }, token) {
  if (!token.value) {
    const message = Spellpress.label("query.expected_number", { sign: token.text });
    throw new QueryFault("syntax error", token, message);
  }

  const number = Number(token.value.replaceAll(",", ""));
  if (number < least || number > most) {
    const place = { from: token.to - token.value.length, to: token.to };
    const unbounded = most === LARGEST_NUMBER && token.value.startsWith("-");
    const key = unbounded ? "query.number_at_least" : "query.number_between";
    const message = Spellpress.label(key, { least: String(least), most: String(most) });
    throw new QueryFault("syntax error", place, message);
  }
  return number;
}

/**
 * @param {Search.Phrase} phrase
 * @param {Search.Token[]} tokens
 * @returns {Search.Query}
 */
function readOperands(phrase, tokens) {
  const strings = tokens.filter(({ kind }) => kind === "string").map(({ value }) => value);
  const comparison = tokens.find(({ kind }) => kind === "comparison" && phrase.test === "number");
  const question = {
    phrase,
    key: phrase.keyed ? looseKey(strings.shift() ?? "") : "",
    // Folding would trim the string, were it not for its quotes.
    text: foldText(`"${strings.pop() ?? ""}"`.normalize()).slice(1, -1),
    comparator: comparison?.comparator ?? "",
    number: comparison ? numberOf(phrase, comparison) : 0,
  };
  return { kind: "phrase", question };
}

/**
 * The phrase that it would be without its last quotes, as in `range is "close"`.
 * @param {Search.Library} library
 * @param {Search.Token[]} tokens
 * @param {string[]} signs one for each token
 */
function quotedChoice(library, tokens, signs) {
  const last = tokens[tokens.length - 1];
  const letters = last.kind === "string" && tokens.length > 1 ? lettersOf(last.value) : "";
  return letters ? library.bySignature.get(signs.slice(0, -1).join("") + letters) : undefined;
}

/**
 * Throws a QueryFault.
 * @param {Search.Library} library
 * @param {string} text the whole query
 * @param {Search.Token[]} tokens words, strings and comparisons; at least one
 * @returns {Search.Query}
 */
function readPhrase(library, text, tokens) {
  const signs = tokens.map((token, place) => signOf(token, tokens[place + 1]));
  const phrase = library.bySignature.get(signs.join(""));
  const readings = [quotedChoice(library, tokens, signs), phrase].flatMap((found) =>
    found ? [readOperands(found, tokens)] : [],
  );
  if (readings.length === 0) {
    throw faultOfPhrase(library, text, tokens, signs);
  }
  return readings.length === 1
    ? readings[0]
    : { kind: phrase?.negated ? "all" : "any", parts: readings };
}
