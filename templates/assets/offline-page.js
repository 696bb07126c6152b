// Without a connection, shows the record that was asked for from My spellbook's data.
"use strict";
/* global Spellpress */

(async () => {
  const { entries, find, idOf, make, root, ticks } = Spellpress;
  const url = root + (new URLSearchParams(location.search).get("page") ?? "index.html");
  find("#retry", HTMLAnchorElement).href = url;

  const [entry] = await entries.load([idOf(url)]).catch(() => []);
  if (entry) {
    const text = entries.render(entry);
    text.className = "prose";
    text.prepend(ticks.box(entry.id, entry.name));
    const article = make("article", { className: "sheet preview" }, text);
    article.dataset.category = entry.category;

    document.title = entry.name;
    find("#not-kept", HTMLElement).hidden = true;
    find("#kept", HTMLElement).hidden = false;
    find("#kept", HTMLElement).prepend(article);
  }
})();
