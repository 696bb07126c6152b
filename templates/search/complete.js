// Completing the phrase or the #saved# name that is being typed.
/* global foldText, lettersOf, looseKey */
/* exported completeAt, levelMeant */

const MOST_COMPLETIONS = 30;

/** What ends one phrase and so starts the next; and an unclosed string or name. */
const BOUNDARY =
  /(?<string>["“”„][^"“”„]*["“”„]?)|(?<saved>#[^#]*#?)|[&|()]|(?<=^|[\s()])(?:and|or)(?=\s)/gi;

/**
 * @param {string} before
 * @param {string} inserted
 * @param {string} after
 * @param {string} label
 * @returns {Search.Completion}
 */
function completion(before, inserted, after, label) {
  const inQuotes = inserted.indexOf('""') + 1;
  const caret = before.length + (inQuotes || inserted.length);
  return { label, text: before + inserted + after, caret };
}

/**
 * @param {Search.Library} library
 * @param {string} typed
 */
function savedNamesFor(library, typed) {
  const wanted = looseKey(typed);
  /** @type {(key: string, saved: Search.SavedData) => number} */
  const rank = (key, saved) => 2 * Number(!key.startsWith(wanted)) + Number(!saved.gaps);

  return [...library.saved]
    .filter(([key]) => key.includes(wanted))
    .sort((a, b) => rank(...a) - rank(...b))
    .map(([, saved]) => saved.name);
}

/**
 * Those that start as typed, and then those with a later word that does: "evoc" finds the school.
 * @param {Search.Library} library
 * @param {string} typed
 */
function phrasesFor(library, typed) {
  const letters = lettersOf(typed);
  const spaced = foldText(typed) + (/\s$/.test(typed) ? " " : "");
  const later = ` ${spaced}`;
  const useful = letters ? library.useful : [];

  const starting = useful.filter(({ signature, words }) =>
    spaced.endsWith(" ") ? words.startsWith(spaced) : signature.startsWith(letters),
  );
  const usual = starting.filter((phrase) => !phrase.variant);
  const inner = useful.filter(
    ({ words, variant, negated }) =>
      letters.length >= 3 && !variant && !negated && words.includes(later),
  );

  const offered = usual.length ? usual : starting;
  offered.sort((a, b) => Number(!!a.negated) - Number(!!b.negated));
  return [...new Set([...offered, ...inner])].filter(({ words }) => words !== spaced.trim());
}

/**
 * The phrase for "wizard 3", as a spell's level is usually written; or undefined.
 * @param {Search.Library} library
 * @param {string} typed
 */
function levelMeant(library, typed) {
  const [, subject, number] = typed.match(/^(\D+) (\d)$/) ?? [];
  if (!subject) {
    return undefined;
  }

  const signature = `${lettersOf(subject).replace(/level$/, "")}level=`;
  return library.bySignature.get(signature)?.words.replace("{number}", `= ${number}`);
}

/**
 * @param {Search.Library} library
 * @param {string} text
 * @param {number} caret
 * @returns {Search.Completion[]}
 */
function completeAt(library, text, caret) {
  const last = [...text.slice(0, caret).matchAll(BOUNDARY)].pop();
  const after = text.slice(caret);
  const saved = last?.groups?.saved;

  if (saved && !/^#.*#$/s.test(saved)) {
    const before = text.slice(0, caret - saved.length);
    const rest = after.replace(/^[^#&|()\s]*#?/, "");
    const names = savedNamesFor(library, saved.slice(1)).slice(0, MOST_COMPLETIONS);
    return names.map((name) => completion(before, `#${name}#`, rest, `#${name}#`));
  }

  const start = last ? (last.index ?? 0) + last[0].length : 0;
  const typed = text.slice(start, caret).replace(/^\s*(not\s+)*/i, "");
  if (saved || last?.groups?.string || last?.[0] === ")" || /[<>=≤≥≠]/.test(typed)) {
    return [];
  }

  const before = text.slice(0, caret - typed.length);
  const rest = after.replace(/^[\p{L}\p{N}-]*/u, "");
  const level = levelMeant(library, typed);
  if (level) {
    return [completion(before, level, rest, level)];
  }

  const phrases = phrasesFor(library, typed).slice(0, MOST_COMPLETIONS);
  return phrases.map(({ words }) => {
    const inserted = words.replaceAll("{string}", '""').replace("{number}", "= ");
    const label = words.replaceAll("{string}", '"…"').replace("{number}", "= …");
    return completion(before, inserted, rest, label);
  });
}
