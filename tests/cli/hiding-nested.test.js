// What is hidden deep inside a record's data. Hidden words start with "zq".
import assert from "node:assert/strict";
import test from "node:test";
import { Site, pdfText } from "../support/site.js";

function assertOnlyGameMasterSees(site, words) {
  site.run("build");
  site.run("build", "--secrets", "--out", site.path("gm"));
  assert.match(site.read("out/spells/ash.html"), /Open words/);
  assert.doesNotMatch(site.read("out/spells/ash.html"), /zq[a-z]{4}/i);
  assert.doesNotMatch(site.read("out/search-index.json"), /zq[a-z]{4}/i);
  assert.doesNotMatch(pdfText(site.path("out/spells/ash.pdf")), /zq[a-z]{4}/i);
  for (const word of words) {
    assert.match(site.read("gm/spells/ash.html"), new RegExp(word, "i"));
  }
}

test("a flag hides an entry, an item or a row of a 5etools description", () => {
  const spell = {
    name: "Ash",
    level: 1,
    school: "V",
    time: [{ number: 1, unit: "action" }],
    range: { type: "point", distance: { type: "feet", amount: 30 } },
    entries: [
      "Open words.",
      { type: "entries", name: "Zqname", secret: true, entries: ["Zqtext"] },
      { type: "list", items: ["One", { type: "item", hidden: true, entry: "Zqitem" }] },
      { type: "table", rows: [["Two"], { type: "row", secret: true, row: ["Zqcell"] }] },
      { type: "entries", secret: { dc: 15 }, entries: ["Zqmap"] },
      { type: "entries", secret: ["gm"], entries: ["Zqlist"] },
      { type: "table", rows: [[{ type: "cell", roll: { exact: "Zqroll", secret: true } }, "Three"]] },
    ],
  };
  const site = new Site({
    "site.conf": "[site]\ngame = dnd5e\n",
    "content/spells/a.json": JSON.stringify({ spell: [spell] }),
  });
  const secrets = ["zqname", "zqtext", "zqitem", "zqcell", "zqmap", "zqlist", "zqroll"];
  assertOnlyGameMasterSees(site, secrets);
});

test("a flag elsewhere in a 5etools spell hides all of it, with a warning", () => {
  const spell = (name, more) => ({
    name,
    level: 1,
    school: "V",
    time: [{ number: 1, unit: "action" }],
    range: { type: "point", distance: { type: "feet", amount: 30 } },
    entries: ["Open words."],
    ...more,
  });
  const spells = [
    spell("Ash", { flags: { map: { hidden: true }, table: { secret: false } } }),
    spell("Birch", { components: { m: { text: "zqblood", secret: true } } }),
    spell("Cedar", { time: [{ number: 1, unit: "reaction", condition: "zqbell", secret: true }] }),
    spell("Elder", { components: { m: { text: "zqsap", secret: ["gm"] } } }),
    spell("Fir", { components: { m: { text: "zqcone", gmOnly: true } } }),
  ];
  const site = new Site({
    "site.conf": "[site]\ngame = dnd5e\n",
    "content/spells/a.json": JSON.stringify({ spell: spells }),
  });

  const { stderr } = site.attempt("build");
  assert.equal(stderr.match(/so the whole record is hidden/g).length, 4);
  const { entries } = JSON.parse(site.read("out/search-index.json"));
  assert.deepEqual(
    entries.map(({ name }) => name),
    ["Ash"],
  );

  site.run("build", "--secrets", "--out", site.path("gm"));
  assert.match(site.read("gm/spells/birch.html"), /zqblood/);
});

for (const field of ["gm_notes", "twist"]) {
  test(`a spell's fields inside ${field} do not become the record's own`, () => {
    const spell = { name: "Ash", school: "evocation", level: "wizard 1", text: "Open words." };
    const inner = { school: "illusion", level: "wizard 2", duration: "Zqlong", text: "Zqtext" };
    const site = new Site({
      "site.conf": "[site]\nsecret_fields = twist\n",
      "content/spells/a.json": JSON.stringify({ ...spell, [field]: inner }),
    });
    assertOnlyGameMasterSees(site, ["zqlong"]);
  });
}
