// Gives scripts the site's words, which the build takes from templates/labels/.
"use strict";
/* global Spellpress */

(() => {
  /** @type {{plurals: Intl.PluralRules, numbers: Intl.NumberFormat} | undefined} */
  let rules;

  /** @param {string | undefined} language */
  const rulesOf = (language) => ({
    plurals: new Intl.PluralRules(language),
    numbers: new Intl.NumberFormat(language),
  });

  /** They are slow to make, and most pages show no number. */
  function languageRules() {
    try {
      return (rules ??= rulesOf(document.documentElement.lang));
    } catch {
      // The site's language is no tag that Intl accepts.
      return (rules = rulesOf(undefined));
    }
  }

  Spellpress.label = (key, values = {}, fallback = key) => {
    const [section, name] = key.split(".");
    const texts = Spellpress.labels[section] ?? {};
    const { count } = values;
    const forms = typeof count === "number" ? [languageRules().plurals.select(count), "other"] : [];
    const names = [...forms.map((form) => `${name}_${form}`), name];
    const found = names.find((candidate) => Object.hasOwn(texts, candidate));

    return (found ? texts[found] : fallback).replace(/{(\w+)}/g, (placeholder, word) => {
      const value = values[word] ?? placeholder;
      return typeof value === "number" ? languageRules().numbers.format(value) : value;
    });
  };
})();
