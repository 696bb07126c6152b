// The search box as a query editor: its colour, its mistake underlined, the verdict in words, and
// completions.
"use strict";
/* global Spellpress */

(() => {
  const { find, label, make, search, update } = Spellpress;
  const MOST_COMPLETIONS = 10;

  const form = find(".finder", HTMLFormElement);
  const box = find("#query", HTMLInputElement);
  const verdict = find("#verdict", HTMLElement);
  const completions = find("#completions", HTMLElement);

  const READINGS = {
    all: label("search.prompt"),
    words: label("search.reading_words"),
    query: label("search.reading_query"),
    mixed: label("search.reading_mixed"),
  };

  const heading = new Text();
  const message = new Text();
  verdict.append(make("b", {}, heading), message);

  // Part of an input cannot be styled, so an invisible copy of its text lies over it.
  const copy = make("span");
  const underline = make("div", { className: "underline", ariaHidden: "true", hidden: true }, copy);
  box.after(underline);

  /** @type {Search.Completion[]} One for each button. */
  let offers = [];

  /** @param {Search.Result} result */
  function explain({ fault, mode }) {
    if (!fault) {
      return ["", READINGS[mode]];
    }
    const name = `${label(`search.${fault.state.replace(" ", "_")}`)}: `;
    return [name, fault.hint ? `${fault.message}; ${fault.hint}` : fault.message];
  }

  function followScrolling() {
    if (!underline.hidden) {
      copy.style.marginLeft = `${-box.scrollLeft}px`;
    }
  }

  /** @param {Search.Fault | null} fault */
  function markMistake(fault) {
    update(underline, { hidden: !fault });
    if (fault) {
      // Where something is missing, the mark stands in its place.
      const mistake = box.value.slice(fault.from, fault.to) || "\xA0\xA0";
      copy.replaceChildren(box.value.slice(0, fault.from), make("mark", {}, mistake));
      requestAnimationFrame(followScrolling);
    }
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
    offers.forEach((offer, place) => update(buttonAt(place), { textContent: offer.label }));
  }

  box.addEventListener("scroll", followScrolling);

  Spellpress.editor = {
    box,

    judge(result) {
      const [name, words] = explain(result);
      update(form.dataset, { state: result.state });
      update(box, { ariaInvalid: String(result.fault !== null) });
      update(heading, { data: name });
      update(message, { data: words });
      update(verdict, { title: name + words });
      markMistake(result.fault);
      offerCompletions();
    },
  };
})();
