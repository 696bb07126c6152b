// The search box as a query editor: its colour, the verdict in words, and completions.
"use strict";
/* global Spellpress */

(() => {
  const { find, make, search } = Spellpress;
  const MOST_COMPLETIONS = 10;

  const form = find(".finder", HTMLFormElement);
  const box = find("#query", HTMLInputElement);
  const verdict = find("#verdict", HTMLElement);
  const completions = find("#completions", HTMLElement);

  const READINGS = {
    all: "Type a name, some words, or a query such as: wizard level = 3 & descriptor is fire",
    words: "Searching for words.",
    query: "Valid query.",
    mixed: "Valid query, with words to search for.",
  };

  /** @param {Search.Fault} fault */
  function explain({ state, message, hint }) {
    const name = make("b", {}, `${state[0].toUpperCase()}${state.slice(1)}: `);
    return [name, hint ? `${message}; ${hint}` : message];
  }

  /** @param {Search.Completion} completion */
  function buttonOf({ label, text, caret }) {
    function accept() {
      box.focus();
      box.value = text;
      box.setSelectionRange(caret, caret);
      box.dispatchEvent(new Event("input"));
    }
    return make("button", { type: "button", onclick: accept }, label);
  }

  function offerCompletions() {
    const typing = document.activeElement === box && box.value.trim();
    const offers = typing ? search.complete(box.value, box.selectionStart ?? 0) : [];
    completions.replaceChildren(...offers.slice(0, MOST_COMPLETIONS).map(buttonOf));
  }

  Spellpress.editor = {
    box,

    judge({ state, fault, mode }) {
      form.dataset.state = state;
      box.ariaInvalid = String(fault !== null);
      verdict.replaceChildren(...(fault ? explain(fault) : [READINGS[mode]]));
      verdict.title = verdict.textContent ?? "";
      offerCompletions();
    },
  };
})();
