// Runs before a page is drawn: makes the Spellpress global, and applies the reader's settings.
"use strict";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("..", script.src).href;
  const html = document.documentElement;

  // Several sites can share a host, so each keeps its settings under its own path.
  const prefix = `spellpress:${new URL(root).pathname}:`;

  /** @type {Map<string, string>} Stands in where the browser forbids storage. */
  const unsaved = new Map();

  /** @type {Settings} */
  const settings = {
    get(key) {
      try {
        return unsaved.get(key) ?? localStorage.getItem(prefix + key) ?? "";
      } catch {
        return "";
      }
    },

    set(key, value) {
      try {
        // After one write has failed, a later one could replace the only stored copy of something.
        if (unsaved.size) {
          throw new Error("the storage is full");
        }
        localStorage.setItem(prefix + key, value);
      } catch {
        unsaved.set(key, value);
      }
      dispatchEvent(new StorageEvent("storage", { key: prefix + key }));
    },

    watch(key, listener) {
      const tell = () => listener(settings.get(key));
      addEventListener("storage", (event) => [null, prefix + key].includes(event.key) && tell());
      addEventListener("pageshow", (event) => event.persisted && tell());
      tell();
    },
  };

  /** @type {SpellpressGlobal["make"]} */
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /** @type {SpellpressGlobal["update"]} */
  function update(target, values) {
    for (const [key, value] of Object.entries(values)) {
      if (Reflect.get(target, key) !== value) {
        Reflect.set(target, key, value);
      }
    }
  }

  /** @type {SpellpressGlobal["find"]} */
  function find(selector, type) {
    const element = document.querySelector(selector);
    if (!(element instanceof type)) {
      throw new Error(`the template has no ${type.name} for ${selector}`);
    }
    return element;
  }

  const embedded = window !== parent && new URLSearchParams(location.search).has("embedded");
  html.classList.add("js");
  html.classList.toggle("embedded", embedded);
  settings.watch("scheme", (scheme) => (html.dataset.scheme = scheme));

  window.Spellpress = Object.assign(window.Spellpress ?? {}, {
    root,
    embedded,
    settings,
    make,
    update,
    find,
  });
})();
