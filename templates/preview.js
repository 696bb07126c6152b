// Added to each page by `spellpress serve`, and never part of a built site.
// It reloads the page after a good build, and shows a build's errors and warnings. Its words are
// English, as those messages are, and it must work on a page that has no other script.
(() => {
  const POLL_INTERVAL = 400;
  const HIDDEN_WARNINGS = "spellpress:hidden-warnings";
  const shownBuild = Number(document.currentScript?.dataset.build);

  const panel = document.createElement("div");
  panel.id = "spellpress-problems";
  panel.setAttribute("role", "alert");
  panel.style.cssText = `
    position: fixed; inset: auto 0 0 0; z-index: 1000; overflow: auto; padding: 1rem 1.5rem;
    border-top: 4px solid; background: #221a1a; font: 14px/1.5 ui-monospace, monospace;
    white-space: pre-wrap; overflow-wrap: anywhere;`;

  /** What the panel was last given to show. */
  let shown = "";

  /**
   * @param {string} text
   * @param {string} colour
   */
  function blockOf(text, colour) {
    const block = document.createElement("div");
    block.textContent = text;
    block.style.color = colour;
    return block;
  }

  /**
   * The same warnings then stay hidden in this tab, from page to page.
   * @param {string} warnings
   */
  function hideButton(warnings) {
    const button = document.createElement("button");
    button.textContent = "Hide";
    button.style.cssText = `
      position: sticky; top: 0; float: right; padding: 0.4rem 0.9rem; border: 1px solid;
      background: #221a1a; color: #f6eaea; font: inherit; cursor: pointer;`;
    button.onclick = () => {
      panel.remove();
      sessionStorage.setItem(HIDDEN_WARNINGS, warnings);
    };
    return button;
  }

  /**
   * @param {string} errors
   * @param {string} warnings
   */
  function show(errors, warnings) {
    if (errors + warnings === shown) {
      return;
    }
    shown = errors + warnings;
    if (!errors && (!warnings || warnings === sessionStorage.getItem(HIDDEN_WARNINGS))) {
      panel.remove();
      return;
    }

    const heading = errors
      ? "The build failed, so this is the last good page."
      : "The site was built, with warnings.";
    panel.replaceChildren(
      errors ? "" : hideButton(warnings),
      blockOf(`${heading}\n\n${errors}${errors && "\n"}`, "#f6eaea"),
      blockOf(warnings, "#f0d9a0"),
    );
    panel.style.borderColor = errors ? "#e5534b" : "#d9a521";
    panel.style.maxHeight = errors ? "60vh" : "30vh";
    document.body.append(panel);
  }

  async function poll() {
    try {
      const response = await fetch("/.spellpress/state");
      /** @type {{build: number, problems: string, warnings?: string}} */
      const state = await response.json();
      if (state.build !== shownBuild) {
        location.reload();
        return;
      }
      show(state.problems, state.warnings ?? "");
    } catch {
      // The server has stopped, and may start again.
    }
    setTimeout(poll, POLL_INTERVAL);
  }

  /** Another server may have shown a built site at this address, and left its offline copy. */
  async function removeOfflineCopy() {
    const registration = await navigator.serviceWorker?.getRegistration("/");
    if (registration?.active?.scriptURL.endsWith("/offline-worker.js")) {
      await caches.delete(`spellpress:${registration.scope}`);
      await registration.unregister();
    }
  }

  if (window === window.top) {
    removeOfflineCopy();
    poll();
  }
})();
