// What the page says about the results: how many there are, what went wrong, and what to try.
"use strict";
/* global Spellpress */

(() => {
  const { find, label, make, update } = Spellpress;

  /**
   * A count is given as final only when all the data has come.
   * @param {Search.Result} result
   * @param {number} shown
   */
  function extentOf({ entries, fault, mode, pending, problem }, shown) {
    const count = entries.length;
    if (fault) {
      return label(shown ? "search.earlier_results" : "search.no_results");
    }
    if (pending) {
      return label(count ? "search.so_far" : "search.searching", { count });
    }
    if (problem) {
      return label(count ? "search.at_least" : "search.unfinished", { count });
    }
    if (count === 0) {
      return label("search.nothing");
    }
    return label(mode === "all" ? "search.in_all" : "search.matches", { count });
  }

  Spellpress.resultStatus = () => {
    const extent = find("#extent", HTMLElement);
    const scroller = find(".scroller", HTMLElement);
    const advice = scroller.querySelector(".empty");
    const notice = make("p", { id: "search-notice", role: "alert", hidden: true });
    const offers = make("p", { id: "offers", role: "status" });

    // A phone shows the results only during a search, and a notice must be seen without one.
    find(".finder", HTMLFormElement).append(notice);
    scroller.append(offers);

    return {
      say: (words) => update(extent, { textContent: words }),

      count(result, shown) {
        update(extent, { textContent: extentOf(result, shown) });
        advice?.toggleAttribute("hidden", Boolean(result.pending || result.problem));
      },

      notify(message) {
        const parts = message ? [message.text, " ", message.action ?? ""] : [];
        const words = parts.map((part) => (typeof part === "string" ? part : part.textContent));

        // A screen reader would read out the same notice again after each key.
        if (words.join("") !== notice.textContent) {
          notice.replaceChildren(...parts);
          notice.hidden = !message;
        }
      },

      offer(parts) {
        if (parts.length || offers.firstChild) {
          offers.replaceChildren(...parts);
        }
      },
    };
  };
})();
