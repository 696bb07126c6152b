// The pane beside the results. It frames a record's own page, which works even from disk.
"use strict";
/* global Spellpress */

(() => {
  const { find, make } = Spellpress;
  const pane = find("#viewer", HTMLElement);
  const welcome = find("#welcome", HTMLElement);

  // styles/search.css has the same width.
  const room = matchMedia("(min-width: 60rem)");

  /** @type {HTMLIFrameElement | null} The frame that is showing, or is about to. */
  let frame = null;
  let shown = "";

  function removeOldFrames() {
    pane.querySelectorAll("iframe").forEach((other) => other !== frame && other.remove());
  }

  /**
   * Each record gets a new frame: that adds nothing to the history, and the old one can stay in
   * sight until the new one is ready.
   * @param {Search.Entry} entry
   */
  function frameOf(entry) {
    const src = `${Spellpress.root}${entry.url}?embedded`;
    const next = make("iframe", { src, title: entry.name, className: "loading" });
    next.addEventListener("load", () => {
      if (next === frame) {
        next.className = "";
        welcome.hidden = true;
        removeOldFrames();
      }
    });
    return next;
  }

  Spellpress.viewer = {
    room,

    show(entry) {
      const url = room.matches && entry ? entry.url : "";
      if (url === shown) {
        return;
      }

      shown = url;
      frame = url && entry ? pane.appendChild(frameOf(entry)) : null;
      if (!frame) {
        welcome.hidden = false;
        removeOldFrames();
      }
    },

    focus() {
      const target = frame;
      if (target?.className) {
        target.addEventListener("load", () => target.focus());
      } else {
        target?.focus();
      }
    },

    listen(listener) {
      addEventListener("message", (event) => {
        if (frame && event.source === frame.contentWindow) {
          listener(event.data);
        }
      });
    },
  };
})();
