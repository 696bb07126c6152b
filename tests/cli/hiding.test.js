// What each way of writing a comment, a secret passage, a secret field or a flag hides. Hidden
// words start with "zq", and words that must stay start with "ok".
import assert from "node:assert/strict";
import test from "node:test";
import { PICTURE } from "../support/picture.js";
import { Site, pdfText, spell, tree } from "../support/site.js";

const GRID = `WS BS S T Ag Int Per WP Fel
42 20 54 41 22 12 33 38 10
Movement: 2/4/6/12 Wounds: 16
`;
const TABLE = `Level: 1 Range: 30' Duration: 1 turn Casting time: 1 action Save: Will
1-11 Lost.
12+ Moths gather.
`;
const entry = (name, text) => `## ${name}\n**School** evocation; **Level** wizard 1\n\n${text}\n`;
const json = (more) =>
  JSON.stringify({ name: "Oka", school: "evocation", level: "wizard 1", ...more });

const COMMENTS = [
  "oka %%zqa%% okb <!-- zqb --> okc",
  "oka\n\n%%\nzqa\n\n# zqb\n%%\n\nokb",
  "oka %%zqa%%%%zqb%% okb %%% zqc %%% okc",
  "| oka | okb |\n|--|--|\n%% | zqa | zqb | %%\n| okc | okd |",
  "`%%oka%%` \\%% okb <code>%%okc</code>\n\n```\n%% okd\n> [!secret] oke\n::: secret\n```\nokf",
  "> ~~~\n> %% oka\n> ~~~\n\nokb %%zqa%%",
  "It`s oka\n%%zqa%%\nand it`s okb",
  "```ad-note\noka %%zqa%%\n```\n%%zqb%%\n```ad-tip\nokb\n```",
  "```\noka %%zqa%%",
];

const PASSAGES = [
  "oka\n> [!secret]\n> zqa\n>\n> zqb\n\nokb",
  "oka\r\n\r\n>[!GM]+ zqa\r\n>zqb\r\n\r\nokb",
  "> [!secret|wide]- zqa\n> > [!note]\n> > zqb\n> zqc\n# oka",
  "> [!note] oka\n> okb\n> > [!secret]\n> > zqa\n>\n> okc",
  "- oka\n  > [!secret]\n  > zqa\n- okb\n\t- > [!gm] zqb\n\t  > zqc\n- okc",
  "> [!secret]\n> zqa\n%% a comment %%\n> zqb\n\noka",
  "oka\n:::SECRET zqa\nzqb\n::: note\nzqc\n:::\n```\n:::\n```\nzqd\n:::\nokb",
  "oka\n\n:::: {.secret}\nzqa\n::::\n\n> ::: gm\n> zqb\n> :::\n> okb",
  "oka <span class='red Secret'>zqa <span>zqb</span> zqc</span> okb",
  '<div\n  title="a > b" class=gm-only>\n\nzqa\n\n<div>zqb</div>\n\n`</div>` zqc\n</div>\n\noka',
  '<table><tr><td>oka</td></tr><tr class="secret"><td>zqa</td></tr></table>',
  "| oka %%a%% | GM Notes | Hidden |\n|--|--|--|\n| okb | zqa [[A|zqb]] | no |\n| zqc | zqd | yes |\n| okc | | |",
  "| oka | okb |\n|--|--|\n| okc | Secret okdoors: okd |\n| GM: oke | [[Oka|Secret: okf]] |",
  "- gm_notes:: zqa\n  - zqb\n- oka",
  "oka [gm_notes:: zqa [[Oka]] zqb] okb\n\nDM Notes:: zqc\nokc",
  "*Secret* okdoors and <secret okb>. A [secret](https://example.org/) okc.\n\n## Secrets okd",
  "# Secrets\n\noka (a secret: okb) and [Secret: okc](https://example.org/).\n\n#secretary okd",
  "> [!note] Secret okdoors\n> oka",
  `${"[GM] oka\n".repeat(300)}[b]okb[/b]`,
  "## The GM\noka\n\nGM: okb\n\n## Master's notes\nokc\n\n## Gifts for the GM\nokd",
  "A door (secret)\n\noka [secret] okb [GM] okc [[Secret: A|okd]]\n\n<h1>Secrets</h1> oke",
  "<details><summary>The cellar</summary>oka</details>\n\n# Doors (secret)\n\nokb",
  "Secrets\n=======\n\noka\n\n**Secrets okb**\n\nokc\n\nSecrets\n\nokd",
  "{{note\noka {{secretary okb}} {secret} okc\n}}\n\n`{{secret okd}}` {{title}} oke",
];

/** Each gives a warning too. */
const MISTAKES = [
  "oka %% zqa\n\nzqb",
  "%%zqa%% oka\n\n%% zqb\n\n%%zqc%% zqd",
  "oka <!-- zqa\n\nzqb",
  "oka\n\n> [!secret]\n> zqa\nzqb\n- zqc\n\nokb",
  "> [!secret]\n\nzqa\n\noka",
  "> oka\n> [!secret]\n> zqa\n\nokb",
  "> [!secrets]\n> zqa\n\n> [!DM]\n> zqb\n\n> [! secret] zqc\n\n> ![secret]\n> zqd\n\noka",
  "oka\n\n[!secret]\nzqa\n\nzqb",
  "oka > [!secret] zqa\n\nzqb",
  "oka\n\n::: secret\nzqa\n\nzqb",
  "oka ::: secret zqa ::: okb",
  "oka ::: secret\nzqa\n:::",
  "oka\n\n```ad-secret\nzqa\n```\n\nokb",
  'oka <span class="secret">zqa\n\nzqb',
  "oka <secret>zqa</secret> <i class=“dm-only”>zqb</i> okb",
  "oka\n\n**GM Notes:** zqa\nzqb\n\nokb\n\nSecret: zqc",
  "oka\n\nGM NOTES\n---\n\nzqa\n\nzqb\n\n## okb",
  "| oka | Secret |\n|--|--|\n| okb | zqa |",
  "| oka | Secret: |\n|--|--|\n| okb | zqa |",
  "| oka | Secret: zqa | The zqb (GM only) |\n|--|--|--|\n| okb | zqc | zqd |",
  "| Secret: zqa | For the GM | zqb |\n|--|--|--|\n| zqc | zqd | zqe |\n\noka",
  "| oka | okb | okc |\n|--|--|--|\n| okd | **DM only:** zqa | oke |\n| okf | okg | GM notes: zqb |",
  "oka | okb | okc\n--|--|--\nzqa | zqb (GM only) | zqc\nokd | oke | okf",
  "| oka | okb | okc |\n|--|--|--|\n| zqa | Secret: | zqb |\n| okd | oke | okf |",
  "| oka | okb |\n|--|--|\n| zqa | *GM only* |\n| okc | Secret |\n| okd | The GM |",
  "| oka | okb |\n|--|--|\n| zqa (GM only) | zqb |\n| zqc | zqd (DM only). |\n| okc | okd |",
  "| oka | okb |\n|--|--|\n| okc | okd |\n| **Zqa (GM only)** | |\n| zqb | zqc |\n\noke",
  "| oka | GM notes |\n|--|--|\n| zqa | zqb (GM only) |\n| okb | Secret: zqc |",
  "<table><tr><td>oka</td><td><b>GM only:</b> zqa</td></tr></table>",
  "oka\n\n## GM notes\nzqa\n### zqb\n## okb",
  "oka\n\n## Secrets\nzqa\n\n## okb\n\n### Secret 🔒\nzqb\n# DM only\nzqc",
  "oka\n\n**Secrets**\n\n- zqa\n- zqb\n\nokb\n\nSecrets\n-------\n\nzqc\n\nzqd\n\n## okc",
  "oka\n\n{{note,Secret,color:red\nzqa {{b zqb}}\n\n`}}` zqc\n}}\n\nokb {{gm zqd {{b zqe}}}} okc",
  "> oka\r\n> {{dm-only\r\n> zqa\r\n> }}\r\n> okb",
  "oka {{secret zqa\n\nzqb}} okb",
  "oka\n\n{{secret\nzqa {{b zqb}}\n\nzqc",
  "oka {{secret}} zqa {{/secret}}",
  "oka\n\n{{< secret >}}\nzqa\n{{< /secret >}}",
  "oka\n\n## For the GM\nzqa\n## okb\n## DM’s eyes only\nzqb\n## Game Master notes\nzqc\n## okc",
  "oka\n\n## The zqa under the inn, and all who hide there (GM only)\nzqb\n## Zqc (secret)\nzqd\n## okb",
  "> [!note] The zqa (DM only)\n> zqb\n\noka\n\n- okb\n- zqc *(GM only)*\n  - zqd\n- okc",
  "oka\n\n<details>\n<summary>GM only</summary>\n\nzqa\n\n</details>\n\nokb",
  "<p><b>GM only:</b> zqa</p><p>oka</p><h2>Secrets</h2><p>zqb</p>",
  "oka [GM only: zqa] okb [Secret: zqb [[zqc]]].",
  "oka [secret]zqa [secret]zqb[/secret] zqc[/SECRET] okb\n\n[gm]\nzqd\n\nzqe\n[/gm]\n\nokc",
  "| oka | Notes (GM only) | DM only |\n|--|--|--|\n| okb | zqa | zqb |\n| zqc | | yes |\n| okc | | no |",
  "oka\n\n{{secret-box\nzqa\n\nzqb\n}}\n\nokb {{note,gm-info zqc}}\n\n{{.secret\nzqd\n}}",
  "oka\n\n**For the DM:** zqa\n\nfor_the_gm:: zqb\n\nokb",
  "<ul><li>zqa (GM only)</li><li>oka</li></ul><h2>Room 3: <em>zqb (GM only)</em></h2><p>zqc</p>",
  "<details><summary><b>The zqa under the inn, and all that is in it (GM only)</b></summary>zqb</details> oka",
  "<p>oka</p><p><b>The zqa (DM only)</b></p><p>zqb</p>",
  "> [!note] The zqa under the inn, and all that the smugglers keep in it (GM only)\n> zqb\n\noka",
  "- oka\n- zqa (GM only)\n\n  zqb\n\n\n  - zqc\n\n- okb\n\n  okc",
  "1. **GM notes:** zqa\n\n   zqb\nzqc\n\n\tzqd\n\noka",
  'oka\n\n!!! note "GM only"\n\n    zqa\n\n    zqb\n\nokb',
  "> - zqa (GM only)\n>\n>   zqb\n> - oka",
  "oka\n\n**GM only**\n\nzqa\n\nokb\n\nDM only: zqb\n\nokc",
  "oka (DM only: zqa (zqb)) okb (Secret: zqc) okc (GM note: zqd).",
  "> [!note] Secret\n> zqa\n\n> [!warning]- GM only\n> zqb\n\n> [!info] DM notes\n> zqc\n\noka",
  "> [!note] 🔒 GM only\n> zqa\n\noka",
  "> [!secret]\n> zqa <span class=secret>\n\nzqb</span>\n\n> [!gm]\n> zqc\nzqd\n\noka",
];

const RECORDS = {
  "a flag": { "pages/a.md": "---\nDG-Publish: No\n---\nzqa", "pages/b.md": "---\npublished: 2019\n---\noka" },
  "a flag that overrules another": { "pages/a.md": "---\nsecret: no\ndraft: yes\n---\nzqa" },
  "a tag": {
    "pages/a.md": "---\ntags: [town, Secret]\n---\nzqa",
    "pages/b.md": "---\ntags: #town #gm-only\n---\nzqb",
    "pages/c.md": "---\ntags: secret door, gm\n---\noka",
  },
  "a tag in a house rule": {
    "spells/a.md": spell("Zqa"),
    "spells/b.md": "---\namends: Zqa\ntags: secret\n---\n",
  },
  "a Dataview flag": { "pages/a.md": "zqa (private:: true)", "pages/b.md": "zqb\n%% secret:: true %%" },
  "a page that is all passage": { "pages/zqa.md": "> [!secret]\n> zqb" },
  "Dataview lines in a passage": {
    "spells/Oka.md": "school:: evocation\nlevel:: wizard 1\n\n> [!gm]\n> range:: zqa\n> zqb\n\nokb",
  },
  "one spell among many": {
    "spells/a.md": `${entry("Oka", "okb\n\n> [!gm] zqa")}\n::: secret\n${entry("Zqb", "zqc")}:::\n\n${entry("Okc", "okd")}`,
  },
  "a flag for many spells": { "spells/a.md": `---\ndraft: true\n---\n${entry("Zqa", "zqb")}${entry("Zqc", "zqd")}` },
  "words in a stat line": {
    "spells/a.md": spell("Oka <span class=secret>zqa</span>", { range: "okb <i class=gm>zqb</i>" }),
  },
  "a sheet": {
    "spells/a.csv": `name,school,level,GM's Notes,Hidden,description,description_formatted
Oka,evocation,wizard 1,zqa,,"okb zqb and a good deal more besides, so that it is longest",\
"<p>okb</p><p class=""secret"">zqb</p>"
Zqc,evocation,wizard 1,,x,zqd,
<b>Okc</b>,evocation,wizard 1,,,"okd
::: secret
zqe
:::",
`,
  },
  "columns for the game master": {
    "spells/a.csv": `name,school,level,GM only,Twist (DM only),for_the_gm
Oka,evocation,wizard 1,zqa,zqb,zqc\nOkb,evocation,wizard 1,no,,`,
  },
  "nested fields": { "spells/a.json": json({ lore: { age: "old", gmNotes: ["zqa"] }, text: ["okc", "<p class=secret>zqb</p>"] }) },
  "a wrapper": { "spells/a.json": `{"gm only": [${json({ name: "Zqa" })}], "spells": [${json()}]}` },
  XML: {
    "spells/a.xml": `<spells><spell name="Oka" school="evocation" level="wizard 1"><dm-notes>zqa</dm-notes>
<description><p>okb</p><p class="secret">zqb</p></description></spell></spells>`,
  },
  "XML attributes": {
    "spells/a.xml": `<spell name="Oka" school="evocation" level="wizard 1"><text class="secret">zqa</text></spell>`,
  },
  "notes that look like a spell's fields": {
    "spells/a.json": json({ gm_notes: { saving_throw: "zqa", casting_time: "zqb", text: "zqc" } }),
  },
  "a name copied from a web page": {
    "spells/a.csv": "name,school,level\n<a href=a.html>Oka &amp; <i class=gm>zqa</i> Okb</a>&nbsp;,evocation,wizard 1",
  },
  "an NPC": { "npcs/a.txt": `Oka Profile\n${GRID}Gear: okb <span class=secret>zqa</span>\n\n::: secret\nzqb\n:::` },
  "an NPC in a passage": { "npcs/a.md": `---\ntags: a\n---\n::: secret\nZqa Profile\n${GRID}:::` },
  "a table": { "tables/a.txt": `Oka\n${TABLE}> [!gm] zqa`, "tables/b.txt": `---\nprivate: yes\n---\nZqb\n${TABLE}` },
  "house rules": {
    "spells/a.md": spell("Oka"),
    "spells/b.md": "---\namends: Oka\ngm_notes: zqa\n---\nokb\n\n> [!gm] zqb",
    "spells/c.md": "---\namends: Oka\ndraft: true\nrange: zqc\n---\n",
  },
};

const MISTAKEN_RECORDS = {
  "a flag under the text": { "npcs/a.txt": `Zqa Profile\n${GRID}\n**Secret:** Yes` },
  "a flag beside other stats": { "npcs/a.txt": `Zqa Profile\n${GRID.trim()} Secret: yes` },
  "a flag above a sheet's header": { "spells/a.csv": "secret: true,,\nname,school,level\nZqa,evocation,wizard 1" },
  "braces in a cell": { "spells/a.csv": "name,school,level,description\nOka,evocation,wizard 1,okb {{secret zqa}}" },
  "a mark after a name": { "spells/a.md": spell("Zqa (GM only)"), "pages/a.md": "---\ntitle: Zqb (DM only)\n---\nzqc" },
  "a flag that might be words": {
    "pages/a.md": "---\ngm_only: [yes]\n---\nzqa",
    "pages/b.md": "---\ngm_only: yes %%for now%%\n---\nzqb",
  },
  "a mark on a line of prose": { "pages/a.md": "zqa\n\n- Zqb is a\n  vampire (GM only)\n- zqc" },
  "a mark after a pasted name": {
    "spells/a.md": "Zqa (GM only)\nSchool evocation; Level wizard 1\nRange touch\n\nzqb\n\nzqc",
    "npcs/a.txt": `Zqd (GM only)\n${GRID}\nTalents: zqe`,
  },
  "a flag in a field for the game master": { "spells/a.json": json({ name: "Zqa", gm_info: { secret: true } }) },
  "a mark in a text within a field": { "spells/a.json": json({ lore: { text: "zqa\nzqb (GM only)" } }) },
  "a mark on a block of another type": { "pages/a.md": "::: note Zqa (GM only)\nzqb\n:::" },
  "a label in HTML": { "spells/a.json": json({ text: "<p><b>GM notes:</b> zqa</p><p>okb</p>" }) },
  "front matter under a title": { "pages/a.md": "# Zqa\n\n---\ndraft: true\n---\nzqb" },
  "a tag in the text": { "pages/a.md": "#secret\n\nzqa", "pages/b.md": "zqb\n\n#town #dm-only" },
  "a field that says who may see it": {
    "pages/a.md": "---\nvisibility: GM\n---\nzqa",
    "pages/b.md": "---\naudience: private\n---\nzqb",
    "pages/c.md": "---\nvisibility: poor\n---\noka",
  },
  "a flag with words": { "pages/a.md": "---\nis secret: until spring\n---\nzqa" },
  "a flag inside a field": { "spells/a.json": json({ name: "Zqa", options: { secret: true } }) },
  "a flag deep inside a field": { "spells/a.json": json({ name: "Zqa", lore: { old: { gmOnly: true } } }) },
  "a passage across paragraphs": { "spells/a.json": json({ text: ["okb", "::: secret", "zqa", ":::"] }) },
};

const wordsOf = (text, start) => new Set(text.toLowerCase().match(new RegExp(`\\b${start}[a-z]+`, "g")));

function build(site, ...flags) {
  const { status, stderr } = site.attempt("build", "--only", "html,index", ...flags);
  assert.equal(status, 0, stderr);
  const files = Object.entries(tree(site.path(flags.length ? "gm" : "out")));
  const shown = files.filter(([name]) => !/\.(png|pdf|ttf|otf|woff2?)$/.test(name));
  return { stderr, text: shown.flat().join("\n").toLowerCase() };
}

function check(files, { warns = false, isComment = false } = {}) {
  const site = new Site();
  Object.entries(files).forEach(([name, text]) => site.write(`content/${name}`, text));
  const source = Object.values(files).join("\n");
  const missing = (start, text) =>
    [...wordsOf(source, start)].filter((word) => !text.includes(word));

  const players = build(site);
  assert.deepEqual([...wordsOf(players.text, "zq")], [], source);
  assert.deepEqual(missing("ok", players.text), [], source);
  assert.equal(/warning: .*hidden/.test(players.stderr), warns, source + players.stderr);

  const master = build(site, "--secrets", "--out", site.path("gm"));
  assert.doesNotMatch(master.text, /[\ufdd0-\ufdd2]/, source);
  if (isComment) {
    assert.deepEqual([...wordsOf(master.text, "zq")], [], source);
  } else {
    assert.deepEqual(missing("zq", master.text), [], source);
  }
}

const page = (text) => ({ "pages/a.md": text });

test("neither edition has a comment", () => {
  COMMENTS.forEach((text) => check(page(text), { isComment: true }));
  check({ "npcs/a.txt": `Oka %%zqa%% Profile\n${GRID}`, "pages/zqb.md": "%%zqc%%" }, { isComment: true });
});

test("only the game master's edition has a passage", () => {
  PASSAGES.forEach((text) => check(page(text)));
});

test("a marker that is misplaced or unclosed hides what it may mean, with a warning", () => {
  MISTAKES.forEach((text) => check(page(text), { warns: true, isComment: /%%|<!--/.test(text) }));
  Object.values(MISTAKEN_RECORDS).forEach((files) => check(files, { warns: true }));
});

for (const [title, files] of Object.entries(RECORDS)) {
  test(`hiding works for ${title}`, () => check(files));
}

test("a (GM only) counts with a comment after it", () => {
  const site = new Site({
    "content/pages/a.md": "zqa\n\nZqb is a spy (GM only) %%ask first%%\n\nzqc",
    "content/spells/a.json": json({ name: "Zqd", text: "zqe (DM only) %%for now%%" }),
  });
  const { text, stderr } = build(site);
  assert.deepEqual([...wordsOf(text, "zq")], []);
  assert.match(stderr, /a\.md:3:.*all that its file holds is hidden/);
});

test("a message after a hidden part has the right line", () => {
  const text = "%%\none\n%%\nA %%two\nthree%% b.\n\n> [!gm]\n> four\n\n::: secret\nfive\n:::\n\n[[Nowhere]]";
  const site = new Site({ "content/pages/a.md": text });
  assert.match(site.attempt("check").stderr, /a\.md:14:/);
  assert.match(site.attempt("check", "--secrets").stderr, /a\.md:14:/);
});

test("the game master's edition marks passages where they stood, and fields under the text", () => {
  const body = "One <span class=secret>*two*</span> three.\n\n> [!gm] Four\n> Five.\n\nSix.";
  const site = new Site({ "content/spells/a.md": spell("Ash", { gm_notes: "Seven." }, body) });
  site.run("build", "--secrets", "--out", site.path("gm"));

  assert.match(site.read("gm/spells/ash.html"), /mark-secret">two.*block-secret.*Five.*Six.*block-secret/s);
  assert.match(
    pdfText(site.path("gm/spells/ash.pdf")).replaceAll(/\s+/g, " "),
    /One \[Secret: ?two ?\] three\. Secret: Four Five\. Six\. Secret: GM notes Seven\./i,
  );
});

test("the game master's edition marks a hidden list item as a block of its own", () => {
  const site = new Site({ "content/pages/a.md": "- One\n- Two (GM only)\n- Three\n  - gm_notes:: Four" });
  site.attempt("build", "--secrets", "--out", site.path("gm"));

  const html = site.read("gm/pages/a.html");
  assert.match(html, /<li>One<\/li>.*block-secret.*<li>Two.*Three.*block-secret.*Four/s);
  assert.doesNotMatch(html, /mark-secret/);
});

test("the game master's edition keeps a marked row in its table", () => {
  const site = new Site({ "content/pages/a.md": "| A | B |\n|--|--|\n| One (GM only) | Two |\n| Three | Four |" });
  site.attempt("build", "--secrets", "--out", site.path("gm"));
  assert.match(site.read("gm/pages/a.html"), /<table.*mark-secret.*One.*Two.*<tr.*Three.*<\/table>/s);
});

test("the game master's edition marks a secret passage's footnote, and a secret page in a book", () => {
  const site = new Site({
    "site.conf": "[query all]\noutputs = book\nbefore = Plot\n",
    "content/spells/a.md": spell("Ash", {}, "One.[^a]\n\n> [!gm] Two.[^b]\n\n[^a]: Oka.\n[^b]: Zqa."),
    "content/pages/Plot.md": "---\nsecret: true\n---\nZqb.",
  });
  assert.deepEqual([...wordsOf(build(site).text, "zq")], []);

  site.run("build", "--secrets", "--out", site.path("gm"));
  assert.match(site.read("gm/spells/ash.html"), /Oka\.<\/li><li><div class="block-secret">.*Zqa/);
  assert.match(pdfText(site.path("gm/books/all.pdf")), /Secret\s+Zqb/);
});

test("query sees everything, and cards prints secrets only when asked", () => {
  const site = new Site({
    "content/spells/a.md": spell("Ash", { secret: true, gm_notes: "Zqa" }, "Oka.\n\n> [!gm] Zqb"),
  });
  assert.match(site.run("query", 'text contains "zqb" & field "gm_notes" contains "zqa"'), /Ash/);

  const deck = (...flags) => {
    site.run("cards", "#sl_all#", "-o", site.path("deck.pdf"), ...flags);
    return pdfText(site.path("deck.pdf"));
  };
  assert.match(deck(), /^(?!.*zq).*Oka/is);
  assert.match(deck("--secrets"), /Zqb.*Zqa/is);
});

test("site.conf hides folders and fields, and refuses a path that hides nothing", () => {
  const site = new Site({
    "site.conf": `[site]\nsecret_fields = twist, Source
[files pages/gm]\nsecret = yes\n[files pages/gm/open.md]\nsecret = no
[files volumes]\nsecret = yes\n`,
    "content/pages/gm/a.md": "---\nsecret: false\n---\nzqa",
    "content/pages/gm/open.md": "oka\n\ntwist:: zqb",
    "content/spells/a.md": `${entry("Okb", "")}`.replace("\n\n", "\n**Source** zqc\n\nokc"),
    "content/volumes/a.xml": '<volume version="1" name="Zqd" class="wizard"><level n="1"><slot method="any"/></level></volume>',
  });
  assert.deepEqual([...wordsOf(build(site).text, "zq")], []);
  assert.ok(site.has("out/pages/open.html"));

  site.write("site.conf", "[files page/gm]\nsecret = yes\n");
  const { status, stderr } = site.attempt("build");
  assert.equal(status, 1);
  assert.match(stderr, /site.conf:2.*nothing is hidden by this/);
});

test("a file or folder that is named for the game master is hidden until site.conf answers", () => {
  const site = new Site({
    "site.conf": "[files pages]\nsecret = no\n",
    "content/pages/DM’s Notes/a.md": "zqa",
    "content/pages/DM’s Notes/deep/b.md": "zqb",
    "content/pages/Zqc (GM only).md": "zqd",
    "content/pages/GM notes 2.md": "zqf",
    "content/pages/The GM.md": "oka ![[lair.png]]",
    "content/gm-only/lair.png": PICTURE,
  });
  const { text, stderr } = build(site);
  assert.deepEqual([...wordsOf(text, "zq")], []);
  assert.match(text, /oka/);
  assert.ok(!site.has("out/images"));
  assert.equal(stderr.match(/looks secret/g).length, 4);
  assert.match(stderr, /under \[files pages\/DM’s Notes\] in site.conf/);

  site.write(
    "site.conf",
    "[files pages/DM’s Notes]\nsecret = no\n[files pages/Zqc (GM only).md]\nsecret = yes\n" +
      "[files gm-only]\nsecret = yes\n[files pages/GM notes 2.md]\nsecret = yes\n",
  );
  site.write("content/pages/DM’s Notes/For the DM.md", "zqe");
  const answered = build(site);
  assert.deepEqual([...wordsOf(answered.text, "zq")].sort(), ["zqa", "zqb"]);
  assert.deepEqual(answered.stderr.match(/'.*' looks secret/g), ["'For the DM.md' looks secret"]);
});

test("a picture in a secret folder is not published, even for a public record", () => {
  const site = new Site({
    "site.conf": "[files gm]\nsecret = yes\n",
    "content/gm/lair.png": PICTURE,
    "content/spells/a.md": spell("Ash", { image: "lair.png" }, "![[lair.png]]"),
  });
  assert.match(site.attempt("build").stderr, /a\.md:\d+:.*its file is secret/);
  assert.ok(!site.has("out/images"));
  assert.doesNotMatch(site.read("out/spells/ash.pdf"), /\/Subtype \/Image/);

  site.run("build", "--secrets", "--out", site.path("gm"));
  assert.match(site.read("gm/spells/ash.pdf"), /\/Subtype \/Image/);
});

test("thousands of unclosed markers do not stall a build", () => {
  const markers = ["```a\n", "<i class=secret>a</b>", "::: secret\n", "[a:: ", "> ", "` ``"];
  const site = new Site();
  markers.forEach((marker, i) => site.write(`content/pages/${i}.md`, marker.repeat(40000)));
  assert.ok([0, 1].includes(site.attempt("check").status));
});
