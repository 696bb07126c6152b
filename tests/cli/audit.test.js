// No spell is misread in silence: invented spells in mixed layouts come back right, or with a
// warning.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, parseSpells, seeded } from "../support/site.js";

function invent(pick, number) {
  return {
    name: `${pick(["Brine", "Moth’s Call", "Source Tide", "Range Finder"])} ${"IVX"[number]}`,
    school: pick(["evocation", "conjuration"]),
    subschools: pick([[], ["creation"]]),
    descriptors: pick([[], ["water"], ["fire", "mind-affecting"]]),
    levels: { witch: pick([0, 2, 9]) },
    casting_time: pick(["1 standard action", "10 minutes"]),
    components: pick(["V", "V, S, M (a pinch of salt, and a wick of 2 in. or more)"]),
    range: pick(["touch", "close (25 ft. + 5 ft./2 levels)"]),
    targets: pick(["you", "one crab/level, no two of which can be more than 30 ft. apart"]),
    duration: pick(["1 round/level (D)", "1 hour; see text"]),
    saving_throw: pick(["none", "Will negates (harmless); see text"]),
    spell_resistance: pick(["no", "yes (harmless)"]),
    text: pick(["It rains.", "Range is no bar to it.\n\nLevel ground floods."]),
  };
}

const same = (words) => words;
const link = (words) => `[${words}](../rules_(old).md#top)`;

/** What is read without a word. */
const known = {
  title: [(name) => `# ${name}`, (name) => `**${name}**`, (name) => `${name}\n=====`,
    (name) => `<a id="x"></a>\n### ${link(name)} {#x}`],
  label: [(label) => `**${label}** `, (label) => `**${label} **`, (label) => `__${label}:__ `,
    (label) => `**${link(label)}** `, (label) => `${link(`**${label}**`)}\u00a0`,
    (label) => `<b>${label}</b> `, (label) => `${label}: `, (label) => `**[[${label}]]**: `,
    (label) => `**${label.toLowerCase().replace(" ", "-")}**:: `],
  word: [same, link, (words) => `[[rules/${words}|${words}]]`],
  brackets: [["[", "]"], ["(", ")"], ["\\[", "\\]"]],
  between: ["; ", "\n"],
  end: ["\n", "\n\n", "<br>\n", "\\\n"],
  frame: [() => "", (word) => `### ${word}\n`, (word) => `**${word.toUpperCase()}**\n\n`],
};

/** With layouts that the reader has no rule for. */
const odd = {
  ...known,
  title: [...known.title, () => "", (name) => `${name}, as the tide sings it.`],
  label: [...known.label, (label) => `${label} = `, (label) => `<dt>${label}</dt> `],
  between: [...known.between, " • ", " / ", " "],
  end: [...known.end, "\n\nIt is said to be old.\n\n"],
};

function print(spell, style) {
  const list = (words, [open, close]) =>
    words.length ? ` ${open}${words.map(style.word).join(", ")}${close}` : "";
  const line = (...pairs) =>
    pairs.map(([label, value]) => style.label(label) + value).join(style.between) + style.end;
  const school = style.word(spell.school) + list(spell.subschools, "()") +
    list(spell.descriptors, style.brackets);

  return [
    `${style.title(spell.name)}\n\n`,
    line(["School", school], ["Level", `${style.word("witch")} ${spell.levels.witch}`]),
    style.frame("Casting"),
    line(["Casting Time", spell.casting_time]),
    line(["Components", spell.components]),
    style.frame("Effect"),
    line(["Range", spell.range]),
    line(["Target", spell.targets]),
    line(["Duration", spell.duration]),
    line(["Saving Throw", spell.saving_throw], ["Spell Resistance", spell.spell_resistance]),
    `\n${style.frame("Description")}${spell.text}\n\n`,
  ].join("");
}

function trial(seed, styles) {
  const below = seeded(seed);
  const pick = (list) => list[below(list.length)];
  const spells = Array.from({ length: 1 + below(3) }, (_, number) => invent(pick, number));
  const style = () =>
    Object.fromEntries(Object.entries(styles).map(([key, all]) => [key, pick(all)]));
  const note = spells.map((spell) => print(spell, style())).join("");

  const done = parseSpells("note.md", note);
  const keys = Object.keys(spells[0]);
  const got = done.spells.map((spell) => Object.fromEntries(keys.map((key) => [key, spell[key]])));
  return { spells, got, note, stderr: done.stderr };
}

test("notes in mixed layouts come back right", () => {
  for (let seed = 1; seed <= 100; seed++) {
    const { spells, got, note, stderr } = trial(seed, known);
    assert.deepEqual({ got, stderr, note }, { got: spells, stderr: "", note });
  }
});

test("notes in any layout come back right, or with a warning", () => {
  for (let seed = 1; seed <= 100; seed++) {
    const { spells, got, note, stderr } = trial(seed, odd);
    if (!/warning:/.test(stderr)) {
      // A spell that has no title is named after its file, and a line above it is kept as text.
      const stats = (all) => all.map((spell) => ({ ...spell, name: "", text: "" }));
      assert.deepEqual({ got: stats(got), note }, { got: stats(spells), note });
    }
  }
});

const brine = { name: "Brine", school: "evocation", level: "witch 2", text: "It rains." };

for (const [fault, change, message] of [
  ["a second block", { text: "<p>Rain.</p><p><b>School</b> illusion; <b>Level</b> bard 1</p>" },
    /the description of 'Brine' holds a stat block/],
  ["a second label", { save: "none; Spell Resistance yes" },
    /'saving_throw' of 'Brine' holds another field's label, 'Spell Resistance'/],
  ["a key's name", { range: { maxIncrements: 1 } }, /'range' of 'Brine' holds .*'maxIncrements'/],
  ["a heading", { range: "Range" }, /'range' of 'Brine' holds the name of a field/],
  ["a program's codes", { casting_time: { time: 1, kind: 3 } },
    /'casting_time' of 'Brine' holds a number without its words, '1, 3'/],
  ["a yes or no", { duration: true }, /'duration' of 'Brine' holds .*'true'/],
  ["no school", { school: null }, /'Brine' has no school/],
  ["no level", { level: null }, /'Brine' has no level/],
]) {
  test(`${fault} draws a warning in JSON too`, () => {
    assert.match(parseSpells("a.json", { ...brine, ...change }).stderr, message);
  });
}

test("a description may speak of schools, levels and casting times", () => {
  const text = "Its school, level and casting time stay.\n\n| School | Level | Range |\n|-|-|-|";
  assert.equal(parseSpells("a.json", { ...brine, text, duration: "1 hour; effect ends" }).stderr, "");
});

test("a number beside its unit, or beside the whole text, draws no warning", () => {
  const duration = { amount: 2, unit: "rounds" };
  const range = { text: "1,000 ft., or sight", miles: 1 };
  assert.equal(parseSpells("a.json", { ...brine, duration, range }).stderr, "");
});

test("a number comes before its unit, whatever the order of the keys", () => {
  const { spells } = parseSpells("a.json", { ...brine, duration: { unit: "rounds", value: 2 } });
  assert.equal(spells[0].duration, "2 rounds");
});

test("a later section of a Dataview note keeps its own lines", () => {
  const { spells, stderr } = parseSpells("brine.md", `## Brine\n**source**:: Tides\n**school**:: evocation
**level**:: witch 2\n\n### Effect\n\n**range**:: touch\n\nIt rains.\n\n## Mythic
**source**:: Floods`);
  assert.deepEqual([stderr, spells[0].source, spells[0].text],
    ["", "Tides", "It rains.\n\nMythic\n\nsource: Floods"]);
});

test("a block that restates the front matter may have a line with no label", () => {
  const { spells, stderr } = parseSpells("a.md", `---\nschool: evocation\nwitch: 2\n---\n# Brine
**School:** evocation\n_witch_ 2,\n#### Casting\n**Range:** touch\n#### Description\nIt rains.`);
  assert.deepEqual([stderr, spells[0].school, spells[0].text], ["", "evocation", "It rains."]);
});

test("a line with an unknown label goes to the description, and the block goes on", () => {
  const { spells, stderr } = parseSpells("a.md", `# Brine\n**School** evocation; **Level** witch 2
**Backlash** wet socks\n**Range** touch\n\nIt rains.`);
  assert.deepEqual([stderr, spells[0].range, spells[0].text],
    ["", "touch", "Backlash wet socks\n\nIt rains."]);
});

test("text that was Markdown or a Windows page before it was put in JSON", () => {
  const { spells } = parseSpells("a.json", { ...brine, text: "**Rain.** It&#146;s wet." });
  assert.equal(spells[0].text, "Rain. It’s wet.");
});

test("a name in a group of the front matter beats the note's title", () => {
  const note = "---\ntitle: Notes\nspell:\n  name: Brine\n  school: evo\n  level: witch 2\n---\n";
  assert.equal(parseSpells("a.md", note).spells[0].name, "Brine");
});

test("HTML of more than 10 MB is read to its end", () => {
  const site = new Site({
    "content/spells/a.json": JSON.stringify({ ...brine, text: `<p>${"rain ".repeat(2200000)}stops</p>` }),
  });
  assert.equal(site.run("query", 'text contains "rain stops"', "--count").trim(), "1");
});
