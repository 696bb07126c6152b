// Cutting a query into tokens, as src/query/lexer.c does.
/* global Spellpress */
/* exported QueryFault, tokenize */

/** The first mistake in a query. */
class QueryFault extends Error {
  /**
   * @param {Search.FaultState} state
   * @param {{from: number, to: number}} place
   * @param {string} message
   */
  constructor(state, { from, to }, message, hint = "") {
    super(message);
    /** @type {Search.Fault} */
    this.fault = { state, message, hint, from, to };
  }
}

const SPACE = String.raw`\t-\r \xA0\u2000-\u200B\u202F\u3000`;
const HYPHEN = String.raw`\-_\u2010-\u2014`;
const LETTER = String.raw`\p{L}\p{M}\p{N}`;
const GAP = new RegExp(`[${SPACE}]*`, "uy");

/** The outcomes that satisfy each comparator. Of two that start alike, the longer is first. */
const COMPARATORS = new Map([
  ["<=", "<="],
  ["=<", "<="],
  ["≤", "<="],
  [">=", ">="],
  ["=>", ">="],
  ["≥", ">="],
  ["!=", "<>"],
  ["<>", "<>"],
  ["≠", "<>"],
  ["==", "="],
  ["=", "="],
  ["<", "<"],
  [">", ">"],
]);

const COMPARATOR = [...COMPARATORS.keys()].join("|");
const NUMBER = String.raw`[-+]?\d+(?:,\d{3}(?!\d))*`;

/** @type {[Search.Token["kind"], RegExp][]} */
const TOKEN_PATTERNS = [
  ["word", new RegExp(`[${LETTER}][${LETTER}${HYPHEN}'’]*`, "uy")],
  ["string", /["“”„](?<value>[^"“”„]*)["“”„]/y],
  ["saved", /#(?<value>[^#]*)#/y],
  ["comparison", new RegExp(`(?<sign>${COMPARATOR})(?:[${SPACE}]*(?<value>${NUMBER}))?`, "uy")],
  ["and", /&&?/y],
  ["or", /\|\|?/y],
  ["(", /\(/y],
  [")", /\)/y],
];

/**
 * @param {string} text
 * @param {number} from
 */
function faultOfCharacter(text, from) {
  const code = text.codePointAt(from) ?? 0;
  const character = String.fromCodePoint(code);
  const place = { from, to: from + character.length };

  if (/["“”„#]/.test(character)) {
    const key = character === "#" ? "query.unclosed_hash" : "query.unclosed_quote";
    return new QueryFault("syntax error", place, Spellpress.label(key));
  }
  if (/[\p{Cc}\uFFFD]/u.test(character)) {
    const name = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    return new QueryFault("invalid character", place, name);
  }

  const hints = [
    { characters: "'‘’", key: "query.use_double_quotes" },
    { characters: "[]{}", key: "query.use_round_brackets" },
    { characters: "-!", key: "query.use_not" },
  ];
  const key = hints.find(({ characters }) => characters.includes(character))?.key;
  const hint = key && Spellpress.label(key);
  return new QueryFault("invalid character", place, `'${character}'`, hint);
}

/**
 * @param {string} text
 * @param {number} from
 * @returns {Search.Token}
 */
function tokenAt(text, from) {
  for (const [kind, pattern] of TOKEN_PATTERNS) {
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    if (match) {
      const word = match[0].toLowerCase();
      return {
        kind: word === "and" || word === "or" ? word : kind,
        text: match[0],
        value: match.groups?.value ?? "",
        comparator: COMPARATORS.get(match.groups?.sign ?? "") ?? "",
        from,
        to: pattern.lastIndex,
      };
    }
  }
  throw faultOfCharacter(text, from);
}

/** @param {Search.Token[]} tokens */
function checkBrackets(tokens) {
  /** @type {Search.Token[]} */
  const open = [];
  for (const token of tokens) {
    if (token.kind === "(") {
      open.push(token);
    } else if (token.kind === ")" && !open.pop()) {
      throw new QueryFault("bracket mismatch", token, Spellpress.label("query.unopened_bracket"));
    }
  }

  const unclosed = open.pop();
  if (unclosed) {
    throw new QueryFault("bracket mismatch", unclosed, Spellpress.label("query.unclosed_bracket"));
  }
}

/**
 * The last token is of the kind "end". Throws a QueryFault.
 * @param {string} text
 */
function tokenize(text) {
  /** @type {Search.Token[]} */
  const tokens = [];
  let end = 0;

  for (;;) {
    GAP.lastIndex = end;
    GAP.test(text);
    if (GAP.lastIndex === text.length) {
      break;
    }
    const token = tokenAt(text, GAP.lastIndex);
    tokens.push(token);
    end = token.to;
  }

  tokens.push({ kind: "end", text: "", value: "", comparator: "", from: end, to: end });
  checkBrackets(tokens);
  return tokens;
}
