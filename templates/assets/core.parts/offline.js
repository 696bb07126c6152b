// Over HTTP, offers the site for installing, and has its service worker keep a copy on the device.
"use strict";
/* global Spellpress */

(() => {
  // The copy is large, and must not hold up the page or the first search.
  const WAIT_MILLISECONDS = 2000;

  /**
   * A page on disk would be refused these files, so they are not in the template.
   * @param {string} rel
   * @param {string} path
   */
  function addLink(rel, path) {
    if (!document.querySelector(`link[rel=${rel}]`)) {
      document.head.append(Spellpress.make("link", { rel, href: Spellpress.root + path }));
    }
  }

  /** @param {MessageEvent<OfflineReport>} event */
  function onReport({ data }) {
    document.documentElement.dataset.offline = data.complete ? "ready" : "incomplete";
    if (data.complete && !Spellpress.settings.get("offline")) {
      Spellpress.settings.set("offline", "announced");
      Spellpress.announce(Spellpress.label("offline.ready"));
    }
  }

  async function keepCopy() {
    const { serviceWorker } = navigator;
    await serviceWorker.register(`${Spellpress.root}offline-worker.js`);
    const { active } = await serviceWorker.ready;

    function refresh() {
      const ticked = Spellpress.settings.get("spellbook").split("\n");
      active?.postMessage({ pages: ticked.map((id) => `${id}.html`) });
    }

    serviceWorker.onmessage = onReport;
    Spellpress.settings.watch("spellbook", refresh);
    addEventListener("online", refresh);
  }

  addEventListener("load", () => {
    const isPreview = document.querySelector('script[src="/.spellpress/preview.js"]');
    if (!location.protocol.startsWith("http") || isPreview || window !== parent) {
      return;
    }

    addLink("manifest", "app-manifest.json");
    addLink("apple-touch-icon", "assets/icon-192.png");

    // A browser may have no service workers, or refuse one. The site then needs its connection.
    setTimeout(() => keepCopy().catch(console.warn), WAIT_MILLISECONDS);
  });
})();
