// The browser's search engine: ranking, reading what was typed, completion, facets and its data.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { openSearch } from "../support/search.js";
import { Site, spell, tree } from "../support/site.js";

const NAMES = [
  ...["Ward", "Ward, Greater", "Warden's Oath", "Salt Ward", "Seaward Gale", "Wart"],
  ...["Saltspray", "Salt Spray, Mass", "Drowning Mist", "Call Crab II", "Call Crab III"],
  ...["Sand to Tide", "Tide to Sand"],
  ...["Žhavý meč", "Łódź Bell", "Огненный шар", "火の玉", "Ebb/Flow", "Hide & Seek", "Is Secret"],
];

const site = new Site({
  "site.conf":
    '[query block]\nwhere = is druid | is zqxclass | name is "Zqxname"\noutputs = none\n' +
    "[query hidden]\nwhere = is zqxclass\noutputs = none\n",
  ...Object.fromEntries(NAMES.map((name, i) => [`content/spells/${i}.md`, spell(name)])),
  "content/spells/lamp.md": spell(
    "Lamp",
    { aliases: ["Old Beacon"], slug: "the-lamp", level: "druid 1", school: "illusion" },
    "It glows.\n\nNo ward stops the pale green light. See [[Zqxname|a rumour]].",
  ),
  "content/spells/moss.md": spell(
    "Moss",
    {
      level: "druid 2, wizard 1",
      source: "Core Rulebook",
      tags: ["marsh"],
      components: "V, M (a newt's tail)",
    },
    "It grows.\n\nGreen and pale, it shuns light. 海の苔です。",
  ),
  "content/spells/secret.md": spell(
    "Zqxname",
    { secret: true, level: "zqxclass 1", domains: "Zqxdomain 1", aliases: "Zqxold", zqxkey: "a" },
    "Zqxtext.",
  ),
});
site.run("build", "--only", "html,index");
const { engine, find } = await openSearch(site.path("out"));
const found = async (text) => (await find(text)).entries.map((entry) => entry.name);

test("an exact name is always first", async () => {
  for (const name of NAMES) {
    assert.equal((await found(name))[0], name);
    assert.equal((await found(` ${name.toUpperCase()} `))[0], name);
  }
});

test("names are found however they are typed", async () => {
  const cases = {
    "greater ward": "Ward, Greater",
    "wardens oath": "Warden's Oath",
    "warden’s": "Warden's Oath",
    "salt spray": "Saltspray",
    "mass salt sp": "Salt Spray, Mass",
    drwoning: "Drowning Mist",
    "drownign mits": "Drowning Mist",
    drowningmst: "Drowning Mist",
    drwon: "Drowning Mist",
    "tide to snad": "Tide to Sand",
    "call crab 3": "Call Crab III",
    "zhavy mec": "Žhavý meč",
    lodz: "Łódź Bell",
    "шар огненый": "Огненный шар",
    玉: "火の玉",
    "ebb flow": "Ebb/Flow",
    "old beacon": "Lamp",
    '"salt ward"': "Salt Ward",
    marsh: "Moss",
    苔: "Moss",
    "newts tail": "Moss",
  };
  for (const [typed, name] of Object.entries(cases)) {
    assert.equal((await found(typed))[0], name, typed);
  }
  assert.deepEqual(await found("xyzzy"), []);
});

test("names come before slips, and slips before descriptions", async () => {
  const order = ["Ward", "Ward, Greater", "Warden's Oath", "Salt Ward", "Seaward Gale", "Wart"];
  assert.deepEqual(await found("ward"), [...order, "Lamp"]);
  assert.deepEqual(await found("green and pale"), ["Moss"]);
  assert.deepEqual(await found("pale green"), ["Lamp", "Moss"]);
});

test("what is found does not depend on what was typed before", async () => {
  for (const text of ["pale greenish", "pale gr", "pale green light", "pale green"]) {
    const fresh = await openSearch(site.path("out"));
    assert.deepEqual(await find(text), await fresh.find(text), text);
  }
});

test("words are told from a query", async () => {
  const cases = [
    ["", "all", "ok"],
    ["salt", "words", "ok"],
    ["salt &", "words", "ok"],
    ["is", "words", "ok"],
    ["not here", "words", "ok"],
    ["ward, greater!", "words", "ok"],
    ["is druid", "query", "ok"],
    ["not is druid or #block#", "query", "ok"],
    ["pale & is druid & green", "mixed", "ok"],
    ["druid level = 2 pale", "mixed", "ok"],
    ["(is druid | is bard) pale green", "mixed", "ok"],
    ["#block# pale", "mixed", "ok"],
    ["druid 2", "query", "ok"],
    ["druid 2 pale & range is touch", "mixed", "ok"],
    ["is druid & not evil", "query", "syntax error"],
    ["not evil", "query", "syntax error"],
    ["is druid not evil", "query", "syntax error"],
    ["is druid is bard", "query", "syntax error"],
    ["casting time is standard act", "query", "syntax error"],
    ["is drood", "query", "syntax error"],
    ["shcool is evo", "query", "syntax error"],
    ["wizard level", "query", "syntax error"],
    ["is druid &", "query", "syntax error"],
    ["(is druid", "query", "bracket mismatch"],
    ["is druid $", "query", "invalid character"],
    ["is druid & $", "query", "invalid character"],
  ];
  for (const [text, ...expected] of cases) {
    const { mode, state } = await find(text);
    assert.deepEqual([mode, state], expected, text);
  }

  const mixed = await find("pale green & druid level = 2");
  assert.deepEqual([mixed.entries.map(({ name }) => name), mixed.focus], [["Moss"], "druid"]);
  const { fault } = await find("pale & is drood");
  assert.deepEqual([fault.from, fault.to], [10, 15]);
});

test("phrases and saved names are completed at the caret", () => {
  const cases = {
    "is druid & school is ev^": "is druid & school is evocation^",
    "(not is dru^id | is bard)": "(not is druid^ | is bard)",
    "is bard or wizard l^": "is bard or wizard level = ^",
    "name con^": 'name contains "^"',
    "is verbal & Wizard 3": "is verbal & wizard level = 3^",
    "level 3": "level = 3^",
    illus: "school is illusion^",
    "#bl^ & is bard": "#block#^ & is bard",
    "#sl_wiz^#": "#sl_wizard#^",
    'name contains "is dr^': undefined,
    "wounds^": undefined,
  };
  for (const [typed, expected] of Object.entries(cases)) {
    const caret = typed.includes("^") ? typed.indexOf("^") : typed.length;
    const [first] = engine.complete(typed.replace("^", ""), caret);
    const made = first && `${first.text.slice(0, first.caret)}^${first.text.slice(first.caret)}`;
    assert.equal(made, expected, typed);
  }
});

test("each facet's phrase selects as many as it says", async () => {
  for (const focus of ["", "druid"]) {
    const facets = engine.facets(focus);
    assert.ok(["class", "level", "school", "range"].every((name) => facets[name].length));
    for (const choices of Object.values(facets)) {
      for (const { phrase, count } of choices) {
        assert.equal((await found(phrase)).length, count, phrase);
      }
    }
  }
});

test("entries agree with search-index.json, and lead to pages", () => {
  const index = JSON.parse(site.read("out/search-index.json"));
  const essentials = ({ name, kind, url, category }) => [name, kind, url, category];
  assert.equal(index.version, 1);
  assert.deepEqual([...engine.entries()].map(essentials), index.entries.map(essentials));
  assert.ok(index.entries.every(({ url }) => site.has(`out/${decodeURIComponent(url)}`)));

  const moss = engine.entries().find(({ name }) => name === "Moss");
  assert.deepEqual([engine.fact(moss, "source_group")[0].key, moss.levels.get("druid")], ["core", 2]);
});

test("nothing of a secret record reaches the data, though saved queries work", async () => {
  for (const [name, bytes] of Object.entries(tree(site.path("out")))) {
    assert.doesNotMatch(bytes.toString(), /zqx/i, name);
  }
  assert.deepEqual(await found("#block#"), ["Lamp", "Moss"]);
});

test("costly facts are loaded only when they are wanted", async () => {
  const fresh = await openSearch(site.path("out"));
  await fresh.find("is druid");
  assert.deepEqual(fresh.requested, ["assets/search-data.js"]);

  const early = fresh.engine.find("lamp");
  assert.deepEqual([early.pending, early.entries[0].name], [true, "Lamp"]);
  assert.equal(fresh.engine.find('field "school" does not contain "e"').entries.length, 0);
  assert.equal((await fresh.find('field "school" does not contain "e"')).entries.length, 1);
  assert.deepEqual(fresh.requested.slice(1), [
    "assets/search-text-0.js",
    "assets/search-field-0.js",
  ]);
});

test("warming up sends for the descriptions", async () => {
  const fresh = await openSearch(site.path("out"));
  await fresh.engine.warmUp();
  assert.deepEqual(fresh.requested, ["assets/search-data.js", "assets/search-text-0.js"]);
});

test("a search follows a site that is republished, and says which file it lacks", async () => {
  const stale = await openSearch(site.path("out"));
  site.remove("content/spells/0.md");
  site.run("build", "--only", "html,index");
  const { entries, problem } = await stale.find("pale green");
  assert.deepEqual([entries.map(({ name }) => name), problem], [["Lamp", "Moss"], ""]);

  fs.rmSync(site.path("out/assets/search-text-0.js"));
  const lacking = await (await openSearch(site.path("out"))).find("lamp");
  assert.equal(lacking.entries[0].name, "Lamp");
  assert.equal(lacking.problem, "assets/search-text-0.js could not be loaded.");
});

test("costly facts are found across all the scripts that hold them", async () => {
  const rows = Array.from(
    { length: 600 },
    (_, i) =>
      `S${i + 100},evocation,wizard 1,${i % 7},Word${i}x deals 1d${i % 5 ? "" : "6"} damage.\n`,
  );
  const large = new Site({
    "content/spells/a.csv": `name,school,level,shelf,text\n${rows.join("")}`,
  });
  large.run("build", "--only", "html,index");
  const search = await openSearch(large.path("out"));

  const queries = [
    'text contains "9x"',
    'field "shelf" is "3"',
    "is hp damage spell",
    "is empower",
  ];
  for (const query of queries) {
    const names = (await search.query(query)).entries.map(({ name }) => `${name}\n`);
    assert.equal(names.join(""), large.run("query", query));
    assert.ok(names.length >= 60 && names.length < 600, query);
  }

  const before = tree(large.path("out/assets"));
  rows[1] = "S101,evocation,wizard 1,1,Word1x deals 1d6 damage.\n";
  large.write("content/spells/a.csv", `name,school,level,shelf,text\n${rows.join("")}`);
  large.run("build", "--only", "html,index");
  const after = tree(large.path("out/assets"));
  const changed = Object.keys(after).filter((name) => !after[name].equals(before[name]));
  assert.deepEqual(
    changed.filter((name) => name.includes("hp_damage")),
    ["search-hp_damage-0.js"],
  );
});
