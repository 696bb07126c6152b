// A site may have its own copy of any of release 1.0's scripts, beside today's for the rest. This
// adds what either generation expects of the other, so that no other file has to allow for it.
/* global Spellpress, factOf, facetsOf:writable, openLibrary:writable */

/**
 * @param {Search.Entry[]} entries
 * @param {"kind" | "game"} member
 */
function groupedBy(entries, member) {
  const values = new Set(entries.map((entry) => entry[member]));
  return new Map([...values].map((value) => [value, entries.filter((it) => it[member] === value)]));
}

const openLibraryAlone = openLibrary;
const facetsAlone = facetsOf;

// @ts-expect-error: the files share one scope, in which a function can be replaced.
openLibrary = (/** @type {Required<Search.PartData>} */ part) => {
  const library = openLibraryAlone(part);
  const { filters } = part.language;
  const sourceFact = filters.find(({ name }) => name === "source")?.fact ?? "";

  for (const entry of library.entries) {
    entry.game ??= factOf(library, entry.index, "game")[0].key;
    Object.assign(entry, { sourceGroup: factOf(library, entry.index, sourceFact)[0]?.key ?? "" });
  }
  library.filters ??= filters;
  library.byGame ??= groupedBy(library.entries, "game");
  Spellpress.search.filters ??= () => filters;
  return Object.assign(library, { byKind: groupedBy(library.entries, "kind") });
};

// @ts-expect-error: as above.
facetsOf = (/** @type {Search.Library} */ library, /** @type {string} */ focus) => {
  const facets = facetsAlone(library, focus);
  for (const { name } of library.filters) {
    facets[name] ??= [];
    facets[name].forEach((choice) => (choice.spellings ??= [choice.phrase]));
  }
  return facets;
};
