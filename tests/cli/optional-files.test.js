// A working copy or another program's file among the spells neither fails a site nor adds to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, attempt } from "../support/site.js";

const sheet = { "content/spells/spells.csv": "name,school,level\nBrine,evocation,wizard 1\n" };
const entry = (name, level = 1) =>
  `- {name: "${name}", school: evocation, level: wizard ${level}}\n`;

function read(files) {
  const site = new Site({ ...sheet, ...files });
  const { status, stdout, stderr } = attempt(["query", "-C", site.path("."), "kind is spell", "--json"]);
  return { status, stderr, names: status ? [] : JSON.parse(stdout).map((spell) => spell.name) };
}

for (const [what, path, text, warning] of [
  ["the name of a sheet", "spells.yaml", entry("Draft"), /a copy of spells\.csv/],
  ["a spell of a sheet", "all.yaml", entry("Draft") + entry("Brine"), /repeats 'Brine'/],
  ["another version of a spell", "all.yaml", entry("Brine", 2), /repeats 'Brine'/],
  ["two versions of a spell", "all.yaml", entry("Draft") + entry("Draft", 2), /repeats 'Draft'/],
  ["bad syntax", "tool.yml", "a: [\n", /this file has a fault/],
  ["no workbook in it", "old.ods", "not a zip", /this file has a fault/],
  ["a database in it", "cache.db", "SQLite format 3\0", /this file has a fault/],
  ["a name that cannot be used", "odd.yaml", entry("???"), /this row has a fault/],
]) {
  test(`a file with ${what} is passed over with a warning`, () => {
    const { status, stderr, names } = read({ [`content/spells/${path}`]: text });
    assert.deepEqual([status, names], [0, ["Brine"]]);
    assert.match(stderr, warning);
  });
}

test("a file that fits is read", () => {
  const { stderr, names } = read({ "content/spells/more.yaml": entry("Draft") });
  assert.deepEqual([stderr, names], ["", ["Brine", "Draft"]]);
});

test("a file that site.conf names is read as any other", () => {
  const conf = { "site.conf": "[files spells/spells.yaml]\n" };
  assert.equal(read({ ...conf, "content/spells/spells.yaml": entry("Draft") }).names.length, 2);
  assert.equal(read({ ...conf, "content/spells/spells.yaml": "a: [\n" }).status, 1);
});

test("'duplicates' settles a repeat", () => {
  const { stderr, names } = read({
    "site.conf": "[files spells]\nduplicates = last\n",
    "content/spells/all.yaml": entry("Draft") + entry("Brine", 2),
  });
  assert.deepEqual([stderr, names], ["", ["Brine", "Draft"]]);
});

test("a fault in house rules is an error, since one may hide a spell", () => {
  const rules = "- amends: Brine\n  secret: true\n- [\n";
  assert.equal(read({ "content/spells/rules.yaml": rules }).status, 1);
});
