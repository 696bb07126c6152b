// One spell as different programs and people lay it out, and files that hold no such spell.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, parseSpells } from "../support/site.js";

function essentials({ name, subtitle, levels, range, area, text }) {
  return { name, subtitle, levels, range, area, text };
}

const text = 'Say "salt", twice.';
const brine = {
  name: "Brine",
  subtitle: "Evocation [water]",
  levels: { witch: 2 },
  range: "touch",
  area: undefined,
  text,
};
const usual = { name: "Brine", school: "evocation [water]", range: "touch", text };
const stats = [["School", "evocation [water]"], ["Level", "witch 2"], ["Range", "touch"]];
const lines = (write) => stats.map(([label, value]) => `${write(label, value)}\n`).join("");
const bold = lines((label, value) => `**${label}** ${value}`);
const xml = `<name>Brine</name><school value="evocation [water]"/>
  <range>touch</range><text>${text}</text>`;
const columns = Object.entries({ ...usual, witch: 2, area: "NULL" });
const dumped = columns.map(([key, value]) => `<column name="${key}">${value}</column>`).join("");
const inline = lines((label, value) => `- **${label}**:: ${value}`);
const quoted = lines((label, value) => `> **${label}** ${value}`);
const rows = lines((label, value) => `| ${label} | ${value} |`);
const yaml = lines((label, value) => `${label}: ${value}`);

const layouts = {
  "pandas.csv": `,Name,School,Level(s),Range,Area,Bard,Text
0,Brine,evocation [water],witch 2,touch,nan,NA,"Say ""salt"", twice."`,
  "mysql.csv": String.raw`name,school,witch,range,area,text
"Brine","evocation [water]","2","touch",\N,"Say \"salt\", twice."`,
  "lists.json": { values: [columns.map(([key]) => key), columns.map(([, value]) => value)] },
  "split.json": {
    columns: columns.map(([key]) => key),
    index: [0],
    data: [columns.map(([, value]) => value)],
  },
  "columns.json": Object.fromEntries(columns.map(([key, value]) => [key, { 0: value }])),
  "column-lists.json": Object.fromEntries(columns.map(([key, value]) => [key, [value]])),
  "flattened.json": { ...usual, "levels.witch": "2nd", area: "—", subschool: "N/A" },
  "caster.json": { ...usual, levels: [{ caster: "witch", level: 2 }] },
  "two-texts.json": { ...usual, witch: 2, text: { short: "Salt.", full: text } },
  "full-text.json": { ...usual, witch: 2, text: null, full_text: text },
  "spare-text.json": { ...usual, witch: 2, full_text: `School evocation. ${text}` },
  "links.json": { ...usual, witch: 2, text: 'Say "@UUID[Item.a1]{salt}", twice.' },
  "html-summary.json": { ...usual, witch: 2, text: null, shortDescription: `<p>${text}</p>` },
  "access.xml": `<l><s>${xml}<Spell_x0020_Level>witch 2</Spell_x0020_Level></s></l>`,
  "references.csv": `name,school,witch,range,text
Br&#105;ne,evocation [water],2,touch,"Say &quot;salt&#x22;, twice."`,
  "references.json": { ...usual, witch: 2, text: text.replaceAll('"', "&quot;") },
  "codes.csv": `name,school,Wit,range,Rng,text\nBrine,evocation [water],2,touch,30,"Say ""salt"", twice."`,
  "story-arc.json": { ...usual, level: "witch 2", arc: 3 },
  "pairs.json": { ...usual, levels: [{ Key: "witch", Value: 2 }] },
  "minus-one.json": { ...usual, witch: 2, bard: -1, levels: { druid: -1 } },
  "suffixes.json": { ...usual, witchLevel: 2, bard_level: null },
  "by-level.json": { ...usual, levels: { 2: ["witch"] } },
  "ids.json": {
    ...usual,
    school: { id: 4, name: "evocation" },
    descriptors: [{ id: 9, name: "water" }],
    levels: [{ level: 2, class: { id: 7, name: "witch" } }],
  },
  "flags.json": {
    ...usual,
    school: "evocation",
    descriptors: { water: true, fire: false },
    witch: 2,
  },
  "groups.json": {
    name: "Brine",
    school: { school: "evocation", descriptors: ["water"] },
    witch: 2,
    effect: { range: "touch", duration: "1 hour" },
    text,
  },
  "attributes.xml": `<l><s>${xml}<levels><level class="witch">2</level></levels></s></l>`,
  "phpmyadmin.xml": `<dump><table name="spells">${dumped}</table></dump>`,
  "brine.md": `# Brine\n#spell #tide\n\n${inline}\n${text}`,
  "callout.md": `# Brine\n> [!info] Stats\n${quoted}\n${text}`,
  "table.md": `# Brine\n\n| Field | Value |\n|---|---|\n${rows}\n${text}`,
  "title.md": `---\nname: Brine\n${yaml}---\n# Brine\n\n${text}`,
  "no-school.md": `---\nname: Brine\nschool: evocation [water]\n---\n## Casting
**Level** witch 2\n**Range** touch\n\n${text}`,
  "one-line.md": `# Brine\n${bold.replace("\n", " ").replace("\n", "<br>")}\n${text}`,
  "nested.md": `---\nspell:\n  name: Brine\n${yaml.replace(/^(?=.)/gm, "  ")}---\n${text}`,
  "admonition.md": `# Brine\n\`\`\`ad-spell\ntitle: Stats\n${bold}\`\`\`\n${text}`,
  "infobox.md": `> [!infobox]\n> # Brine\n> ### Stats\n${quoted}\n${text}`,
  "half.md": `---\nname: Brine\nschool: evocation\n---\n${bold}\n${text}`,
};

for (const [name, contents] of Object.entries(layouts)) {
  test(`the layout of ${name}`, () => {
    const { spells, stderr } = parseSpells(name, contents);
    assert.equal(stderr, "");
    assert.deepEqual(spells.map(essentials), [brine]);
  });
}

test("a line of tags under the title gives the tags", () => {
  assert.deepEqual(parseSpells("brine.md", layouts["brine.md"]).spells[0].tags, ["spell", "tide"]);
});

test("a no-break space may follow the summary's sentence", () => {
  const { spells } = parseSpells("a.json", { ...usual, text: "It rains.\u00a0It stops." });
  assert.equal(spells[0].summary, "It rains.");
});

test("a backslash before the closing quote of a valid cell stays", () => {
  const { spells } = parseSpells("a.csv", 'name,school,range\nBrine,evocation,"a\\"');
  assert.equal(spells[0].range, "a\\");
});

test("a note may hold several spells, which share its front matter", () => {
  const entry = (name) => `### ${name}\n\n${bold}\n${text}\n\n`;
  const note = `---\nsecret: yes\n---\n# Tides\n${entry("Brine")}## More\n${entry("Foam")}`;
  const { spells } = parseSpells("a.md", note);
  assert.deepEqual(spells.map(essentials), [brine, { ...brine, name: "Foam" }]);
  assert.ok(spells.every((spell) => spell.secret));
});

test("a house rule can unset a flag, which a plain row leaves out", () => {
  const site = new Site({
    "content/spells/a.csv": "name,school,fire,cold\nBrine,evocation,1,0",
    "content/spells/b.csv": "amends,fire\nBrine,0",
  });
  assert.equal(site.run("query", "descriptor is fire"), "");
});

const fifth = /error: .*D&D 5th edition/;
const second = /error: .*Pathfinder 2nd edition/;
const sheet = "name,school,casting time,duration";

for (const [name, contents, message] of [
  ["README.md", "# My spells\nRead me.", /warning: this note has none of a spell's fields/],
  ["index.md", "---\ntitle: All\ntags: [a]\n---\n- Brine", /none of a spell's fields/],
  ["5e.md", "# Brine\n*Evocation cantrip*\n\n**Casting Time:** 1 action", fifth],
  ["5e-units.json", { name: "A", level: 0, time: [{ number: 1, unit: "action" }] }, fifth],
  ["5e-item.json", { name: "A", system: { level: 1, activation: { type: "action" } } }, fifth],
  ["2e.md", "# Brine\n**Traditions** primal", second],
  ["2e.csv", "Name,Rank,Tradition\nBrine,1,primal", second],
  ["2e.json", { name: "A", system: { level: 1, traits: { traditions: ["primal"] } } }, second],
  ["2003.xml", "<Workbook><Worksheet/></Workbook>", /Excel 2003[^]*save it as .xlsx/],
  ["sources.md", "# Credits\nSource: the tide tables", /none of a spell's fields/],
  ["rows.csv", `name,school\n${"a,b\n".repeat(100001)}`, /limit of 100000 records/],
  ["long.md", "a".repeat(17 << 20), /limit of 16 MiB/],
  ["tags.md", `---\ntags: ${"a,".repeat(6000)}\n---`, /'tags' is past the limit/],
]) {
  test(`${name} gives a message and no spell`, () => {
    const { spells, stderr } = parseSpells(name, contents);
    assert.match(stderr, message);
    assert.deepEqual(spells, []);
  });
}

test("a full stat block whose level was not found draws a warning", () => {
  const { stderr } = parseSpells("a.csv", `${sheet},grad\nBrine,evocation,1 round,1 hour,witch 2`);
  assert.match(stderr, /'Brine' has no level[^]*\[fields\]/);
});

/** The one spell of a file, which need not have a school and a level. */
function only(name, contents) {
  const { spells, stderr } = parseSpells(name, contents);
  assert.doesNotMatch(stderr, /(warning|error): (?!'Brine' has no (school|level))/);
  assert.equal(spells.length, 1);
  return spells[0];
}

test("spells that are keyed by name may be named as fields are", () => {
  const names = ["Brine", "Foam", "Light", "Resistance", "Spell Resistance"];
  const keyed = names.map((name) => [name, { school: "evocation", level: "witch 2", text }]);
  const { spells } = parseSpells("a.json", Object.fromEntries(keyed));
  assert.deepEqual(spells.map(({ name }) => name).sort(), names);
});

test("columns that are keyed by name keep their rows together across a null", () => {
  const { spells } = parseSpells("a.json", {
    school: { Brine: "evocation", Foam: "illusion" },
    range: { Brine: null, Foam: "touch" },
    level: { Brine: "witch 2", Foam: "bard 1" },
  });
  assert.deepEqual(spells.map(({ name, range }) => [name, range]),
    [["Brine", undefined], ["Foam", "touch"]]);
});

const byClass = "Spell,Class,Level,School\nBrine,Witch,2,evocation\n";

test("a row for each class gives one spell", () => {
  const rest = "Brine,Bard,3,evocation\nBrine,Witch,2,evocation\nBrine,Sor/Wiz,1,evocation";
  assert.deepEqual(only("a.csv", byClass + rest).levels,
    { sorcerer: 1, wizard: 1, bard: 3, witch: 2 });
});

test("rows that disagree on a class's level, or on anything else, stay apart", () => {
  for (const row of ["Brine,Witch,3,evocation", "Brine,Bard,2,illusion"]) {
    assert.equal(parseSpells("a.csv", byClass + row).spells.length, 2);
  }
});

test("a class without a level does not take that of another row", () => {
  const { spells, stderr } = parseSpells("a.csv", `${byClass}Brine,Bard,,evocation\nBrine,Druid,4,evocation`);
  assert.deepEqual(spells[0].levels, { druid: 4, witch: 2 });
  assert.match(stderr, /a.csv:3:1: warning: cannot read a spell level from 'bard'/);
});

test("components may be ticked in columns of their own", () => {
  assert.equal(only("a.csv", "Name,School,V,S,M,F,DF\nBrine,evocation,x,S,-,,✓").components,
    "V, S, DF");
});

test("a cell that lists yes/no columns does not make the comma the separator", () => {
  assert.equal(only("a.csv", "Name;Components\nBrine;V, S, M, F, DF").components, "V, S, M, F, DF");
});

test("domains and bloodlines may follow the class levels", () => {
  const level = "witch 2; Domain water 2, ash 3; Bloodline salt 1";
  const { levels, domains, bloodlines } = only("a.json", { ...usual, level });
  assert.deepEqual([levels, domains, bloodlines], [{ witch: 2 }, ["water 2", "ash 3"], ["salt 1"]]);

  const { spells, stderr } = parseSpells("a.json", { ...usual, level: "witch 2; Mystery waves 2" });
  assert.deepEqual(spells[0].levels, { witch: 2 });
  assert.match(stderr, /mysteries and elemental schools are passed over/);
});

test("a cantrip is of level 0", () => {
  assert.deepEqual(only("a.csv", "Name,Class,Level\nBrine,Witch,Cantrip").levels, { witch: 0 });
});

test("a line keeps the type or unit in its attributes", () => {
  const spell = only("a.xml", `<spell name="Brine"><save type="Will">negates</save>
    <range unit="ft.">30</range></spell>`);
  assert.deepEqual([spell.saving_throw, spell.range], ["Will negates", "30 ft."]);
});

test("an action's members may stand beside the other fields", () => {
  const data = { school: "evo", activation: { type: "swift" } };
  assert.equal(only("a.json", { name: "Brine", data }).casting_time, "1 swift action");
});

test("a field of one's own that seems to hold a missing part is pointed out", () => {
  const { stderr } = parseSpells("a.json", { name: "A", level: "witch 2", "Save Type": "Will",
    lore: "Salt. ".repeat(50) });
  assert.match(stderr, /put 'saving_throw = Save Type' under \[fields\]/);
  assert.match(stderr, /put 'text = lore' under \[fields\]/);
  only("a.json", { ...usual, witch: 2, range_in_squares: 1 });
});

test("each of a note's spells may give its source first", () => {
  const entry = (name) => `## ${name}\n**Source** Tides\n${bold}\n${text}\n\n`;
  const { spells } = parseSpells("a.md", entry("Brine") + entry("Foam"));
  assert.deepEqual(spells.map(({ name, source, text }) => [name, source, text]),
    [["Brine", "Tides", text], ["Foam", "Tides", text]]);
});

test("a stray line within a stat block draws a warning", () => {
  const { stderr } = parseSpells("a.md", `# Brine\n${bold}\nIt rains.\n**Duration** 1 hour\n\n${text}`);
  assert.match(stderr, /a.md:6:1: warning: this line is not one of a stat block's/);
});

test("a database's line ends are undone, and what only looks like a notation stays", () => {
  const rest = String.raw`a\b &c; &#0; &#xD800; R&D @UUID[x] &`;
  const spell = only("a.tsv", `name\tschool\ttext\nBrine\tevocation\tOne.\\r\\n\\nTwo ${rest}`);
  assert.equal(spell.text, `One.\n\nTwo ${rest}`);
});

test("a cell between tabs may open with a quotation, but not leave it open", () => {
  const start = "name\tschool\ttext\nBrine\tevocation\t";
  assert.equal(only("a.tsv", `${start}"Salt" is the word.`).text, '"Salt" is the word.');
  assert.equal(only("a.tsv", `${start}"Say ""salt""."`).text, 'Say "salt".');
  assert.match(parseSpells("a.tsv", `${start}"Salt is the word.`).stderr, /is not closed/);
});
