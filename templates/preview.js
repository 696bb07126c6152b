// Added to each page by `spellpress serve`, and never part of a built site.
// It reloads the page after a good build, and shows the errors of a bad one.
(() => {
  const POLL_INTERVAL = 400;
  const shownBuild = Number(document.currentScript?.dataset.build);

  const panel = document.createElement("pre");
  panel.id = "spellpress-problems";
  panel.setAttribute("role", "alert");
  panel.style.cssText = `
    position: fixed; inset: auto 0 0 0; z-index: 1000; max-height: 60vh; overflow: auto;
    margin: 0; padding: 1rem 1.5rem; border-top: 4px solid #e5534b; border-radius: 0;
    background: #221a1a; color: #f6eaea; font: 14px/1.5 ui-monospace, monospace;`;

  /** @param {string} problems */
  function show(problems) {
    const text = `The build failed, so this is the last good page.\n\n${problems}`;
    if (!problems) {
      panel.remove();
    } else if (!panel.isConnected || panel.textContent !== text) {
      panel.textContent = text;
      document.body.append(panel);
    }
  }

  async function poll() {
    try {
      const response = await fetch("/.spellpress/state");
      /** @type {{build: number, problems: string}} */
      const state = await response.json();
      if (state.build !== shownBuild) {
        location.reload();
        return;
      }
      show(state.problems);
    } catch {
      // The server has stopped, and may start again.
    }
    setTimeout(poll, POLL_INTERVAL);
  }

  if (window === window.top) {
    poll();
  }
})();
