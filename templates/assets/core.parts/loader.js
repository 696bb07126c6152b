// Loads files of data. They are scripts, since a page that is opened from disk cannot fetch.
"use strict";
/* global Spellpress */

(() => {
  const VERSIONS = "assets/versions.js";
  const MILLISECONDS_BEFORE_RETRIES = [300, 1200];

  /** @type {Promise<Record<string, string> | undefined> | undefined} */
  let versions;

  /**
   * @param {string} address from the site's root
   * @returns {Promise<boolean>} whether it came
   */
  function runScript(address) {
    return new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = Spellpress.root + address;
      script.charset = "utf-8";
      script.onload = () => resolve(true);
      script.onerror = () => resolve(false);
      document.head.append(script);
    });
  }

  /** A query that no cache has seen. */
  const unseen = () => `t=${Date.now()}`;

  async function loadVersions() {
    await runScript(`${VERSIONS}?${unseen()}`);
    return Spellpress.versions;
  }

  const currentVersions = () => (versions ??= loadVersions());

  Spellpress.refreshVersions = () => {
    versions = undefined;
  };

  Spellpress.isPublished = async (path) => {
    const known = await currentVersions();
    return known ? path in known : null;
  };

  Spellpress.load = async (path, arrived = () => true) => {
    const version = (await currentVersions())?.[path];
    if ((await runScript(`${path}?${version ? `v=${version}` : unseen()}`)) && arrived()) {
      return;
    }

    // A cache may hold a damaged copy, so the later tries go past it.
    for (const milliseconds of MILLISECONDS_BEFORE_RETRIES) {
      await new Promise((resume) => setTimeout(resume, milliseconds));
      if ((await runScript(`${path}?${unseen()}`)) && arrived()) {
        return;
      }
    }
    Spellpress.refreshVersions();
    throw new Error(Spellpress.label("page.not_loaded", { file: path }));
  };
})();
