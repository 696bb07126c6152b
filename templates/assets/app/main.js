// The home page's application: joins the search box, the results, the viewer and the URL.
"use strict";
/* global Spellpress */

(() => {
  const { address, editor, filters, find, results, search, ticks, update, viewer } = Spellpress;
  const { box } = editor;
  const PREVIEW_MILLISECONDS = 250;
  const MOST_TICKED_UNASKED = 100;

  /** @type {Record<string, number>} How far each key moves through the results. */
  const MOVES = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 10,
    PageUp: -10,
    End: Infinity,
    Home: -Infinity,
  };

  const extent = find("#extent", HTMLElement);
  const copyNames = find("#copy-names", HTMLButtonElement);
  const tickAll = find("#tick-all", HTMLButtonElement);

  /** @type {Search.Entry[]} */
  let found = [];
  let selected = "";
  let previewTimer = 0;

  /** @param {string} id */
  const entryOf = (id) => search.entries().find((entry) => entry.id === id);

  /** @param {string} [step] */
  const remember = (step) => address.write({ q: box.value, show: selected }, step);

  /** With nothing selected, the viewer has the best match, or else the welcome. */
  function showViewer() {
    clearTimeout(previewTimer);
    const entry = entryOf(selected) ?? (box.value.trim() ? found[0] : undefined);
    viewer.show(entry);
    return results.select(viewer.room.matches ? (entry?.id ?? "") : selected);
  }

  /** @param {Search.Result} result */
  function extentOf({ entries, fault, mode, pending }) {
    if (fault) {
      return found.length ? "Earlier results" : "No results";
    }
    if (entries.length === 0) {
      return pending ? "Searching…" : "Nothing matches";
    }
    const noun = entries.length === 1 ? "match" : "matches";
    return `${entries.length.toLocaleString("en")} ${mode === "all" ? "in all" : noun}`;
  }

  /** A query is faulty for much of the time that it is being typed, so the results stay put. */
  function runSearch() {
    const result = search.find(box.value);
    if (!result.fault) {
      found = result.entries;
      results.show(result);
    }

    editor.judge(result);
    filters.reflect(box.value);
    update(extent, { textContent: extentOf(result) });
    [copyNames, tickAll].forEach((button) => update(button, { disabled: found.length === 0 }));
    document.body.classList.toggle("searching", box.value.trim() !== "");
  }

  /** @param {string} [step] */
  function queryChanged(step) {
    selected = "";
    runSearch();
    remember(step);
    clearTimeout(previewTimer);
    previewTimer = setTimeout(showViewer, PREVIEW_MILLISECONDS);
  }

  /**
   * @param {string} id
   * @param {string} [step]
   */
  function select(id, step) {
    selected = id;
    remember(step);
    return showViewer();
  }

  /** @param {Search.Entry} entry */
  function open(entry) {
    if (viewer.room.matches) {
      select(entry.id);
      viewer.focus();
    } else {
      address.flush();
      location.assign(entry.url);
    }
  }

  function restore() {
    const place = address.read();
    box.value = place.q;
    selected = place.show;
    runSearch();
    const link = showViewer();
    if (selected) {
      link?.scrollIntoView({ block: "center" });
    }
  }

  /** @param {number} index */
  function moveTo(index) {
    const entry = found[Math.max(0, Math.min(index, found.length - 1))];
    if (entry) {
      select(entry.id, "moving")?.focus();
    }
  }

  /** @param {Event} event */
  function indexAt({ target }) {
    const row = target instanceof Element ? target.closest("li") : null;
    return row ? [...results.list.children].indexOf(row) : -1;
  }

  /** @param {KeyboardEvent} event */
  function onResultKey(event) {
    const { key } = event;
    const index = indexAt(event);
    if (index < 0 || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }

    if (key === "Escape" || (key === "ArrowUp" && index === 0)) {
      box.focus();
    } else if (key in MOVES) {
      moveTo(index + MOVES[key]);
    } else if (key === "Enter") {
      open(found[index]);
    } else if (key === " " && event.target instanceof HTMLAnchorElement) {
      results.list.children[index].querySelector("input")?.click();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function onResultClick(event) {
    const onLink = event.target instanceof Element && event.target.closest("a");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    address.flush();
    if (onLink && !elsewhere && viewer.room.matches) {
      event.preventDefault();
      select(found[indexAt(event)].id);
    }
  }

  /** @param {ViewerRequest} request */
  function onViewerRequest(request) {
    const id = Spellpress.idOf(request.open ?? "");
    if (request.search) {
      box.focus();
      box.select();
    } else if (entryOf(id)) {
      select(id)?.scrollIntoView({ block: "nearest" });
    } else if (request.open && id) {
      location.assign(request.open);
    }
  }

  function onCopyNames() {
    const names = found.map(({ name }) => `${name}\n`).join("");
    Spellpress.copy({ "text/plain": names }, "Copied the names.");
  }

  function onTickAll() {
    const question = `Add ${found.length} entries to your spellbook?`;
    const ids = found.map(({ id }) => id);
    if (ids.length <= MOST_TICKED_UNASKED || confirm(question)) {
      ticks.set(ids, true);
      Spellpress.announce("Added to your spellbook.");
    }
  }

  /** The first data is not all there is, and the reader may have gone into the results since. */
  function onMoreData() {
    const { entries, fault } = search.find(box.value);
    const same = entries.length === found.length && entries.every((it, at) => it === found[at]);
    if (fault || (same && found.length > 0)) {
      return;
    }

    const inResults = results.list.contains(document.activeElement);
    runSearch();
    const link = showViewer();
    if (inResults) {
      link?.focus();
    }
  }

  /** The descriptions are large, so they wait for a sign that the reader means to search. */
  function warmUpOnFocus() {
    if (document.activeElement === box) {
      search.warmUp();
    } else {
      box.addEventListener("focus", () => search.warmUp(), { once: true });
    }
  }

  function listen() {
    box.addEventListener("input", () => queryChanged("typing"));
    box.addEventListener("keydown", (event) => {
      if (event.key === "ArrowDown" && !event.isComposing) {
        event.preventDefault();
        moveTo(found.findIndex(({ id }) => id === selected));
      }
    });
    box.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      if (found.length && box.ariaInvalid === "false") {
        open(found[0]);
      }
    });

    filters.listen((text) => {
      box.value = text;
      queryChanged();
    });
    results.list.addEventListener("keydown", onResultKey);
    results.list.addEventListener("click", onResultClick);
    copyNames.addEventListener("click", onCopyNames);
    tickAll.addEventListener("click", onTickAll);
    viewer.listen(onViewerRequest);
    viewer.room.addEventListener("change", showViewer);
    search.onData(onMoreData);
    addEventListener("popstate", restore);
  }

  /** A phone has no viewer, so a shared selection opens its page; but going back must not. */
  function isFirstVisit() {
    const [visit] = performance.getEntriesByType("navigation");
    return visit instanceof PerformanceNavigationTiming && visit.type === "navigate";
  }

  async function start() {
    box.value ||= address.read().q;
    document.body.classList.toggle("searching", box.value.trim() !== "");
    extent.textContent = "Loading…";
    try {
      await search.load();
    } catch {
      extent.textContent = "The search index could not be loaded.";
      return;
    }

    listen();
    warmUpOnFocus();
    const linked = entryOf(address.read().show);
    if (linked && !viewer.room.matches && isFirstVisit()) {
      location.replace(linked.url);
    } else if (box.value === address.read().q) {
      restore();
    } else {
      queryChanged("typing");
    }
  }

  start();
})();
