// Putting a query to every entry at once. An answer has a 1 for each entry that matches.
/* global foldText, looseKey */
/* exported evaluateQuery, factsNeeded, foldedTexts */

/** @type {Record<string, (text: string, wanted: string) => boolean>} */
const TEXT_TESTS = {
  contains: (text, wanted) => text.includes(wanted),
  equals: (text, wanted) => text === wanted,
  begins: (text, wanted) => text.startsWith(wanted),
  ends: (text, wanted) => text.endsWith(wanted),
};

/**
 * A member of a set answers to its key as well as to how it prints.
 * @param {Search.Column} column
 * @param {number} place
 */
function foldedTexts(column, place) {
  const { key, text } = column.entries[place];
  column.folded[place] ??= (column.plain ? [text] : [key, text || key]).map(foldText);
  return column.folded[place];
}

/**
 * @param {Search.Question} question
 * @param {Search.Column} column
 * @param {number} place
 */
function entryPasses(question, column, place) {
  const { test } = question.phrase;
  if (test === "has") {
    return true;
  }
  if (test === "number") {
    const outcome = "<=>"[Math.sign(column.entries[place].number - question.number) + 1];
    return question.comparator.includes(outcome);
  }

  // The ends of a text count as spaces.
  const before = question.text.startsWith(" ") ? " " : "";
  const after = question.text.endsWith(" ") ? " " : "";
  return foldedTexts(column, place).some((text) =>
    TEXT_TESTS[test](before + text + after, question.text),
  );
}

/**
 * Which of a column's distinct entries satisfy a question.
 * @param {Search.Question} question
 * @param {Search.Column} column
 * @param {string} key
 */
function passingEntries(question, column, key) {
  const { keyed } = question.phrase;
  const meant = keyed ? column.keys.filter((written) => looseKey(written) === question.key) : [key];
  const anyKey = !keyed && !key;

  return column.entries.map(
    (entry, place) => (anyKey || meant.includes(entry.key)) && entryPasses(question, column, place),
  );
}

/**
 * @param {Search.Library} library
 * @param {Search.Question} question
 */
function answerQuestion(library, question) {
  const answer = new Uint8Array(library.entries.length);
  for (const [, fact, key, game] of question.phrase.senses) {
    const column = library.columns.get(fact);
    const members = library.byGame.get(game);
    if (column && members) {
      const passing = passingEntries(question, column, key);
      for (const { index } of members) {
        answer[index] = Number(column.rows[index].some((place) => passing[place]));
      }
    }
  }
  return question.phrase.negated ? answer.map((bit) => 1 - bit) : answer;
}

/**
 * @param {Search.Library} library
 * @param {Search.Query} query
 * @returns {Uint8Array}
 */
function evaluateQuery(library, query) {
  if (query.kind === "phrase") {
    return answerQuestion(library, query.question);
  }
  if (query.kind === "not") {
    return evaluateQuery(library, query.parts[0]).map((bit) => 1 - bit);
  }

  const answer = new Uint8Array(library.entries.length);
  if (query.kind === "set") {
    let index = -1;
    for (const gap of query.saved.gaps ?? []) {
      index += gap;
      answer[index] = 1;
    }
    return answer;
  }

  const undecided = Number(query.kind === "all");
  answer.fill(undecided);
  for (const part of query.parts) {
    const bits = evaluateQuery(library, part);
    for (let index = 0; index < bits.length; index++) {
      answer[index] = bits[index] === undecided ? answer[index] : bits[index];
    }
  }
  return answer;
}

/**
 * @param {Search.Query} query
 * @returns {string[]}
 */
function factsNeeded(query) {
  if (query.kind === "phrase") {
    return query.question.phrase.senses.map(([, fact]) => fact);
  }
  return query.kind === "set" ? [] : query.parts.flatMap(factsNeeded);
}
