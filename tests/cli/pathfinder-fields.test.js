// The forms that a spell's fields come in, and the messages about odd ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, parseSpells, spell } from "../support/site.js";

function parseQuietly(fields, body) {
  const { spells, stderr } = parseSpells("brine.md", spell("Brine", fields, body));
  assert.equal(stderr, "");
  return spells[0];
}

const levels = { sorcerer: 2, wizard: 2, bard: 0 };

for (const fields of [
  { level: "sorcerer/wizard 2, bard 0" },
  { level: "Sor/Wiz 2, Brd 0" },
  { level: "Bard: 0; Sorcerer: 2; Wizard: 2" },
  { level: "sor 2/wiz 2/brd 0" },
  { level: "Sorcerer,Wizard=2|Bard=0" },
  { level: "sorcerer (2) wizardUM (2) and bard (0)" },
  { level: "[[Sorcerer]] 2nd, wizard level 2 (salt school), bard 0." },
  { level: "sorcerer 2, wizard 3, wizard 2, bard 0" },
  { level: ["sorcerer/wizard 2", "bard 0"] },
  { level: { "Sor/Wiz": 2, Bard: 0, Druid: null } },
  { level: [{ class: "Sorcerer", level: 2 }, { wizard: 2 }, ["Bard", 0]] },
  { level: { class: levels } },
  { level: 2, classes: ["sorcerer", "wizard"], bard: 0 },
  { level: "sorcerer/wizard 1", "sor/wiz": "2.0", bard: 0, druid: "-" },
]) {
  test(`levels from ${JSON.stringify(fields)}`, () => {
    assert.deepEqual(parseQuietly(fields).levels, levels);
  });
}

for (const [fields, message] of [
  [{ level: "wizard three" }, /:4:\d+: warning: cannot read a spell level from 'wizard three'/],
  [{ level: "druid, wizard 3" }, /cannot read a spell level from 'druid'/],
  [{ level: "wizard 12" }, /cannot read a spell level from 'wizard 12'/],
  [{ level: "wizard -1" }, /cannot read a spell level from 'wizard -1'/],
  [{ level: "wizard 2-3" }, /cannot read a spell level/],
  [{ level: "wizard 2 or 3" }, /cannot read a spell level/],
  [{ level: "wizard 2, 3" }, /cannot read a spell level/],
  [{ bard: "x" }, /cannot read a spell level from 'bard x'/],
  [{ level: 3 }, /a spell has a level but no class/],
  [{ level: "paladin 5" }, /above level 4, the highest that the paladin casts/],
  [{ level: "wizzard 3" }, /unknown class 'wizzard'[^]*did you mean 'wizard'/],
  [{ level: "tide caller 3" }, /unknown class 'tide caller'[^]*'classes' under \[site\]/],
  [{ school: "evokation" }, /:3:\d+: warning: unknown school 'evokation'[^]*'evocation'/],
  [{ descriptors: "frie" }, /unknown descriptor 'frie'[^]*'fire'/],
  [{ metamagic: "empowr" }, /unknown metamagic feat 'empowr'[^]*'empower'/],
  [{ gold_cost: "dear" }, /cannot read a price in gold from 'dear'/],
]) {
  test(`a warning for ${JSON.stringify(fields)}`, () => {
    const done = parseSpells("brine.md", spell("Brine", fields));
    assert.equal(done.status, 0);
    assert.match(done.stderr, message);
  });
}

test("a sheet gets one warning for each kind of oddity", () => {
  const rows = Array.from({ length: 50 }, (_, i) => `S${i},tidecraft,"paladin 5, lamplighter 1"\n`);
  const { stderr } = parseSpells("a.csv", `name,school,level\n${rows.join("")}`);
  assert.equal(stderr.match(/warning:/g).length, 3, stderr);
});

test("a campaign's own classes draw no warning", () => {
  const site = new Site({
    "site.conf": "[site]\nclasses = Salt-Witch\n",
    "content/spells/a.md": spell("Brine", { level: "salt witch 2" }),
  });
  const done = site.attempt("query", "is salt witch");
  assert.deepEqual([done.stdout, done.stderr], ["Brine\n", ""]);
});

test("a school line keeps a choice of descriptors as written", () => {
  const found = parseQuietly({ school: "EVOCATION", descriptor: "acid, cold, or fire; see text" });
  assert.deepEqual(found.descriptors, ["acid", "cold", "fire"]);
  assert.equal(found.subtitle, "Evocation [acid, cold, or fire; see text]");
});

for (const fields of [
  { components: ["V", "M (salt)"] },
  { components: [{ type: "V" }, { type: "M", text: "salt" }] },
  { components: { verbal: true, somatic: false, material: true }, materials: "salt" },
  { verbal: 1, somatic: 0, material: "salt" },
  { components: "<b>V</b>,  M", material_components: "salt" },
]) {
  test(`components from ${JSON.stringify(fields)}`, () => {
    assert.equal(parseQuietly(fields).components, "V, M (salt)");
  });
}

test("a file that keeps its effects and sections in lists", () => {
  const record = {
    name: "Brine",
    school: "conjuration",
    level_text: "Wizard: 1",
    description: "Fouls water.",
    body: "<p>Fresh water turns salt.</p>",
    effects: [
      { name: "Target or Targets", text: "one cask" },
      { name: "Area", text: "a well" },
    ],
    sections: [{ body: "<p>Fish mind.</p>" }],
  };
  const [found] = parseSpells("brine.json", JSON.stringify(record)).spells;
  assert.deepEqual(
    [found.summary, found.text, found.targets, found.area, found.effect],
    ["Fouls water.", "Fresh water turns salt.\n\nFish mind.", "one cask", "a well", undefined],
  );
});

test("without a summary, the first sentence stands in", () => {
  assert.equal(
    parseQuietly({}, "# Brine\n\nIt fills 5 ft. per level. Then more.").summary,
    "It fills 5 ft. per level.",
  );
  assert.match(parseQuietly({}, "Salt, ".repeat(50)).summary, /^(Salt, ){20,}Salt…$/);
});

test("a link in a stat line shows only its label", () => {
  assert.equal(parseQuietly({ range: "as [[Drowned Bell|the bell]]" }).range, "as the bell");
});

test("a house rule voids the columns that restate its line", () => {
  const site = new Site({
    "content/spells/a.csv":
      "name,school,level,wiz,bard,descriptor,fire,duration,dismissible\nBrine,evocation,wizard 3,3,2,fire,1,1 hour,1\n",
    "content/spells/b.md":
      "---\namends: Brine\nlevel: wizard 4\ndescriptors: cold\nduration: 1 day\n---\n",
  });
  const [found] = JSON.parse(site.run("query", "kind is spell", "--json"));
  assert.deepEqual(
    [found.levels, found.descriptors, found.dismissible],
    [{ wizard: 4 }, ["cold"], false],
  );
});

for (const [sheet, game] of [
  [
    "name,level,school,casting_time,classes\nA,3,Evocation,1 action,Wizard\nB,1,Illusion,Bonus action,Bard\n",
    /D&D 5th/,
  ],
  ["name,level,school,ritual,concentration\nA,3rd,Evocation,no,yes\n", /D&D 5th/],
  ["name,level,school,higher_level\nA,3,Evocation,More.\n", /D&D 5th/],
  ["name,level,traditions\nA,3,arcane\n", /Pathfinder 2nd/],
]) {
  test(`another game's sheet is refused once: ${sheet.split("\n")[0]}`, () => {
    const done = parseSpells("a.csv", sheet);
    assert.equal(done.status, 1);
    assert.match(done.stderr, game);
    assert.equal(done.stderr.match(/error:|warning:/g).length, 1, done.stderr);
  });
}

test("a casting time of '1 action' alone does not make it another game", () => {
  assert.equal(parseQuietly({ casting_time: "1 action" }).casting_time, "1 action");
});

const description = "Targets of this spell taste salt.\n\nRange is no bar to it.";

for (const [form, file] of Object.entries({
  "bold labels": `# Brine\n\n**School** evocation [water]; **Level** wizard 2\n**Range** 30 ft.\n**Saving Throw** none; see text; **Spell Resistance** yes\n\n${description}`,
  "a rulebook's headings": `Brine\nSchool evocation [water]; Level wizard 2\nEFFECT\nRange 30 ft.\nSaving Throw none; see text; Spell Resistance yes\nDESCRIPTION\n${description}`,
  "a list": `## Brine\n- **School:** evocation [water]\n- **Level:** wizard 2\n- **Range:** 30 ft.\n- **Saving Throw:** none; see text\n- **Spell Resistance:** yes\n---\n${description}`,
  "front matter restated": `---\nname: Brine\nschool: evocation [water]\nwizard: 2\nrange: 30 ft.\nsave: none; see text\nsr: yes\nsource: Tides\ntext: ${"A copy. ".repeat(30)}\n---\n# Brine!\n**School:** evocation\n_wizard_ 2,\n#### Effects\n**Range:** far\n #### Description\n${description}\n\n #### Other\n**Source:** Tides\n**Rating:** 3`,
})) {
  test(`a stat block in the body, with ${form}`, () => {
    const { spells, stderr } = parseSpells("a.md", file);
    const { name, subtitle, levels, range, targets, saving_throw, spell_resistance, text } =
      spells[0];
    assert.deepEqual(
      [stderr, name, subtitle, levels, range, targets, saving_throw, spell_resistance, text],
      [
        "",
        "Brine",
        "Evocation [water]",
        { wizard: 2 },
        "30 ft.",
        undefined,
        "none; see text",
        "yes",
        description,
      ],
    );
  });
}

test("prose that opens with the word 'school' is not a stat block", () => {
  assert.equal(parseQuietly({}, "School of herring, come!").text, "School of herring, come!");
});

test("a Foundry item", () => {
  const system = {
    description: { value: "<p>Salt.</p>" },
    learnedAt: { class: { wizard: 3 }, domain: { Ash: 3 } },
    level: 3,
    school: "trs",
    components: { verbal: true, material: true, divineFocus: 0 },
    materials: { value: "salt", gpValue: 0 },
    actions: [
      {
        activation: { cost: 1, type: "standard" },
        range: { units: "ft", value: "30" },
        duration: { units: "minute", value: "10 * @cl" },
        target: { value: "one crab" },
        save: { type: "ref", description: "Reflex half" },
      },
    ],
  };
  const [found] = parseSpells("a.json", JSON.stringify({ name: "Brine", system })).spells;
  assert.deepEqual(
    [
      "school",
      "levels",
      "casting_time",
      "components",
      "range",
      "targets",
      "duration",
      "saving_throw",
    ].map((key) => found[key]),
    [
      "transmutation",
      { wizard: 3 },
      "1 standard action",
      "V, M (salt)",
      "30 ft.",
      "one crab",
      "10 minutes/level",
      "Reflex half",
    ],
  );
});

test("an endless list is refused", () => {
  const done = parseSpells("a.md", spell("Brine", { domains: "Ash (1), ".repeat(2000) }));
  assert.equal(done.status, 1);
  assert.match(done.stderr, /'domains' is past the limit of 10000 bytes/);
});
