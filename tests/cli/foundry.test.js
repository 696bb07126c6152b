// Pathfinder spells from the versions of Foundry Virtual Tabletop.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSpells } from "../support/site.js";

function parse(contents, name = "a.json") {
  const done = parseSpells(name, contents);
  assert.equal(done.status, 0, done.stderr);
  return { spells: done.spells, stderr: done.stderr };
}

function item(action, data = {}) {
  const system = { school: "evo", learnedAt: { class: { witch: 2 } }, actions: [action], ...data };
  return { _id: "a1", name: "Brine", type: "spell", system };
}

function assertHas(spell, wanted) {
  assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((key) => [key, spell[key]])), wanted);
}

test("amounts and units are put into words", () => {
  const cases = [
    [{ range: { units: "", maxIncrements: 1 } }, { range: undefined }],
    [{ range: { units: "touch", value: "30" } }, { range: "touch", spell_resistance: "yes" }],
    [{ range: { units: "personal" } }, { saving_throw: undefined, spell_resistance: undefined }],
    [{ range: { units: "ft", value: "25 + floor(@cl / 2) * 5" } }, { range: "25 ft. + 5 ft./2 levels" }],
    [{ duration: { units: "round", value: "1d4" } }, { duration: "1d4 rounds" }],
    [{ duration: { units: "day", value: "(@cl + 1) * 2" } }, { duration: "(caster level + 1) * 2 days" }],
    [{ duration: { units: "seeText", value: "1" } }, { duration: "see text" }],
    [{ duration: { units: "hour", value: "@cl", dismiss: true } }, { duration: "1 hour/level", dismissible: true }],
    [{ activation: { type: "minute", cost: 10 } }, { casting_time: "10 minutes" }],
    [{ save: { type: "fort", description: "negates", harmless: true } }, { saving_throw: "Fortitude negates (harmless)" }],
    [{ save: { type: "ref", description: "Reflex half" } }, { saving_throw: "Reflex half" }],
  ];
  const { spells, stderr } = parse(cases.map(([action]) => item(action)));
  assert.equal(stderr, "");
  cases.forEach(([, wanted], i) => assertHas(spells[i], wanted));
});

test("an old version keeps its lines beside the other data, and its lists in pairs", () => {
  const data = {
    school: "con",
    subschool: "creation",
    types: "water, mind-affecting",
    learnedAt: { class: [["Sorcerer/Wizard", 1], ["Witch", 2]], domain: [["Tide", 3]] },
    components: { verbal: true, material: true, focus: true, divineFocus: 2 },
    materials: { value: "salt", focus: "a cup" },
    activation: { cost: 1, type: "standard" },
    duration: { value: null, units: "" },
    spellDuration: "1 hour",
    sr: false,
    domain: false,
    description: { value: "<b>School</b> conjuration; <b>Level</b> witch 2" },
    shortDescription: "<p>It rains.</p>",
  };
  const { spells, stderr } = parse({ name: "Brine", type: "spell", data });
  assert.equal(stderr, "");
  assertHas(spells[0], {
    subtitle: "Conjuration (creation) [water, mind-affecting]",
    levels: { sorcerer: 1, wizard: 1, witch: 2 },
    domains: ["Tide (3)"],
    components: "V, M/DF (salt), F (a cup)",
    duration: "1 hour",
    spell_resistance: "no",
    text: "It rains.",
  });
});

test("links and rolls become words, and one that has none draws a warning", () => {
  const value = "<p>@UUID[Item.a]{Foam} [[/r 2d4 # rain]] [[/r 1d6]]{a die} @UUID[Item.abcdefgh12345678].</p>";
  const { spells, stderr } = parse(item({}, { description: { value } }));
  assert.equal(spells[0].text, "Foam 2d4 a die .");
  assert.match(stderr, /only Foundry knows the words for '@UUID\[Item.abcdefgh12345678\]'/);
});

test("folders and other items are skipped quietly", () => {
  const feat = { _id: "b", name: "Dodge", type: "feat", system: { level: 1, actions: [{ range: {} }] } };
  const { spells, stderr } = parse([feat, item({})]);
  assert.deepEqual([spells.map(({ name }) => name), stderr], [["Brine"], ""]);
  assert.deepEqual(parse("_key: '!folders!c'\nname: Tides\ntype: Item\n", "a.yaml"), { spells: [], stderr: "" });
});

test("a secret flag on the item or around it survives", () => {
  for (const file of [{ ...item({}), secret: true }, { draft: true, items: [item({})] }]) {
    assert.equal(parse(file).spells[0].secret, true);
  }
});

test("a spell of one's own is not taken for a folder", () => {
  const own = { _id: "a", name: "Brine", type: "Item", school: "evocation", level: "witch 2" };
  assert.equal(parse(own).spells.length, 1);
});
