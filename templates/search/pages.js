// Campaign pages and volumes, as entries that words can find and queries cannot.
/* global Spellpress */
/* exported libraryWithPages, pageEntries */

/**
 * @param {Search.PageData[]} pages
 * @param {number} firstIndex the number of records, which come before them
 * @returns {Search.Entry[]}
 */
function pageEntries(pages, firstIndex) {
  return pages.map(({ id, name, kind, aliases }, place) => ({
    index: firstIndex + place,
    id,
    url: `${id.split("/").map(encodeURIComponent).join("/")}.html`,
    name,
    kind,
    game: "",
    slug: id.slice(id.indexOf("/") + 1),
    aliases,
    subtitle: Spellpress.label(`search.${kind}`),
    summary: "",
    category: "",
    levels: new Map(),
    page: true,
  }));
}

/**
 * The library as word search needs it, which of the facts is only the tags.
 * @param {Search.Library} library
 * @param {Search.Entry[]} pages
 * @returns {Search.Library}
 */
function libraryWithPages(library, pages) {
  const columns = new Map();
  const tags = library.columns.get("tags");
  if (tags) {
    columns.set("tags", { ...tags, rows: [...tags.rows, ...pages.map(() => [])] });
  }
  return { ...library, entries: [...library.entries, ...pages], columns };
}
