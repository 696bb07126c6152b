// What every page can do: switch colour scheme, tick records, copy, and sit in the viewer.
"use strict";
/* global Spellpress */

(() => {
  const { label, make, root, settings } = Spellpress;
  const TOAST_MILLISECONDS = 3000;

  Spellpress.idOf = (url) => {
    const [address] = url.split(/[?#]/);
    const inside = address.startsWith(root) && address.endsWith(".html");
    return inside ? decodeURIComponent(address.slice(root.length, -".html".length)) : "";
  };

  Spellpress.urlOf = (id) => `${root}${id.split("/").map(encodeURIComponent).join("/")}.html`;

  const toast = make("p", { className: "toast", role: "status" });
  let toastTimer = 0;

  Spellpress.announce = (message) => {
    toast.textContent = message;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MILLISECONDS);
  };

  Spellpress.copy = async (forms, done) => {
    const blobs = Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]);
    try {
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      Spellpress.announce(done);
    } catch {
      Spellpress.announce(label("page.no_clipboard"));
    }
  };

  /** @type {Set<string>} */
  let ticked = new Set();

  /** @type {Ticks} */
  const ticks = {
    all: () => settings.get("spellbook").split("\n").filter(Boolean),

    set(ids, wanted) {
      const kept = new Set(ticks.all());
      ids.forEach((id) => (wanted ? kept.add(id) : kept.delete(id)));
      settings.set("spellbook", [...kept].join("\n"));
    },

    watch: (listener) => settings.watch("spellbook", () => listener(new Set(ticks.all()))),

    box(id, name) {
      const box = make("input", { type: "checkbox", className: "tick", title: label("page.tick") });
      ticks.assign(box, id, name);
      return box;
    },

    assign(box, id, name) {
      box.value = id;
      box.checked = ticked.has(id);
      box.ariaLabel = label("page.tick_named", { name });
    },
  };
  Spellpress.ticks = ticks;

  function keepTicksInStep() {
    document.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.matches(".tick")) {
        ticks.set([target.value], target.checked);
      }
    });

    ticks.watch((ids) => {
      ticked = ids;
      document.querySelector(".tally")?.replaceChildren(ids.size ? String(ids.size) : "");
      for (const input of document.querySelectorAll("input")) {
        if (input.matches(".tick")) {
          input.checked = ids.has(input.value);
        }
      }
    });
  }

  function addTicksToRows() {
    for (const row of document.querySelectorAll(".rows > li")) {
      const url = new URL(row.getAttribute("data-url") ?? "", location.href).href;
      const links = [...row.querySelectorAll("a")];
      const link = links.find(({ href }) => href === url) ?? links[0];
      if (link) {
        row.append(ticks.box(Spellpress.idOf(link.href), link.text));
      }
    }
  }

  function offerSchemes() {
    const button = document.querySelector(".scheme");
    const system = matchMedia("(prefers-color-scheme: dark)");
    const preferred = () => (system.matches ? "dark" : "light");
    const isDark = () => (settings.get("scheme") || preferred()) === "dark";

    settings.watch("scheme", () => button?.setAttribute("aria-pressed", String(isDark())));
    button?.addEventListener("click", () => {
      // Going back to the system's scheme follows the system again.
      const scheme = isDark() ? "light" : "dark";
      settings.set("scheme", scheme === preferred() ? "" : scheme);
    });
  }

  function wireNavigation() {
    for (const link of document.querySelectorAll("a")) {
      if (link.closest(".masthead nav") && link.pathname === location.pathname) {
        link.ariaCurrent = "page";
      }
    }

    const menu = document.querySelector(".menu");
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Node && !menu?.contains(target)) {
        menu?.removeAttribute("open");
      }
    });
  }

  /** @param {KeyboardEvent} event */
  function searchOnSlash(event) {
    const typing =
      event.target instanceof Element && event.target.matches("textarea, input:not(.tick)");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) {
      return;
    }

    event.preventDefault();
    const box = document.querySelector("input[name=q]");
    if (Spellpress.embedded) {
      parent.postMessage({ search: true }, "*");
    } else if (box instanceof HTMLInputElement) {
      box.focus();
      box.select();
    }
  }

  /**
   * The viewer decides where a link to one of the site's pages opens.
   * @param {MouseEvent} event
   */
  function passLinkToViewer(event) {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const here = link?.pathname === location.pathname && link.hash;
    if (!link || here || event.ctrlKey || event.metaKey || event.shiftKey) {
      return;
    }

    link.target = "_top";
    if (Spellpress.idOf(link.href)) {
      event.preventDefault();
      parent.postMessage({ open: link.href }, "*");
    }
  }

  /** @param {KeyboardEvent} event */
  function leaveViewerOnEscape(event) {
    if (event.key === "Escape" && !event.defaultPrevented) {
      parent.postMessage({ leave: true }, "*");
    }
  }

  document.body.append(toast);
  keepTicksInStep();
  addTicksToRows();
  offerSchemes();
  wireNavigation();
  document.addEventListener("keydown", searchOnSlash);
  if (Spellpress.embedded) {
    document.addEventListener("click", passLinkToViewer);
    document.addEventListener("keydown", leaveViewerOnEscape);
  }
})();
