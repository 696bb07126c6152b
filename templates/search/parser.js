// The grammar of queries, by recursive descent, as in src/query/parser.c.
/* global Spellpress, QueryFault, closestWord, looseKey, readPhrase, tokenize */
/* exported parseQuery, classOf, focusOf */

const MOST_NESTING = 64;
const MOST_PHRASES = 10000;

class QueryParser {
  /**
   * @param {Search.Library} library
   * @param {string} text
   */
  constructor(library, text) {
    this.library = library;
    this.text = text;
    this.tokens = tokenize(text);
    this.place = 0;
    this.depth = 0;
    this.phrases = 0;
  }

  get next() {
    return this.tokens[this.place];
  }

  /** @param {Search.Token} token */
  count(token) {
    if (++this.phrases > MOST_PHRASES) {
      const message = Spellpress.label("query.too_long", { most: String(MOST_PHRASES) });
      throw new QueryFault("syntax error", token, message);
    }
  }

  /**
   * Steps over the token that must follow a whole query.
   * @param {Search.Token["kind"]} kind
   */
  expect(kind) {
    if (this.next.kind !== kind) {
      const message = Spellpress.label("query.expected_join");
      const error = new QueryFault("syntax error", this.next, message);
      error.fault.unjoined = true;
      throw error;
    }
    this.place++;
  }

  /**
   * Steps over the token that opens a level, and parses what the level holds.
   * @param {() => Search.Query} rule
   */
  nested(rule) {
    if (++this.depth > MOST_NESTING) {
      const message = Spellpress.label("query.too_deep", { most: MOST_NESTING });
      throw new QueryFault("syntax error", this.next, message);
    }
    this.place++;
    const inner = rule();
    this.depth--;
    return inner;
  }

  /**
   * phrase = (word | string | comparison)+
   * @returns {Search.Query}
   */
  phrase() {
    const tokens = [];
    for (; ["word", "string", "comparison"].includes(this.next.kind); this.place++) {
      tokens.push(this.next);
    }
    if (tokens.length === 0) {
      throw new QueryFault("syntax error", this.next, Spellpress.label("query.expected_phrase"));
    }

    const phrase = readPhrase(this.library, this.text, tokens);
    this.count(tokens[0]);
    return phrase;
  }

  /**
   * saved = "#" name "#"
   * @returns {Search.Query}
   */
  saved() {
    const token = this.tokens[this.place++];
    const saved = this.library.saved.get(looseKey(token.value));
    if (!saved) {
      const names = [...this.library.saved.values()].map(({ name }) => name);
      const closest = names[closestWord(token.value.trim(), names)];
      const hint = closest ? Spellpress.label("query.did_you_mean", { phrase: closest }) : "";
      const message = Spellpress.label("query.unknown_saved", { name: token.text });
      throw new QueryFault("syntax error", token, message, hint);
    }

    this.count(token);
    const phrase = this.library.phrases.find(({ words }) => words === saved.phrase);
    if (phrase) {
      return { kind: "phrase", question: { phrase, key: "", text: "", comparator: "", number: 0 } };
    }
    return saved.gaps ? { kind: "set", saved } : { kind: "all", parts: [] };
  }

  /**
   * term = "not" term | "(" any ")" | saved | phrase
   * @returns {Search.Query}
   */
  term() {
    if (this.next.text.toLowerCase() === "not") {
      return { kind: "not", parts: [this.nested(() => this.term())] };
    }
    if (this.next.kind === "(") {
      const inner = this.nested(() => this.any());
      this.expect(")");
      return inner;
    }
    return this.next.kind === "saved" ? this.saved() : this.phrase();
  }

  /**
   * @param {() => Search.Query} rule
   * @param {Search.Token["kind"]} separator
   */
  series(rule, separator) {
    const parts = [rule()];
    while (this.next.kind === separator) {
      this.place++;
      parts.push(rule());
    }
    return parts;
  }

  /**
   * all = term (("&" | "and") term)*
   * @returns {Search.Query}
   */
  all() {
    return { kind: "all", parts: this.series(() => this.term(), "and") };
  }

  /**
   * any = all (("|" | "or") all)*
   * @returns {Search.Query}
   */
  any() {
    return { kind: "any", parts: this.series(() => this.all(), "or") };
  }
}

/**
 * query = any end
 * @param {Search.Library} library
 * @param {string} text
 * @returns {{query: Search.Query, fault: null} | {query: null, fault: Search.Fault}}
 */
function parseQuery(library, text) {
  try {
    const parser = new QueryParser(library, text);
    const query = parser.any();
    parser.expect("end");
    return { query, fault: null };
  } catch (error) {
    if (error instanceof QueryFault) {
      return { query: null, fault: error.fault };
    }
    throw error;
  }
}

/**
 * The class that a phrase names, as `is wizard` and `wizard level = 3` do; or "".
 * @param {Search.Phrase} phrase
 */
function classOf({ namesClass, senses: [[, , key]] }) {
  return namesClass ? key : "";
}

/**
 * The class that a query is about: "" for none, and null for several.
 * @param {Search.Query} query
 * @returns {string | null}
 */
function focusOf(query) {
  if (query.kind === "phrase") {
    return classOf(query.question.phrase);
  }
  if (query.kind === "set") {
    return query.saved.focus ?? "";
  }
  if (query.kind === "not") {
    return "";
  }

  // `a & b` is about a class if either side is, and `a | b` only if both are.
  const found = new Set(query.parts.map(focusOf));
  const someWithout = found.delete("");
  if (found.size > 1 || found.has(null)) {
    return null;
  }
  return query.kind === "any" && someWithout ? "" : ([...found][0] ?? "");
}
