// Unpacking the data files. src/site/web/search/index_columns.h describes a column.
/* global looseKey, signatureOf */
/* exported addColumns, factOf, openLibrary */

/**
 * @param {Search.Library} library
 * @param {Search.PartData[]} parts Each has the same columns, for the next run of records.
 */
function addColumns(library, parts) {
  for (const name of Object.keys(parts[0]?.columns ?? {})) {
    const shards = parts.map(({ columns }) => columns[name]);
    let used = 0;
    for (const { rows } of shards) {
      const before = used;
      for (const row of rows) {
        for (let i = 0; i < row.length; i++) {
          row[i] = row[i] === 0 ? used++ : before + row[i] - 1;
        }
      }
    }

    const entries = shards
      .flatMap((shard) => shard.entries)
      .map((entry) =>
        typeof entry === "string"
          ? { key: "", text: entry, number: 0 }
          : { key: entry[0], text: entry[1], number: entry[2] },
      );
    library.columns.set(name, {
      plain: shards.every((shard) => shard.plain),
      entries,
      rows: shards.flatMap((shard) => shard.rows),
      keys: [...new Set(entries.map(({ key }) => key))],
      folded: [],
    });
  }
}

/**
 * @param {Search.Library} library
 * @param {number} index
 * @param {string} name
 */
function factOf(library, index, name) {
  const column = library.columns.get(name);
  return column ? column.rows[index].map((place) => column.entries[place]) : [];
}

/**
 * The slug of an entry for which the data gives none.
 * @param {string} name
 */
function slugOf(name) {
  return name
    .replace(/[^A-Za-z0-9 -]/g, "")
    .replaceAll(" ", "-")
    .toLowerCase();
}

/**
 * @param {Search.Library} library
 * @param {Record<string, string>} folders
 * @param {number} index
 * @returns {Search.Entry}
 */
function entryAt(library, folders, index) {
  /** @param {string} fact */
  const value = (fact) => factOf(library, index, fact);
  /** @param {string} fact */
  const text = (fact) => value(fact)[0]?.text ?? "";

  const levelFact = library.filters.find(({ classes }) => classes)?.fact ?? "";
  const name = text("name");
  const kind = value("kind")[0].key;
  const game = value("game")[0].key;
  const slug = text("record slug") || slugOf(name);
  return {
    index,
    id: `${folders[game]}/${slug}`,
    url: `${folders[game]}/${encodeURIComponent(slug)}.html`,
    name,
    kind,
    game,
    slug,
    aliases: value("record aliases").map(({ key }) => key),
    subtitle: text("subtitle"),
    summary: text("summary"),
    category: text("record category"),
    levels: new Map(value(levelFact).map(({ key, number }) => [key, number])),
  };
}

/** @param {Required<Search.PartData>} part */
function openLibrary(part) {
  const { folders, filters, phrases: listed, saved } = part.language;
  const phrases = listed.map((phrase) => ({ ...phrase, signature: signatureOf(phrase.words) }));

  /** @type {Search.Library} */
  const library = {
    stamp: part.stamp,
    shardSize: part.shardSize,
    entries: [],
    byGame: new Map(),
    columns: new Map(),
    filters,
    phrases,
    useful: [],
    bySignature: new Map(phrases.map((phrase) => [phrase.signature, phrase])),
    saved: new Map(saved.map((query) => [looseKey(query.name), query])),
  };
  addColumns(library, [part]);

  library.entries = part.columns.name.rows.map((_, index) => entryAt(library, folders, index));
  for (const entry of library.entries) {
    const members = library.byGame.get(entry.game) ?? [];
    members.push(entry);
    library.byGame.set(entry.game, members);
  }
  library.useful = phrases.filter(({ senses }) =>
    senses.some(([, , , game]) => library.byGame.has(game)),
  );
  return library;
}
