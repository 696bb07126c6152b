// The filters keep nothing of their own: they read phrases out of the query, and write them in.
"use strict";
/* global Spellpress */

(() => {
  const { find, make, search, update } = Spellpress;

  /** @type {Map<string, Search.Facets>} */
  const facetsByClass = new Map();

  let query = "";

  /** @param {Search.Filter} filter */
  const selectOf = ({ name }) => find(`#filter-${name}`, HTMLSelectElement);

  /** A site's own template may lack some of the filters. */
  const filters = () =>
    search.filters().filter(({ name }) => document.getElementById(`filter-${name}`));

  /**
   * The form in which phrases are compared.
   * @param {string} phrase
   */
  const normal = (phrase) => phrase.toLowerCase().replaceAll(/\s/g, "");

  /** @param {string} focus */
  function facetsOf(focus) {
    const facets = facetsByClass.get(focus) ?? search.facets(focus);
    facetsByClass.set(focus, facets);
    return facets;
  }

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

  /**
   * The choices that a query has made, and the terms that are no filter's.
   * @param {string} text
   */
  function read(text) {
    const terms = termsOf(text);
    const said = terms.map(normal);

    /** @param {Search.Choice} choice */
    const isSaid = ({ spellings }) => spellings.some((words) => said.includes(normal(words)));

    // "wizard level = 3" says the class too.
    const classes = facetsOf("")[filters().find((filter) => filter.classes)?.name ?? ""];
    const classChoice = classes?.find(
      (choice) =>
        isSaid(choice) || said.some((term) => term.startsWith(normal(`${choice.value} level =`))),
    );
    const facets = facetsOf(classChoice?.value ?? "");

    /** @type {Record<string, string | undefined>} */
    const values = {};
    const owned = new Set();
    for (const filter of filters()) {
      const choice = filter.classes ? classChoice : facets[filter.name].find(isSaid);
      values[filter.name] = choice?.value;
      choice?.spellings.forEach((words) => owned.add(normal(words)));
    }
    return { facets, values, others: terms.filter((term) => !owned.has(normal(term))) };
  }

  /** The query, with its filters' phrases as the controls now have them. */
  function rewritten() {
    const chosen = filters().filter((filter) => selectOf(filter).value);
    const ofClass = chosen.find((filter) => filter.classes);
    const facets = facetsOf(ofClass ? selectOf(ofClass).value : "");

    /** @param {Search.Filter} filter */
    const phraseOf = (filter) =>
      facets[filter.name].find(({ value }) => value === selectOf(filter).value)?.phrase;

    // The phrase for a class's level names the class.
    const hasLevel = chosen.some((filter) => filter.numbers && phraseOf(filter));
    const phrases = chosen.filter((filter) => !(filter.classes && hasLevel)).map(phraseOf);
    return [...read(query).others, ...phrases].filter(Boolean).join(" & ");
  }

  /**
   * @param {Search.Filter} filter
   * @param {string} value
   */
  function optionOf({ label, numbers, initialisms }, value) {
    const text = numbers ? `${label} ${value}` : value[0].toUpperCase() + value.slice(1);
    return make("option", { value }, initialisms.includes(value) ? value.toUpperCase() : text);
  }

  /**
   * A list is slow to rebuild, and only the levels ever change.
   * @param {Search.Filter} filter
   * @param {Search.Choice[]} choices
   */
  function offer(filter, choices) {
    const select = selectOf(filter);
    const { options } = select;
    const same = choices.every(({ value }, place) => options[place + 1]?.value === value);
    if (!same || options.length !== choices.length + 1) {
      select.replaceChildren(options[0], ...choices.map(({ value }) => optionOf(filter, value)));
    }
  }

  Spellpress.filters = {
    reflect(text) {
      query = text;
      const { facets, values } = read(text);

      for (const filter of filters()) {
        offer(filter, facets[filter.name]);
        update(selectOf(filter), {
          hidden: facetsOf("")[filter.name].length < 2,
          value: values[filter.name] ?? "",
        });
      }
    },

    listen(listener) {
      find(".filters", HTMLElement).addEventListener("change", () => listener(rewritten()));
    },
  };
})();
