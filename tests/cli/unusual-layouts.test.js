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

const profile = (name) =>
  `## ${name}\n\nWS BS S T Ag Int Per WP Fel\n30 30 30 30 30 30 30 30 30\n\n` +
  "Movement: 3/6/9/18\nWounds: 10\nSkills: Awareness (Per).\n\n";

test("a chapter's introduction is not the first NPC's", () => {
  const intro = "# Foes of the Coast\n\nMany dangers wait for those who walk along the shore at night.\n\n";
  const { records, stderr } = parse("npc", "a.md", intro + profile("Docker") + profile("Warden"));
  assert.deepEqual(records.map((each) => each.name), ["Docker", "Warden"]);
  assert.doesNotMatch(JSON.stringify(records), /Many dangers/);
  assert.match(stderr, /a.md:1:.*'Foes of the Coast' belongs to no one NPC/);
});

test("a sidebar under its own heading is no special rule", () => {
  const sidebar = "### Tides of the Bay\n\nThe water rises twice a day and floods all of the lower docks.\n";
  for (const rule of ["Slippery: ", "#### Slippery\n\n"]) {
    const rules = `### Special Rules\n\n${rule}He may leave any grapple as a free action.\n\n`;
    const [npc] = parse("npc", "a.md", profile("Docker") + rules + sidebar).records;
    assert.deepEqual(npc.special_rules.map((each) => each.name), ["Slippery"]);
    assert.match(npc.text, /The water rises/);
  }
});

test("a stat line that runs into its prose gets a warning", () => {
  const stats = "**Range:** touch; **Duration:** 1 hour You glow like a lamp in the fog.";
  for (const [game, type] of [
    ["pathfinder", "**School** evocation; **Level** witch 2; "],
    ["dnd5e", "*2nd-level evocation*\n\n**Casting Time:** 1 action; "],
  ]) {
    const warnings = (rest) => parse("spell", "a.md", `# Glow\n${type}${stats}\n${rest}`, "--game", game).stderr;
    assert.match(warnings(""), /'duration' of 'Glow' holds sentences while the description is empty/);
    assert.doesNotMatch(warnings("\nIt is bright.\n"), /holds sentences/);
  }
});

test("Dataview's fields in brackets are read, or else get a warning, as its queries do", () => {
  const { records: [spell], stderr } = parse("spell", "Glow.md",
    "[school:: evocation] [level:: witch 2]\n- (range:: close (25 ft.))\n\n" +
    "It lasts [duration:: 1 hour] or so.\n\nIt reaches `=this.range`.\n");
  assert.deepEqual([spell.school, spell.levels, spell.range], ["evocation", { witch: 2 }, "close (25 ft.)"]);
  assert.match(spell.text, /^It lasts/);
  assert.match(stderr, /Glow.md:4:.*'duration' stands among other words/);
  assert.match(stderr, /Glow.md:6:.*Dataview query/);
});

test("an older Foundry spell keeps the shape that starts at its caster", () => {
  const target = { value: 15, units: "ft", type: "cone" };
  const range = (given) =>
    fifth("a.json", JSON.stringify({ name: "Hiss", type: "spell", data: { level: 1, school: "evo", target, range: given } }))[0].range;
  assert.equal(range({ units: "self" }), "Self (15-foot cone)");
  assert.equal(range({ value: 60, units: "ft" }), "60 feet");
});
