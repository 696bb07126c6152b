// The service worker. It keeps a copy of search, My spellbook and the ticked records' pages, and
// answers from it only when the server does not, so a reader with a connection sees what is new.
"use strict";

(() => {
  const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
  const root = worker.registration.scope;

  // Several sites can share a host.
  const CACHE = `spellpress:${root}`;
  const ALWAYS_KEPT =
    /^(index|spellbook|offline|browse\/(index|campaign|lists))\.html$|^app-manifest|^(assets|entries)\/|^(pages|volumes)\/.*\.html$/;

  /** No list of versions can name this one, since it is made with them. */
  const VERSIONS = "assets/versions.js";
  const DOWNLOADS_AT_ONCE = 4;

  // A weak signal is worse than none. After one long wait, the copy is used first for a while.
  const PATIENCE_MILLISECONDS = 3000;
  const DISTRUST_MILLISECONDS = 30000;
  let distrustedUntil = 0;

  /** Each update waits for the one before. */
  let updates = Promise.resolve();

  /**
   * A file is kept under an address that has its version.
   * @param {string} path
   * @param {string} version
   */
  const addressOf = (path, version) =>
    new URL(`${path.split("/").map(encodeURIComponent).join("/")}?v=${version}`, root).href;

  /** @param {string} address */
  const withoutQuery = (address) => address.split(/[?#]/)[0];

  /**
   * @param {Cache} cache
   * @param {string} address
   */
  async function download(cache, address) {
    const response = await fetch(address, { cache: "no-cache" });
    if (!response.ok) {
      throw new Error(`${address}: ${response.status}`);
    }

    // A browser refuses to show a page from a response that was redirected, as some hosts' are.
    const headers = { "content-type": response.headers.get("content-type") ?? "" };
    const copy = new Response(await response.blob(), { headers });
    await cache.delete(address, { ignoreSearch: true });
    await cache.put(address, copy);
  }

  /**
   * Drops what is no longer wanted or published, and then gets what is new or has changed.
   * @param {string[]} pages
   * @returns {Promise<boolean>} whether the copy is complete
   */
  async function updateCopy(pages) {
    const listing = await fetch(`${root}offline-files.json`, { cache: "no-cache" });
    if (listing.status === 404) {
      await Promise.all([caches.delete(CACHE), worker.registration.unregister()]);
      return false;
    }

    const ticked = new Set(pages);
    const wanted = Object.entries(await listing.json())
      .filter(([path]) => ALWAYS_KEPT.test(path) || ticked.has(path))
      .map(([path, version]) => addressOf(path, version));
    const wantedFiles = new Set([...wanted.map(withoutQuery), root + VERSIONS]);

    const cache = await caches.open(CACHE);
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    const dropped = [...kept].filter((address) => !wantedFiles.has(withoutQuery(address)));
    await Promise.all(dropped.map((address) => cache.delete(address)));

    const missing = wanted.filter((address) => !kept.has(address));
    if (missing.length || dropped.length || !kept.has(root + VERSIONS)) {
      missing.unshift(root + VERSIONS);
    }

    let complete = true;
    async function downloadMissing() {
      for (let address; (address = missing.shift()); ) {
        await download(cache, address).catch(() => (complete = false));
      }
    }
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadMissing));
    return complete;
  }

  /**
   * Some hosts leave the .html out of their addresses.
   * @param {string} url
   */
  async function copyOf(url) {
    const address = withoutQuery(url).replace(/\/$/, "/index.html");
    const options = { cacheName: CACHE, ignoreSearch: true };
    return (await caches.match(address, options)) ?? caches.match(`${address}.html`, options);
  }

  /**
   * The page that shows a record from My spellbook's data, or says that there is no connection.
   * @param {string} url
   */
  async function standInFor(url) {
    const standIn = new URL("offline.html", root);
    if (!(await copyOf(standIn.href))) {
      return Response.error();
    }
    standIn.search = new URL(url).search;
    standIn.searchParams.set("page", withoutQuery(url).slice(root.length));
    return Response.redirect(standIn);
  }

  /** @param {Request} request */
  async function answer(request) {
    const copy = await copyOf(request.url);
    if (!copy) {
      const isPage = request.mode === "navigate";
      return fetch(request).catch(() => (isPage ? standInFor(request.url) : Response.error()));
    }
    if (Date.now() < distrustedUntil) {
      return copy;
    }

    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        distrustedUntil = Date.now() + DISTRUST_MILLISECONDS;
        resolve(copy);
      }, PATIENCE_MILLISECONDS);

      fetch(request)
        .then((response) => resolve(response.status >= 500 ? copy : response))
        .catch(() => resolve(copy))
        .finally(() => clearTimeout(timer));
    });
  }

  worker.oninstall = (event) => event.waitUntil(worker.skipWaiting());
  worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

  worker.onmessage = (event) => {
    updates = updates
      .then(() => updateCopy(event.data.pages))
      .catch(() => false)
      .then((complete) => event.source.postMessage({ complete }));
    event.waitUntil(updates);
  };

  worker.onfetch = (event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(root)) {
      event.respondWith(answer(event.request));
    }
  };
})();
