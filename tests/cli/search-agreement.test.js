// Seeded random queries, good and bad, mean the same to the program and to the browser's script.
import assert from "node:assert/strict";
import test from "node:test";
import vm from "node:vm";
import { openSearch } from "../support/search.js";
import { Site, seeded, spell } from "../support/site.js";

const site = Site.sample();
const settings = site.read("site.conf");
site.write("content/spells/odd.md", spell("İΣ Čarovný’s  Огонь", { tags: ["C++"], Found: "ΟΔΟΣ" }));
site.write(
  "content/spells/odder.md",
  spell("火の玉", { level: "salt and smoke 2" }, "“Hot”\u00a0air"),
);
site.run("build", "--only", "html,index", "--secrets");
const search = await openSearch(site.path("out"));

let phrases = [];
const receive = (_, data) => (phrases = data.language.phrases);
vm.runInNewContext(site.read("out/assets/search-data.js"), { Spellpress: { search: { receive } } });

const random = seeded(7);
const pick = (list) => list[random(list.length)];

const TEXTS = [
  "",
  "e",
  "FIRE",
  " the  ",
  "touch",
  "1 round",
  "water (2)",
  "'s",
  "’S",
  "iσ",
  "οδοσ",
];
TEXTS.push("ОГОНЬ", "火", "hot' air", "dry socks", "will", "(", "&", "water", "+10", "1d6");
TEXTS.push(" ", " ash", "of\u00a0", "close", "Yes", "will negates", "-2", "–", "\u2212");
const KEYS = ["range", "Casting Time", "found", "Salt Witches", "c++", "c", "level", ""];
const COMPARATORS = ["<", "<=", "=<", "=>", "≤", "=", "==", "!=", "≠", "<>", ">=", "≥", ">"];
const SAVED = ["sl_all", "sl_wizard", "SL Druid", "elemental", "first-voyage", "sl_salt_and_smoke"];
const DEBRIS = [..."()\"#&|$'!,=9“-é😀", " not ", " no ", " or ", "x", " is ", "100", "\u00a0", "\u200b"];

/** By fact, so that one with many choices does not crowd out the rest. */
const byFact = new Map();
for (const phrase of phrases) {
  const [[, fact]] = phrase.senses;
  byFact.set(fact, [...(byFact.get(fact) ?? []), phrase]);
}

function randomPhrase() {
  const { words, keyed, most } = pick(pick([...byFact.values()]));
  const dress = pick([(s) => s, (s) => s.toUpperCase(), (s) => s.replaceAll(" ", "  ")]);
  const quote = (text) => pick([`"${text}"`, `“${text}”`]);
  const quoted = random(8) ? words : words.replace(/ ([a-z]+)$/, ' "$1"');
  let wantsKey = keyed;

  return dress(quoted).replace(/{(string|number)}/gi, (_, type) => {
    if (type.toLowerCase() === "number") {
      return pick(COMPARATORS) + pick(["", " "]) + random(Math.min(most + 1, pick([6, 45])));
    }
    const text = pick(wantsKey ? KEYS : TEXTS);
    wantsKey = false;
    return quote(text);
  });
}

function randomQuery(depth) {
  const inner = () => randomQuery(depth - 1);
  const forms = [
    randomPhrase,
    randomPhrase,
    randomPhrase,
    () => `#${pick(SAVED)}#`,
    () => `(${inner()})`,
    () => `not ${inner()}`,
    () => inner() + pick([" & ", "&", " and ", " && "]) + inner(),
    () => inner() + pick([" | ", "|", " OR "]) + inner(),
  ];
  return pick(depth ? forms.slice(2) : forms.slice(0, 4))();
}

function damaged(query) {
  const letters = [...query];
  letters.splice(random(letters.length), random(3), ...(random(2) ? pick(DEBRIS) : ""));
  return letters.join("").trim() || "(";
}

/** Makes each a saved query, so that one run of the program answers them all. */
function define(queries) {
  const sections = queries.map((text, i) => `[query q${i}]\noutputs = none\nwhere = ${text}\n`);
  site.write("site.conf", sections.join("") + settings);
}

const queries = Array.from({ length: 1500 }, (_, i) => randomQuery(i % 4));
queries.push(...queries.slice(0, 1000).map(damaged));
const results = [];
for (const text of queries) {
  results.push(await search.query(text));
}
const names = (result) => result.entries.map((entry) => entry.name);

test("both find the same fault, at the same place, with the same hint", () => {
  define(queries);
  const messages = JSON.parse(site.attempt("check", "--format", "json").stdout);
  const errors = messages.filter(({ severity }) => severity === "error");
  const byQuery = new Map(errors.map((error) => [error.line / 3 - 1, error]));

  queries.forEach((text, i) => {
    const { fault } = results[i];
    const error = byQuery.get(i);
    assert.equal(Boolean(fault), Boolean(error), text);
    if (fault) {
      const message = error.message.replace(/at the end of #q\d+# -> /, "");
      assert.equal(error.column, [..."where = ", ...text.slice(0, fault.from)].length + 1, text);
      assert.ok(message.startsWith(fault.state), text);

      // The program measures lengths and slips in bytes, and here it has more saved queries.
      if (/^[ -~]*$/.test(text) && !message.includes("saved query")) {
        assert.deepEqual(
          [`${fault.state}: ${fault.message}`, fault.hint],
          [message, error.hint ?? ""],
        );
      }
    }
  });

  for (const state of ["syntax error", "bracket mismatch", "invalid character"]) {
    assert.ok(results.filter((result) => result.state === state).length > 20, state);
  }
});

test("both select the same records, and see the same class in the query", async () => {
  const good = queries.flatMap((text, i) => (results[i].fault ? [] : { text, result: results[i] }));
  define(good.map(({ text }) => text));
  site.run("build", "--only", "html,index", "--secrets");

  // The index holds each saved query as the set that the program selected.
  const { query } = await openSearch(site.path("out"));
  for (const [i, { text, result }] of good.entries()) {
    const program = await query(`#q${i}#`);
    assert.deepEqual([names(result), result.focus], [names(program), program.focus], text);
  }

  const everything = search.engine.entries().length;
  const telling = good.filter(({ result }) => result.entries.length % everything);
  assert.ok(telling.length > 600, `only ${telling.length} queries tell records apart`);
  for (const { text, result } of telling.slice(0, 5)) {
    assert.deepEqual(site.run("query", text).trimEnd().split("\n"), names(result), text);
  }
});

test("both refuse deep nesting at the same depth", async () => {
  const nested = (depth) => `${"(".repeat(depth)}is druid${")".repeat(depth)}`;
  assert.equal((await search.query(nested(64))).state, "ok");
  assert.equal(site.attempt("query", nested(64)).status, 0);
  assert.match((await search.query(nested(65))).fault.message, /nested past the limit/);
  assert.match(site.attempt("query", nested(65)).stderr, /nested past the limit/);
});
