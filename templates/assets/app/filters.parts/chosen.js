// What the filters are set to: read from a query, written as one, and applied to results.
"use strict";
/* global Spellpress */

(() => {
  const { label, search } = Spellpress;

  /** @type {WeakMap<Search.Entry[], Map<string, unknown>>} */
  const memories = new WeakMap();

  /**
   * Works a thing out once for each build of the site that is loaded.
   * @template Value
   * @param {string} key
   * @param {() => Value} workOut
   * @returns {Value}
   */
  function remembered(key, workOut) {
    const memory = memories.get(search.entries()) ?? new Map();
    memories.set(search.entries(), memory);
    if (!memory.has(key)) {
      memory.set(key, workOut());
    }
    return memory.get(key);
  }

  /** @param {string} focus */
  const facetsOf = (focus) => remembered(`facets ${focus}`, () => search.facets(focus));

  /** @param {Search.Filter} filter */
  const choicesOf = ({ name }) => facetsOf("")[name];

  /** @param {Search.Filter} filter */
  const narrows = (filter) =>
    choicesOf(filter).some(({ count }, place) => place > 0 || count < search.entries().length);

  const classFilter = () => search.filters().find(({ classes }) => classes)?.name ?? "";

  /**
   * The form in which phrases are compared.
   * @param {string} phrase
   */
  const normal = (phrase) => phrase.toLowerCase().replaceAll(/[^\p{L}\p{N}<>=!"“”#]/gu, "");

  /**
   * The parts of a query that "&" joins. Alternatives are one part, in brackets.
   * @param {string} text
   */
  function termsOf(text) {
    const terms = [""];
    let depth = 0;
    for (const [token] of text.matchAll(/["“”][^"“”]*["“”]?|#[^#]*#?|\p{L}+|./gsu)) {
      depth += Number(token === "(") - Number(token === ")");
      if (depth === 0 && /^(\||or)$/i.test(token) && search.query(text).state === "ok") {
        return [`(${text.trim()})`];
      }
      if (depth === 0 && token === "&") {
        terms.push("");
      } else {
        terms[terms.length - 1] += token;
      }
    }
    return terms.map((term) => term.trim()).filter(Boolean);
  }

  /** @typedef {{name: string, values: string[], focus: string}} Meaning */

  /**
   * Every phrase that a filter can write, in its normal form.
   * @returns {Map<string, Meaning>}
   */
  function meanings() {
    const known = new Map();
    for (const filter of search.filters().filter(({ numbers }) => !numbers)) {
      for (const { value, spellings } of choicesOf(filter)) {
        const meaning = { name: filter.name, values: [value], focus: "" };
        spellings.forEach((words) => known.set(normal(words), meaning));
      }
    }

    const classes = facetsOf("")[classFilter()]?.map(({ value }) => value) ?? [];
    for (const filter of search.filters().filter(({ numbers }) => numbers)) {
      const levels = choicesOf(filter);
      for (const focus of ["", ...classes]) {
        levels.forEach(({ value, phrase }, place) => {
          const words = normal(focus + phrase);
          const upTo = levels.slice(0, place + 1).map((level) => level.value);
          known.set(words, { name: filter.name, values: [value], focus });
          known.set(words.replace("=", "<="), { name: filter.name, values: upTo, focus });
        });
      }
    }
    return known;
  }

  /**
   * Adds a term to what is chosen, if it is one that a filter could have written.
   * @param {Chosen} chosen
   * @param {string} term
   */
  function take({ wanted, unwanted }, term) {
    const known = remembered("meanings", meanings);
    const denied = known.get(normal(/^not\s(.*)/is.exec(term)?.[1] ?? ""));
    if (denied && !term.includes("=")) {
      unwanted.set(denied.name, [...(unwanted.get(denied.name) ?? []), ...denied.values]);
      return true;
    }

    const alternatives = term.split("|");
    const meant = alternatives.flatMap((phrase) => known.get(normal(phrase)) ?? []);
    const name = meant[0]?.name;
    const classes = [...new Set(meant.flatMap(({ focus }) => focus || []))];
    const isOfOneFilter = meant.filter((one) => one.name === name).length === alternatives.length;
    if (!isOfOneFilter || wanted.has(name) || (classes.length && wanted.has(classFilter()))) {
      return false;
    }

    wanted.set(name, [...new Set(meant.flatMap(({ values }) => values))]);
    if (classes.length) {
      wanted.set(classFilter(), classes);
    }
    return true;
  }

  /** @param {string[]} phrases */
  const anyOf = (phrases) => (phrases.length > 1 ? [`(${phrases.join(" | ")})`] : phrases);

  /**
   * "wizard level <= 2" for all the levels up to 2, and else a phrase for each.
   * @param {Search.Filter} filter
   * @param {string[]} values
   * @param {string} focus
   */
  function levelPhrases(filter, values, focus) {
    const levels = choicesOf(filter);
    const [sample] = facetsOf(focus)[filter.name].concat(levels);
    const subject = sample.phrase.replace(/ = \d+$/, "");
    const lowest = levels.slice(0, values.length).map(({ value }) => value);
    if (values.length > 1 && lowest.every((value) => values.includes(value))) {
      return [`${subject} <= ${lowest.at(-1)}`];
    }
    return values.map((value) => `${subject} = ${value}`);
  }

  /**
   * @param {Chosen} chosen
   * @param {string} focus whose levels are meant if no class is chosen
   */
  function ownTerms({ wanted, unwanted }, focus) {
    const classes = wanted.get(classFilter()) ?? [focus];
    const hasLevels = search.filters().some(({ name, numbers }) => numbers && wanted.has(name));

    return search.filters().flatMap((filter) => {
      const values = wanted.get(filter.name) ?? [];
      if (filter.numbers) {
        const ofEachClass = () => classes.flatMap((name) => levelPhrases(filter, values, name));
        return values.length ? anyOf(ofEachClass()) : [];
      }

      /** @param {string[]} some */
      const phrasesOf = (some) =>
        choicesOf(filter).flatMap(({ value, phrase }) => (some.includes(value) ? phrase : []));

      // The phrase for a class's level names the class.
      const allowed = filter.classes && hasLevels ? [] : anyOf(phrasesOf(values));
      const denials = phrasesOf(unwanted.get(filter.name) ?? []).map((phrase) => `not ${phrase}`);
      return [...allowed, ...denials];
    });
  }

  /** @param {string} term */
  const passing = (term) => remembered(`term ${term}`, () => new Set(search.query(term).entries));

  /**
   * @param {Map<string, string[]>} values
   * @param {string} name
   * @param {string[]} others
   */
  function replaced(values, name, others) {
    return new Map([...new Map(values).set(name, others)].filter(([, some]) => some.length));
  }

  Spellpress.chosen = {
    choicesOf,

    filters: () => remembered("filters", () => search.filters().filter(narrows)),

    nameOf(filter, value) {
      const usual = filter.initialisms.includes(value) ? value.toUpperCase() : value;
      const key = `${filter.name}_${value}`.replaceAll(/[ .-]/g, "_");
      const name = label(`values.${key}`, {}, usual);
      return filter.flag ? filter.label : name.charAt(0).toUpperCase() + name.slice(1);
    },

    read(text) {
      /** @type {Chosen} */
      const chosen = { wanted: new Map(), unwanted: new Map(), others: [] };
      chosen.others = termsOf(text).filter((term) => !take(chosen, term));
      return chosen;
    },

    write(chosen) {
      const { focus } = search.find(chosen.others.join(" & "));
      return [...chosen.others, ...ownTerms(chosen, focus)].join(" & ");
    },

    changed: (chosen, name, wanted, unwanted) => ({
      wanted: replaced(chosen.wanted, name, wanted),
      unwanted: replaced(chosen.unwanted, name, unwanted),
      others: chosen.others,
    }),

    narrow(result, chosen) {
      if (chosen.wanted.size + chosen.unwanted.size === 0) {
        return result;
      }

      const sets = ownTerms(chosen, result.focus).map(passing);
      const classes = chosen.wanted.get(classFilter()) ?? [result.focus];
      return {
        ...result,
        entries: result.entries.filter((entry) => sets.every((set) => set.has(entry))),
        focus: classes.length === 1 ? classes[0] : "",
        mode: result.words ? "mixed" : "query",
      };
    },
  };
})();
