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
