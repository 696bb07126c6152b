// Keeps the query and the selection in the URL, so that history, tabs and sharing work.
"use strict";
/* global Spellpress */

(() => {
  // A change is too slow to make for each key, and Safari refuses more than ten a second.
  const SETTLE_MILLISECONDS = 300;

  /** @type {Place | null} */
  let pending = null;
  let timer = 0;
  let lastStep = "";

  /** @param {Place} place */
  function urlOf(place) {
    const members = Object.entries(place).filter(([, value]) => value);
    const search = new URLSearchParams(members).toString().replaceAll("%2F", "/");
    return location.pathname + (search && `?${search}`);
  }

  function flush() {
    clearTimeout(timer);
    if (pending) {
      history.replaceState(null, "", urlOf(pending));
      pending = null;
    }
  }

  Spellpress.address = {
    flush,

    read() {
      const search = new URLSearchParams(location.search);
      return { q: search.get("q") ?? "", show: search.get("show") ?? "" };
    },

    write(place, step = "") {
      if (step && step === lastStep) {
        pending = place;
        clearTimeout(timer);
        timer = setTimeout(flush, SETTLE_MILLISECONDS);
        return;
      }

      flush();
      if (urlOf(place) !== location.pathname + location.search) {
        history.pushState(null, "", urlOf(place));
        lastStep = step;
      }
    },
  };

  addEventListener("popstate", () => {
    pending = null;
    lastStep = "";
  });
})();
