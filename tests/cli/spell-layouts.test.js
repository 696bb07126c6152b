// One spell as different programs and people lay it out, and files that hold no such spell.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, attempt } from "../support/site.js";

function parse(name, contents) {
  const text = typeof contents === "string" ? contents : JSON.stringify(contents);
  const done = attempt(["parse", "spell", new Site({ [name]: text }).path(name)]);
  return { ...done, spells: done.status === 0 ? JSON.parse(done.stdout) : [] };
}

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
  "half.md": `---\nname: Brine\nschool: evocation\n---\n${bold}\n${text}`,
};

for (const [name, contents] of Object.entries(layouts)) {
  test(`the layout of ${name}`, () => {
    const { spells, stderr } = parse(name, contents);
    assert.equal(stderr, "");
    assert.deepEqual(spells.map(essentials), [brine]);
  });
}

test("a line of tags under the title gives the tags", () => {
  assert.deepEqual(parse("brine.md", layouts["brine.md"]).spells[0].tags, ["spell", "tide"]);
});

test("a no-break space may follow the summary's sentence", () => {
  const { spells } = parse("a.json", { ...usual, text: "It rains.\u00a0It stops." });
  assert.equal(spells[0].summary, "It rains.");
});

test("a backslash before the closing quote of a valid cell stays", () => {
  const { spells } = parse("a.csv", 'name,school,range\nBrine,evocation,"a\\"');
  assert.equal(spells[0].range, "a\\");
});

test("a note may hold several spells, which share its front matter", () => {
  const entry = (name) => `### ${name}\n\n${bold}\n${text}\n\n`;
  const note = `---\nsecret: yes\n---\n# Tides\n${entry("Brine")}## More\n${entry("Foam")}`;
  const { spells } = parse("a.md", note);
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
  ["rows.csv", `name,school\n${"a,b\n".repeat(100001)}`, /limit of 100000 records/],
  ["long.md", "a".repeat(17 << 20), /limit of 16 MiB/],
  ["tags.md", `---\ntags: ${"a,".repeat(6000)}\n---`, /'tags' is past the limit/],
]) {
  test(`${name} gives a message and no spell`, () => {
    const { spells, stderr } = parse(name, contents);
    assert.match(stderr, message);
    assert.deepEqual(spells, []);
  });
}

test("a full stat block whose level was not found draws a warning", () => {
  const { stderr } = parse("a.csv", `${sheet},grad\nBrine,evocation,1 round,1 hour,witch 2`);
  assert.match(stderr, /a spell has no level[^]*\[fields\]/);
});
