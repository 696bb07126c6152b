// The filters keep nothing of their own: they read phrases out of the query, and write them in.
"use strict";
/* global Spellpress */

(() => {
  const { find, make, search, update } = Spellpress;

  /** @typedef {keyof Search.Facets} Facet */

  /** @type {Facet[]} */
  const FACETS = ["kind", "class", "level", "school", "source"];

  const INITIALISMS = ["npc", "apg", "arg", "acg"];

  /** @type {Map<string, Search.Facets>} */
  const facetsByClass = new Map();

  let query = "";

  /** @param {Facet} facet */
  const selectOf = (facet) => find(`#filter-${facet}`, HTMLSelectElement);

  /**
   * The form in which phrases are compared. "school is evo" is spelt out by what it finds.
   * @param {string} phrase
   */
  function normal(phrase) {
    const [example] = /^school\s+is\s+\w{3}$/i.test(phrase) ? search.query(phrase).entries : [];
    const full = example ? `school is ${search.fact(example, "school")[0].key}` : phrase;
    return full.toLowerCase().replaceAll(/\s/g, "");
  }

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

    // "wizard level = 3" says the class too.
    const classChoice = facetsOf("").class.find(({ value, phrase }) =>
      said.some((term) => term === normal(phrase) || term.startsWith(normal(`${value} level =`))),
    );
    const facets = facetsOf(classChoice?.value ?? "");

    /** @type {Partial<Record<Facet, string>>} */
    const values = { class: classChoice?.value };
    const owned = new Set();
    for (const facet of FACETS) {
      const choices = facet === "class" && classChoice ? [classChoice] : facets[facet];
      const choice = choices.find(({ phrase }) => said.includes(normal(phrase)));
      if (choice) {
        values[facet] = choice.value;
        owned.add(normal(choice.phrase));
      }
    }
    return { facets, values, others: terms.filter((term) => !owned.has(normal(term))) };
  }

  /** The query, with its filters' phrases as the controls now have them. */
  function rewritten() {
    const facets = facetsOf(selectOf("class").value);
    const phrases = new Map(
      FACETS.map((facet) => [
        facet,
        facets[facet].find(({ value }) => value === selectOf(facet).value)?.phrase,
      ]),
    );
    if (phrases.get("level")) {
      phrases.delete("class");
    }
    return [...read(query).others, ...phrases.values()].filter(Boolean).join(" & ");
  }

  /**
   * @param {Facet} facet
   * @param {string} value
   */
  function optionOf(facet, value) {
    const label = facet === "level" ? `Level ${value}` : value[0].toUpperCase() + value.slice(1);
    return make("option", { value }, INITIALISMS.includes(value) ? value.toUpperCase() : label);
  }

  /**
   * A list is slow to rebuild, and only the levels ever change.
   * @param {Facet} facet
   * @param {Search.Choice[]} choices
   */
  function offer(facet, choices) {
    const select = selectOf(facet);
    const { options } = select;
    const same = choices.every(({ value }, place) => options[place + 1]?.value === value);
    if (!same || options.length !== choices.length + 1) {
      select.replaceChildren(options[0], ...choices.map(({ value }) => optionOf(facet, value)));
    }
  }

  Spellpress.filters = {
    reflect(text) {
      query = text;
      const { facets, values } = read(text);

      for (const facet of FACETS) {
        offer(facet, facets[facet]);
        update(selectOf(facet), {
          hidden: facetsOf("")[facet].length < 2,
          value: values[facet] ?? "",
        });
      }
    },

    listen(listener) {
      find(".filters", HTMLElement).addEventListener("change", () => listener(rewritten()));
    },
  };
})();
