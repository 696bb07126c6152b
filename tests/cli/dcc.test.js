// DCC custom spells: each form of file, the messages, queries, tags and the actions command.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Site, attempt, newFolder, pdfText, repository, run } from "../support/site.js";

function parse(name, text) {
  const file = path.join(newFolder(), name);
  fs.writeFileSync(file, typeof text === "string" ? text : JSON.stringify(text));
  const { status, stdout, stderr } = attempt(["parse", "table", file]);
  return { status, stderr, spells: stdout ? JSON.parse(stdout) : [] };
}

/** The one spell of a file that gives no message. */
function spellOf(name, text) {
  const { stderr, spells } = parse(name, text);
  assert.equal(stderr, "");
  assert.equal(spells.length, 1);
  return spells[0];
}

const rowsOf = (rows) => rows.map(({ from, to, text }) => [from, to, text]);

const ROWS = [
  [1, 1, "Lost."],
  [2, 11, "Failure."],
  [12, null, "It burns."],
];
const MAP = { 1: "Lost.", "2-11": "Failure.", "12+": "It burns." };

const FORMS = {
  "spaces.txt": "1 Lost.\n2-11 Failure.\n12+ It burns.",
  "colons.txt": "1: Lost.\n2–11: Failure.\n12 plus: It burns.",
  "equals.txt": "1 = Lost.\n2 - 11 = Failure.\n12 or more = It burns.",
  "tabs.txt": "Check\tResult\n1\tLost.\n2-11\tFailure.\n12+\tIt burns.",
  "crlf.txt": "Spell check results\r\n\r\n1 Lost.\r\n\r\n2-11 Failure.\r\n\r\n12+ It burns.\r\n",
  "own-lines.txt": "1\nLost.\n2-11\nFailure.\n12+\nIt burns.",
  "no-break.txt": "1\u00a0Lost.\n2-11\u00a0Failure.\n12\u00a0plus\u00a0It\u00a0burns.",
  "joined.txt": "1Lost.\n2-11Failure.\n12+ It burns.",
  "bullets.md": "- 1: Lost.\n- 2-11: Failure.\n- 12+: It\n  burns.",
  "bold.md": "**1** Lost.\n\n**2-11:** Failure.\n\n**12+**: It burns.",
  "headings.md": "### 1\nLost.\n### 2-11\nFailure.\n### 12+\nIt burns.",
  "pipes.md":
    "| Roll | What |\n|:-:|---|\n| 1 | Lost. |\n| **2-11** | Failure. |\n| 12+ | It burns. |",
  "bare-pipes.md": "Roll | Result\n--- | ---\n1 | Lost.\n2-11 | Failure.\n12+ | It burns.",
  "natural.md": "## Spell Results\nNatural 1: Lost.\n2-11: Failure.\n≥12: It burns.\n\n---",
  "two-pages.md":
    "| Roll | What |\n|-|-|\n| 1 | Lost. |\n| 2-11 | Failure. |\n\n| Roll | What |\n|-|-|\n| 12+ | It burns. |",
  "front-matter.md": "---\nresults:\n  1: Lost.\n  2-11: Failure.\n  12+: It burns.\n---\n",
  "map.json": { name: "A", results: MAP },
  "flags.json": { name: "A", results: { ...MAP, 1: { text: "Lost.", lost: true } } },
  "strings.json": { name: "A", results: ["1 Lost.", "2-11: Failure.", "12+ It burns."] },
  "bounds.json": { name: "A", results: ROWS.map(([from, to, text]) => ({ from, to, text })) },
  "rolls.json": {
    name: "A",
    results: Object.entries(MAP).map(([roll, result]) => ({ roll, result })),
  },
};

for (const [name, text] of Object.entries(FORMS)) {
  test(`rows are read from ${name}`, () => {
    const spell = spellOf(name, text);
    assert.deepEqual(rowsOf(spell.results), ROWS);
    assert.equal(spell.text, "");
  });
}

const PASTED = [
  "Squall",
  "Level: 2 Range: 30' per caster level Duration: 1 turn Casting time: 1 action Save: Will vs. spell check",
  "General A squall of 12 winds. Misfire is likely, and Corruption follows. 1 HD creatures flee. Range matters.",
  "Manifestation Roll 1d4: (1) rain; (2) hail of (1) ice, (2) stones, (3) fish; (3-4) fog.",
  "Misfire Roll 1d2: (1) the caster is soaked; (2) nothing",
  "1 Lost, failure, and worse! Roll 1d6: (1) corruption; (2+) misfire.",
  "2-11 Lost. Failure. Misfire on a 2 only.",
  "12-13 Up to 14 Sailors make a DC 14 Will save. Duration is 2-11 rounds, or 14-15 with Luck.",
  "14 It lasts 15 turns. 1 HD creatures drown.",
  "15-19 Foes of 20+ HD take 1 point of damage. General panic follows.",
  "20+ It sinks 21 ships, or 30-40 boats, or 1d6 + 2 rafts. Note: all sink. 3: none do.",
];

function wrap(text, width) {
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trimEnd();
}

test("pasted text gives the same spell wherever its lines break", () => {
  const unwrapped = spellOf("a.txt", PASTED.join("\n"));
  assert.deepEqual(
    [unwrapped.name, unwrapped.level, unwrapped.range, unwrapped.casting_time, unwrapped.save],
    ["Squall", 2, "30' per caster level", "1 action", "Will vs. spell check"],
  );
  assert.equal(unwrapped.text, PASTED[2].slice("General ".length));
  assert.deepEqual(
    unwrapped.results.map((row) => row.text),
    PASTED.slice(5).map((line) => line.replace(/^\S+ /, "")),
  );
  assert.deepEqual(rowsOf(unwrapped.manifestation.table), [
    [1, 1, "Rain."],
    [2, 2, "Hail of (1) ice, (2) stones, (3) fish."],
    [3, 4, "Fog."],
  ]);

  const widths = Array.from({ length: 60 }, (_, index) => 36 + index);
  const text = widths.flatMap((width) => PASTED.map((part) => wrap(part, width))).join("\n");
  const { stderr, spells } = parse("a.txt", text);
  assert.equal(stderr, "");
  assert.deepEqual(
    spells,
    widths.map(() => unwrapped),
  );
});

test("hyphens that wrapping left are mended, and real ones stay", () => {
  const spell = spellOf("a.txt", "1-11 No.\n12+ A man-\nsized eel swims di- rectly up-\nward.");
  assert.equal(spell.results[1].text, "A man-sized eel swims directly upward.");
});

test("several labels may share a line", () => {
  const text =
    "A\nLevel: 1 Save: None General Wet. Corruption: Gills. Misfire Roll 1d2: (1) a; (2) b.";
  const spell = spellOf("a.txt", `${text}\n${FORMS["spaces.txt"]}`);
  assert.deepEqual(
    [spell.save, spell.text, spell.corruption.text, spell.misfire.die],
    ["None", "Wet.", "Gills.", "1d2"],
  );
});

test("a small table may be written down the page, before or after the casting table", () => {
  const misfire = "Misfire Roll 1d4:\n1 Smoke.\n2-3 Steam.\n4 Soot.\n";
  const rows = `${FORMS["spaces.txt"]}\n`;
  for (const text of [misfire + rows, rows + misfire]) {
    const spell = spellOf("a.txt", text);
    assert.deepEqual(rowsOf(spell.results), ROWS);
    assert.deepEqual(rowsOf(spell.misfire.table), [
      [1, 1, "Smoke."],
      [2, 3, "Steam."],
      [4, 4, "Soot."],
    ]);
  }
});

const HEADERS = {
  "an underlined name": "Squall\n======\n\n**Level:** 2  \n**Range:** Self\n\n---",
  "bold labels alone": "# Squall\n**Level** 2 **Range** Self",
  "a table with no head": "# Squall\n| Level | 2 |\n|---|---|\n| Range | Self |",
  commas: "# Squall\nLevel 2, Range: Self",
  "a table of labels": "## Squall\n\n| | |\n|---|---|\n| **Level** | 2 |\n| Range: | Self |",
};

for (const [form, header] of Object.entries(HEADERS)) {
  test(`a header may have ${form}`, () => {
    const spell = spellOf("a.md", `${header}\n\nWet.\n\n${FORMS["pipes.md"]}`);
    assert.deepEqual(
      [spell.name, spell.level, spell.range, spell.text],
      ["Squall", 2, "Self", "Wet."],
    );
  });
}

test("the headings of columns are no labels", () => {
  const stats = "| **Level** | **Range** | **Save** |\n|-|-|-|\n| 2 | Self | None |";
  const spell = spellOf(
    "a.md",
    `${stats}\n\nWet.\n\n${FORMS["pipes.md"].replace("Roll", "Range")}`,
  );
  assert.ok(!spell.range);
  assert.equal(spell.text, "Level\tRange\tSave\n2\tSelf\tNone\n\nWet.");
  assert.deepEqual(rowsOf(spell.results), ROWS);
});

test("the title of a file of spells is not the name of its first", () => {
  const spell = (name) => `## ${name}\nLevel: 1 Range: Self\n\n${FORMS["pipes.md"]}\n\n`;
  const { spells } = parse("a.md", `# My spells\n\n${spell("A")}${spell("B")}`);
  assert.deepEqual(
    spells.map(({ name }) => name),
    ["A", "B"],
  );
});

test("a small table's entries need no brackets", () => {
  for (const entries of [
    "1) smoke; 2) soot.",
    "1: smoke, 2: soot.",
    "\n\n1. Smoke\n2. Soot\n\n---",
  ]) {
    const spell = spellOf("a.md", `**Misfire:** Roll 1d2: ${entries}\n\n${FORMS["pipes.md"]}`);
    assert.deepEqual(rowsOf(spell.misfire.table), [
      [1, 1, "Smoke."],
      [2, 2, "Soot."],
    ]);
  }
});

test("a wrapped line stays in its row though it looks like a bullet or a percentile row", () => {
  const rows =
    "1-11 It fails on the die\n- 20. So it goes.\n61-80 Cod.\n12+ Roll d% for the catch.\n41-60 Eels.";
  assert.deepEqual(rowsOf(spellOf("a.txt", rows).results), [
    [1, 11, "It fails on the die - 20. So it goes. 61-80 Cod."],
    [12, null, "Roll d% for the catch. 41-60 Eels."],
  ]);
});

test("a row may have several columns", () => {
  const columns = [
    { name: "Self", text: "+1 AC." },
    { name: "Ally", text: "Heals 2 hp." },
  ];
  const files = {
    "a.md": "| Check | Self | Ally |\n|-|-|-|\n| 1-11 | No | No |\n| 12+ | +1 AC. | Heals 2 hp. |",
    "a.txt": "Check\tSelf\tAlly\n1-11\tNo\tNo\n12+\t+1 AC.\tHeals 2 hp.",
    "a.json": {
      name: "A",
      results: { "1-11": "No", "12+": { self: "+1 AC.", ally: "Heals 2 hp." } },
    },
  };
  for (const [name, text] of Object.entries(files)) {
    const row = spellOf(name, text).results[1];
    assert.deepEqual(row.columns, columns, name);
    assert.equal(row.actions.length, 2);
  }
});

test("the spell's actions are the check, one save, and the rest without repeats", () => {
  const rows = "1-11 A Fort save or 1d6 damage.\n12+ A Fort save, or 1d6 damage and fall prone.";
  const rest = [
    { type: "damage", dice: "1d6" },
    { type: "effect", label: "Prone" },
  ];
  const saves = { Will: "willpower", "See below": "fortitude" };

  for (const [field, save] of Object.entries(saves)) {
    const spell = spellOf("a.md", `---\nsave: ${field}\n---\n${rows}`);
    assert.deepEqual(spell.actions, [{ type: "check" }, { type: "save", save }, ...rest]);
    assert.deepEqual(spell.results[1].actions, [{ type: "save", save: "fortitude" }, ...rest]);
  }
});

test("an author can silence or replace a row's actions", () => {
  const files = {
    "a.txt": "1-11 1d6 damage. {actions: none}\n12+ 1d6 damage. {actions: AC: 2; prone}",
    "a.md":
      "|Check|Result|Actions|\n|-|-|-|\n|1-11|1d6 damage.|none|\n|12+|1d6 damage.|AC: 2; prone|",
    "a.json": {
      name: "A",
      results: {
        "1-11": { text: "1d6 damage.", actions: "none" },
        "12+": { text: "1d6 damage.", actions: ["AC: 2", "prone"] },
      },
    },
  };
  for (const [name, text] of Object.entries(files)) {
    const rows = spellOf(name, text).results;
    assert.deepEqual(
      rows.map((row) => [row.text, ...row.actions.map((action) => action.label)]),
      [["1d6 damage."], ["1d6 damage.", "AC: 2", "Prone"]],
    );
  }
});

const MISTAKES = [
  ["a.txt", "A\n\n1-11 No.\n12-13 Yes.\n16+ More.", /a\.txt:5:.*warning: .*gap.* 14–15/],
  [
    "a.md",
    "---\nname: A\n---\n- 1-12 No.\n- 12+ Yes.",
    /a\.md:5:.*warning: .*12\+ overlaps .*1–12/,
  ],
  ["a.txt", "1-11 No.\n12-13 A.\n12-13 B.\n14+ C.", /a\.txt:3:.*overlaps/],
  ["a.txt", "1-11 No.\n19-12 A.\n20+ B.", /a\.txt:2:.*runs backwards/],
  ["a.txt", "1-11 No.\n12+", /a\.txt:2:.*has no text/],
  ["a.txt", "1-11 No.\n12+ Yes. {actions: wobbly}", /a\.txt:2:.*'wobbly' is not an action/],
  ["a.txt", "A\nLevel: high\n1-11 No.\n12+ Yes.", /a\.txt:2:.*'high' is not a level/],
  ["a.txt", "A\nMisfire Roll 1d2:\n1: Ash.\n2: Soot.", /error: 'A' has no casting table/],
  ["a.md", "- 12: Yes.\n".repeat(1001), /a\.md:1001:.*limit of 1000 rows/],
  ["a.md", `| 12+ |${"a|".repeat(70)}`, /limit of 64 columns/],
  ["a.md", "# A\n1-11 No.\n12+ Yes.\n# B\n1-11 No.\n12+ Yes.", /second casting table/],
  ["a.md", "|Roll|What|\n|-|-|\n|low|No.|\n|12+|Yes.|", /a\.md:3:.*cannot tell which rolls/],
  ["a.md", "|Roll|What|\n|-|-|\n|1-11|No.|\n|high|Yes.|", /a\.md:4:.*cannot tell which rolls/],
  ["a.json", { name: "A", results: { ...MAP, high: "Yes." } }, /warning: cannot tell which rolls/],
];

for (const [name, text, message] of MISTAKES) {
  test(`a mistake gets the message ${message}`, () => {
    assert.match(parse(name, text).stderr, message);
  });
}

test("rows that are typed out of order are put in order", () => {
  assert.deepEqual(rowsOf(spellOf("a.txt", "1 Lost.\n12+ It burns.\n2-11 Failure.").results), ROWS);
});

test("a secret file keeps every spell in it secret", () => {
  const spell = (name) => `# ${name}\nLevel: 1 Range: Self\n\n${FORMS["bullets.md"]}\n\n`;
  const { spells } = parse("a.md", `---\nsecret: true\n---\n${spell("A")}${spell("B")}`);
  assert.deepEqual(
    spells.map(({ name, secret }) => [name, secret]),
    [
      ["A", true],
      ["B", true],
    ],
  );
});

const site = new Site({
  "content/tables/gale.md": `---
name: Gale
level: 2
save: Reflex
misfire: "Roll 1d2: (1) a breeze; (2) a sneeze."
---
- 1-11 Failure.
- 12-13 It takes **1d6** cold damage <script>and</script> is knocked prone.
- 14+ As result 12-13, with -2 to attacks for 1 round.
`,
  "content/tables/balm.txt": "Balm\nLevel: 1 Range: Touch\n1-11 Failure.\n12+ It heals 1d4 hp.",
  "content/tables/house.md": "---\namends: Balm\nrange: 10'\n---\n",
});

const QUERIES = {
  "kind is table": "Balm\nGale\n",
  "level = 2": "Gale\n",
  "has heal action": "Balm\n",
  "does not have heal action": "Gale\n",
  "inflicts prone": "Gale\n",
  "deals cold damage": "Gale\n",
  "modifies attacks": "Gale\n",
  "allows ref save": "Gale\n",
  "has misfire table": "Gale\n",
  'action contains "1d4"': "Balm\n",
  'range contains "10"': "Balm\n",
};

for (const [query, names] of Object.entries(QUERIES)) {
  test(`the query ${query}`, () => assert.equal(site.run("query", query), names));
}

test("formatter tags print the actions and the tables", () => {
  const format = (query, template) => site.run("format", query, "--template", template);
  assert.equal(
    format("level = 2", "[level]: [actions]"),
    "2: Spell check, Reflex save, 1d6 cold damage, Prone, ATK: -2 for 1 round\n",
  );
  assert.equal(
    format("level = 1", "[results]"),
    "Check\tResult\n1–11\tFailure.\n12+\tIt heals 1d4 hp.\n",
  );
  assert.equal(format("level = 2", "[misfire]"), "Roll 1d2: (1) A breeze. (2) A sneeze.\n");
});

test("the page marks an action's words across markup, and the PDF holds the table", () => {
  site.run("build");
  const page = site.read("out/tables/gale.html");
  assert.match(
    page,
    /<mark class="mark-damage">1d6<\/mark><\/\w+><mark class="mark-damage"> cold damage</,
  );
  assert.match(page, /<a href="[^"]*gale\.html#result-12">As result 12–13<\/a>/);
  assert.doesNotMatch(page, /<script>and/);
  assert.match(
    pdfText(site.path("out/tables/balm.pdf")),
    /Check\s+Result[^]*12\+\s+It heals 1d4 hp/,
  );
});

test("the actions command answers a text, or each line of its input", () => {
  assert.deepEqual(JSON.parse(run(["actions", "A DC 12 Fort\nsave."])), [
    { type: "save", save: "fortitude", dc: 12 },
  ]);
  assert.equal(
    run(["actions"], { input: "Gains 2 temporary hp.\r\n\r\nIt is dazed for a turn." }),
    '[{"type":"heal","dice":"2","temporary":true}]\n[]\n' +
      '[{"type":"effect","label":"Dazed","duration":"1 turns"}]\n',
  );
  assert.equal(attempt(["actions"], { input: Buffer.from([0xff]) }).status, 1);
});

test("each phrase in the manual gives the actions beside it", () => {
  const manual = fs.readFileSync(path.join(repository, "docs/dcc.md"), "utf8");
  const table = manual.split("| Write | Action |\n|---|---|\n")[1].split("\n\n")[0];
  const examples = table.split("\n").map((line) => line.split("|").slice(1, 3));
  const rowsFrom = (text) => examples.map((example, index) => `- ${index + 11}: ${text(example)}`);
  const actionsOf = (rows) => spellOf("a.txt", rows.join("\n")).results.map((row) => row.actions);

  const found = actionsOf(rowsFrom(([phrase]) => phrase));
  assert.ok(found.length > 10 && found.every((actions) => actions.length));
  assert.deepEqual(found, actionsOf(rowsFrom(([, actions]) => `Text. {actions: ${actions}}`)));
});

test("a side table in JSON may be a list of faces, or refer to a second table", () => {
  const { manifestation, misfire } = spellOf("a.json", {
    name: "Tide",
    level: 1,
    manifestation: ["Spray.", "Foam."],
    misfire: { die: "1d2", table: { 1: "Damp.", 2: "Dyed." }, dye_colour: { 1: "red", 2: "blue" } },
    results: { 1: "Lost.", "2+": "It works." },
  });
  assert.match(JSON.stringify(manifestation), /1d2.*Spray.*Foam/);
  assert.match(JSON.stringify(misfire), /Dye colour: \(1\) red; \(2\) blue\./);
});

test("a header needs no colons", () => {
  for (const gap of ["    ", " "]) {
    const header = ["Level 1st", "Range 30'", "Save Will"].map((line) => line.replace(" ", gap));
    const spell = spellOf("a.txt", `Spell Name   Sleet\n${header.join("\n")}\n1-11 Lost.\n12+ Ice.`);
    assert.deepEqual([spell.name, spell.level, spell.range, spell.save], ["Sleet", 1, "30'", "Will"]);
  }
});

test("a remark on the level is kept", () => {
  const subtitle = (level) => spellOf("a.json", { name: "Sleet", level, results: MAP }).subtitle;
  assert.equal(subtitle("2 (Old Tallow)"), "Level 2 DCC spell (Old Tallow)");
  assert.equal(subtitle("2nd level, Old Tallow"), "Level 2 DCC spell (Old Tallow)");
  assert.equal(subtitle("2nd level"), "Level 2 DCC spell");
});

test("a range may start below zero", () => {
  const results = { "-99-1": "Lost.", "2-11": "Failure.", "12+": "It burns." };
  assert.deepEqual(rowsOf(spellOf("a.json", { name: "Sleet", results }).results), ROWS);
  const text = "Sleet\n-5-1 Lost.\n2-11 Failure.\n12+ It burns.";
  assert.deepEqual(rowsOf(spellOf("a.txt", text).results), ROWS);
});

test("a table may have 1,000 rows, and a longer one is refused", () => {
  const table = (length) => `Sleet\n${Array.from({ length }, (_, i) => `${i + 1} Ice.\n`).join("")}`;
  assert.equal(spellOf("a.txt", table(1000)).results.length, 1000);
  for (const length of [1001, 12000]) {
    assert.match(parse("a.txt", table(length)).stderr, /a.txt:1002.*past the limit of 1000 rows/);
  }
});

test("a DC that grows with the caster is a formula", () => {
  const spell = spellOf("a.txt", "Sleet\n1-11 Lost.\n12+ It makes a DC 10 + CL Will save.");
  assert.deepEqual(spell.actions[1], { type: "save", save: "willpower", dc_formula: "10+CL" });
});

test("a value that holds a label, or a text that holds a spell, gets a warning", () => {
  const stderrOf = (fields) => parse("a.json", { name: "Sleet", results: MAP, ...fields }).stderr;
  assert.match(stderrOf({ range: "30' Duration: 1 turn" }), /'range' holds 'Duration:'/);
  assert.match(stderrOf({ general: "Ice. Hail Level: 2 Range: 10'" }), /seems to hold another spell/);
  assert.equal(stderrOf({ general: "Its range grows with each level." }), "");
});
