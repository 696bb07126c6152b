// Layouts of spells and stat blocks that are rare, and easy to misread.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, attempt } from "../support/site.js";

function parse(kind, name, text, ...options) {
  const site = new Site({ [name]: text });
  const { stdout, stderr } = attempt(["parse", kind, site.path(name), ...options]);
  return { records: JSON.parse(stdout), stderr };
}
const fifth = (name, text) => parse("spell", name, text, "--game", "dnd5e").records;

test("a hardcodex sheet may have a title above it", () => {
  const row = '2;"Glass Lance";"2nd level Evocation";"1 action";"60 feet";"V, S";"1 hour";"It cuts.";"Wizard"';
  assert.deepEqual(fifth("a.csv", `My spells\n\n${row}\n`), fifth("a.csv", `${row}\n`));
});

test("a table may have the labels in its header", () => {
  const [spell] = fifth(
    "a.md",
    "# Glass Lance\n*Level 2 Evocation*\n\n| Casting Time | **Range** | Components | Duration |\n" +
      "|---|---|---|---|\n| 1 action | 60 feet | V, S | 1 hour |\n\nIt cuts.\n",
  );
  assert.deepEqual(
    [spell.casting_time, spell.range, spell.components, spell.duration, spell.text],
    ["1 action", "60 feet", "V, S", "1 hour", "It cuts."],
  );
});

test("a Foundry pack may be a .db file, with a line for each deleted item", () => {
  const data = { level: 2, school: "evo", activation: { type: "action", cost: 1 }, components: { vocal: true, ritual: true } };
  const lines = [{ _id: "a", name: "Glass Lance", type: "spell", data }, { $$deleted: true, _id: "b" }];
  const spells = fifth("a.db", lines.map((line) => JSON.stringify(line)).join("\n"));
  assert.deepEqual(spells.map((each) => [each.name, each.school, each.ritual]), [["Glass Lance", "evocation", true]]);
});

test("an NPC's description that holds another stat block gets a warning", () => {
  const { stderr } = parse(
    "npc",
    "a.txt",
    "Dock Brute\nWS BS S T Ag Int Per WP Fel\n35 20 42 40 25 18 25 22 15\nMovement: 2/4/6/12\nWounds: 14\n" +
      "Description: He keeps a hound (Movement: 8/16/24/48, Wounds: 9) on a chain.\n",
  );
  assert.match(stderr, /seems to hold another stat block/);
});

test("the level and school may be written in many ways", () => {
  for (const [type, level] of [
    ["*Evocation 2 (ritual)*", 2],
    ["*2<sup>nd</sup>-level evocation*", 2],
    ["<em>2nd-level evocation</em>", 2],
    ["*0-level evocation*", 0],
    ["*Cantrip (evocation)*", 0],
  ]) {
    const [spell] = fifth("a.md", `# Glass Lance\n${type}\n\n**Casting Time:** 1 action\n\nIt cuts.\n`);
    assert.deepEqual([spell.level, spell.school, spell.text], [level, "evocation", "It cuts."], type);
  }
});

test("each label may stand on a line of its own, above its value", () => {
  const block = "Level\n2nd\nCasting Time\n1 Action\nRange/Area\n60 ft.\nDuration\n1 hour\nSchool\nEvocation\n";
  const spells = fifth("a.md", `## Lance\n${block}It cuts.\n\n## Pane\n${block}It shields.\n`);
  assert.deepEqual(
    spells.map((each) => [each.name, each.level, each.school, each.duration, each.text]),
    [
      ["Lance", 2, "evocation", "1 hour", "It cuts."],
      ["Pane", 2, "evocation", "1 hour", "It shields."],
    ],
  );
});

test("a sheet's short forms are not misread", () => {
  const [spell] = fifth(
    "a.csv",
    "Name,Level,School,Casting Time,Components,Duration,Text\n" +
      "Lance,1,Evo,1 R,VSMgp,1 minute concentration,It cuts. At\u00a0Higher\u00a0Levels. It cuts more.\n",
  );
  assert.deepEqual(
    [spell.casting_time, spell.ritual, spell.components, spell.concentration, spell.higher_levels],
    ["1 reaction", false, "V, S, M", true, "It cuts more."],
  );
});

test("a title that Dataview fills in leaves the note its file's name", () => {
  const note = "---\nlevel: 2\nschool: evocation\n---\n# `=this.file.name`\n**Casting Time:** 1 action\n\nIt cuts.\n";
  assert.equal(fifth("Glass Lance.md", note)[0].name, "Glass Lance");
});

test("a Pathfinder note is not taken for 5th edition's only because it says 'cantrip'", () => {
  const { records } = parse("spell", "a.md", "---\nname: Mote\n---\n*A cantrip*\n\nIt glows.\n");
  assert.equal(records[0].name, "Mote");
});

test("5etools' class lists, alone in a Pathfinder folder, get the line to add", () => {
  const lists = { PHB: { "Glass Lance": { class: [{ name: "Bard", source: "PHB" }] } } };
  const site = new Site({ "content/spells/sources.json": JSON.stringify(lists) });
  assert.match(site.attempt("check").stderr, /game = dnd5e/);
});
