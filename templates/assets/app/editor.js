// The search box as a query editor: its colour, the verdict in words, and completions.
"use strict";
/* global Spellpress */

(() => {
  const { find, make, search, update } = Spellpress;
  const MOST_COMPLETIONS = 10;

  const form = find(".finder", HTMLFormElement);
  const box = find("#query", HTMLInputElement);
  const verdict = find("#verdict", HTMLElement);
  const completions = find("#completions", HTMLElement);

  const READINGS = {
    all: "Type a name, some words, or a query such as: level <= 3 & range is touch",
    words: "Searching for words.",
    query: "Valid query.",
    mixed: "Valid query, with words to search for.",
  };

  const heading = new Text();
  const message = new Text();
  verdict.append(make("b", {}, heading), message);

  /** @type {Search.Completion[]} One for each button. */
  let offers = [];

  /** @param {Search.Result} result */
  function explain({ fault, mode }) {
    if (!fault) {
      return ["", READINGS[mode]];
    }
    const name = `${fault.state[0].toUpperCase()}${fault.state.slice(1)}: `;
    return [name, fault.hint ? `${fault.message}; ${fault.hint}` : fault.message];
  }

  /** @param {Search.Completion} completion */
  function accept({ text, caret }) {
    box.focus();
    box.value = text;
    box.setSelectionRange(caret, caret);
    box.dispatchEvent(new Event("input"));
  }

  /** @param {number} place */
  function buttonAt(place) {
    const onclick = () => accept(offers[place]);
    return (
      completions.children[place] ??
      completions.appendChild(make("button", { type: "button", onclick }))
    );
  }

  function offerCompletions() {
    const typing = document.activeElement === box && box.value.trim();
    const all = typing ? search.complete(box.value, box.selectionStart ?? 0) : [];
    offers = all.slice(0, MOST_COMPLETIONS);

    [...completions.children].slice(offers.length).forEach((button) => button.remove());
    offers.forEach(({ label }, place) => update(buttonAt(place), { textContent: label }));
  }

  Spellpress.editor = {
    box,

    judge(result) {
      const [name, words] = explain(result);
      update(form.dataset, { state: result.state });
      update(box, { ariaInvalid: String(result.fault !== null) });
      update(heading, { data: name });
      update(message, { data: words });
      update(verdict, { title: name + words });
      offerCompletions();
    },
  };
})();
