// The home page's application: joins the search box, the filters, the results, the viewer and
// the URL.
"use strict";
/* global Spellpress */

(() => {
  const { address, chosen, editor, filters, results, search, ticks, viewer } = Spellpress;
  const { find, label, make, update } = Spellpress;
  const { box } = editor;
  const PREVIEW_MILLISECONDS = 250;
  const MOST_TICKED_UNASKED = 100;

  /** A search that has stood this long has been read, so Back must return to it. */
  const READING_MILLISECONDS = 1500;

  /** @type {Record<string, number>} How far each key moves through the results. */
  const MOVES = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 10,
    PageUp: -10,
    End: Infinity,
    Home: -Infinity,
  };

  const copyNames = find("#copy-names", HTMLButtonElement);
  const tickAll = find("#tick-all", HTMLButtonElement);
  const status = Spellpress.resultStatus();
  const siteTitle = document.title;

  /** @type {Search.Entry[]} */
  let found = [];
  /** @type {Search.Result} What the box finds, before the filters narrow it. */
  let typed;
  /** The filters, as a query. */
  let filtering = "";
  let selected = "";
  /** Whether the selection came with a link that was opened on a phone. */
  let selectionIsShared = false;
  let previewTimer = 0;
  let typing = { since: 0, lastKey: -Infinity };

  const everything = () => [...search.entries(), ...(search.pages?.() ?? [])];
  const isSearching = () => Boolean(box.value.trim() || filtering);

  /** @param {string} id */
  const entryOf = (id) => (id ? everything().find((entry) => entry.id === id) : undefined);

  /** @param {string} [step] */
  const remember = (step) =>
    address.write({ q: box.value, filters: filtering, show: selected }, step);

  /**
   * @param {string} words
   * @param {() => void} onclick
   */
  const buttonOf = (words, onclick) =>
    make("button", { type: "button", className: "button", onclick }, words);

  /** @returns {Notice | null} */
  function noticeOf() {
    const entry = entryOf(selected);
    if (typed.problem) {
      const text = label("search.part_failed", { problem: typed.problem });
      return { text, action: buttonOf(label("search.retry"), retry) };
    }
    if (selected && !entry) {
      return { text: label("search.unknown_entry", { name: selected }) };
    }
    if (entry && selectionIsShared) {
      const action = make("a", { href: entry.url }, entry.name);
      return { text: label("search.shared_entry"), action };
    }
    return null;
  }

  /** What to try when nothing matches. */
  function offersOf() {
    if (found.length || typed.fault || typed.problem) {
      return [];
    }
    if (typed.entries.length) {
      const words = label("search.without_filters", { count: typed.entries.length });
      return [buttonOf(words, () => filtersChanged(""))];
    }

    const similar = typed.mode === "words" ? Spellpress.similarNames(typed.words, everything()) : [];
    const buttons = similar.map(({ name }) =>
      buttonOf(name, () => {
        box.value = name;
        queryChanged();
      }),
    );
    return buttons.length ? [make("span", {}, label("search.did_you_mean")), ...buttons] : [];
  }

  /** With nothing selected, the viewer has the best match, or else the welcome. */
  function showViewer() {
    clearTimeout(previewTimer);
    const best = isSearching() ? found[0] : undefined;
    const entry = selected ? entryOf(selected) : best;
    viewer.show(entry);
    status.notify(noticeOf());
    status.offer(offersOf());

    const name = selected && viewer.room.matches ? entry?.name : "";
    const titles = [name, box.value.trim(), filters.describe?.() ?? filtering, siteTitle];
    document.title = titles.filter(Boolean).join(" · ");
    return results.select(viewer.room.matches ? (entry?.id ?? "") : selected);
  }

  /** A query is faulty for much of the time that it is being typed, so the results stay put. */
  function runSearch(keepingPlace = false) {
    typed = search.find(box.value, { pages: true });
    const result = chosen.narrow(typed, chosen.read(filtering));
    if (!result.fault) {
      found = result.entries;
      results.show(result, keepingPlace);
    }

    editor.judge(typed);
    filters.reflect(filtering, typed);
    status.count(result, found.length);
    status.offer([]);
    [copyNames, tickAll].forEach((button) => update(button, { disabled: found.length === 0 }));
    document.body.classList.toggle("searching", isSearching());
  }

  /** @param {string} [step] */
  function queryChanged(step) {
    selected = "";
    selectionIsShared = false;
    runSearch();
    remember(step);
    clearTimeout(previewTimer);
    previewTimer = setTimeout(showViewer, PREVIEW_MILLISECONDS);
  }

  /** Keys that come close together share one place in the history. */
  function onTyping() {
    const now = performance.now();
    const paused = now - typing.lastKey > READING_MILLISECONDS;
    typing = { since: paused ? now : typing.since, lastKey: now };
    queryChanged(`typing since ${typing.since}`);
  }

  /** @param {string} text */
  function filtersChanged(text) {
    filtering = text;
    queryChanged();
  }

  /**
   * @param {string} id
   * @param {string} [step]
   */
  function select(id, step) {
    selected = id;
    selectionIsShared = false;
    remember(step);
    return showViewer();
  }

  /**
   * Before a phone leaves for a result's page, so that Back returns to its row.
   * @param {Search.Entry} entry
   */
  function rememberRow(entry) {
    address.flush();
    const url = new URL(location.href);
    url.searchParams.set("show", entry.id);
    history.replaceState(null, "", url);
  }

  /** @param {Search.Entry} entry */
  function open(entry) {
    if (viewer.room.matches) {
      select(entry.id);
      viewer.focus();
    } else {
      rememberRow(entry);
      location.assign(entry.url);
    }
  }

  /** What no filter of this site can say goes into the box, where it can be seen and mended. */
  function restore() {
    const place = address.read();
    const asked = chosen.read(new URLSearchParams(location.search).get("filters") ?? "");
    box.value = [place.q, ...asked.others].filter(Boolean).join(" & ");
    filtering = chosen.write({ ...asked, others: [] });
    selected = place.show;

    runSearch();
    const link = showViewer();
    if (selected && !selectionIsShared) {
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
    if (!onLink || elsewhere) {
      return;
    }

    if (viewer.room.matches) {
      event.preventDefault();
      select(found[indexAt(event)].id);
    } else {
      rememberRow(found[indexAt(event)]);
    }
  }

  /** Words have a best match to open. A query's results are all as good, and stay in sight. */
  function onSubmit() {
    typing.lastKey = -Infinity;
    if (typed.fault || found.length === 0) {
      return;
    }

    if (typed.words || found.length === 1) {
      open(found[0]);
    } else if (viewer.room.matches) {
      moveTo(0);
    } else {
      box.blur();
    }
  }

  /** @param {ViewerRequest} request */
  function onViewerRequest(request) {
    const id = Spellpress.idOf(request.open ?? "");
    if (request.search) {
      box.focus();
      box.select();
    } else if (request.leave) {
      (showViewer() ?? box).focus();
    } else if (entryOf(id)) {
      select(id)?.scrollIntoView({ block: "nearest" });
    } else if (request.open && id) {
      location.assign(request.open);
    }
  }

  function onCopyNames() {
    const names = found.map(({ name }) => `${name}\n`).join("");
    Spellpress.copy({ "text/plain": names }, label("search.copied_names"));
  }

  function onTickAll() {
    const ids = found.filter(({ page }) => !page).map(({ id }) => id);
    const question = label("search.tick_all_question", { count: ids.length });
    if (ids.length && (ids.length <= MOST_TICKED_UNASKED || confirm(question))) {
      ticks.set(ids, true);
      Spellpress.announce(label("search.ticked_all"));
    }
  }

  /** The first data is not all there is, and the reader may have gone into the results since. */
  function onMoreData() {
    const inResults = results.list.contains(document.activeElement);
    const wasListed = found.some(({ id }) => id === selected);
    runSearch(true);

    const link = showViewer();
    if (inResults && selected) {
      link?.focus({ preventScroll: true });
    }
    if (selected && !wasListed && !selectionIsShared) {
      link?.scrollIntoView({ block: "center" });
    }
  }

  function retry() {
    search.retry?.();
    onMoreData();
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
    box.addEventListener("input", onTyping);
    box.addEventListener("keydown", (event) => {
      if (event.key === "ArrowDown" && !event.isComposing) {
        event.preventDefault();
        moveTo(found.findIndex(({ id }) => id === selected));
      }
    });
    box.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit();
    });

    filters.listen(filtersChanged);
    results.list.addEventListener("keydown", onResultKey);
    results.list.addEventListener("click", onResultClick);
    copyNames.addEventListener("click", onCopyNames);
    tickAll.addEventListener("click", onTickAll);
    viewer.listen(onViewerRequest);
    viewer.room.addEventListener("change", showViewer);
    search.onData(onMoreData);
    addEventListener("online", retry);
    addEventListener("popstate", restore);
  }

  function isFirstVisit() {
    const [visit] = performance.getEntriesByType("navigation");
    return visit instanceof PerformanceNavigationTiming && visit.type === "navigate";
  }

  /** A phone has no viewer. A link to a record alone opens its page, but going back must not. */
  function followLink() {
    const linked = entryOf(address.read().show);
    selectionIsShared = Boolean(linked) && !viewer.room.matches && isFirstVisit();
    restore();
    if (linked && selectionIsShared && !isSearching()) {
      location.replace(linked.url);
    }
  }

  async function start() {
    box.value ||= address.read().q;
    document.body.classList.toggle("searching", isSearching());
    status.say(label("search.loading"));
    status.notify(null);
    try {
      await search.load();
    } catch (error) {
      const text = /** @type {Error} */ (error).message;
      status.say(label("search.index_failed"));
      status.notify({ text, action: buttonOf(label("search.retry"), start) });
      return;
    }

    listen();
    warmUpOnFocus();

    // The reader may have started to type while the data loaded.
    const early = box.value;
    followLink();
    if (early !== address.read().q) {
      box.value = early;
      onTyping();
    }
  }

  start();
})();
