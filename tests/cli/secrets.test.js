// Nothing of an unpublished record may reach the players' edition. All that must stay hidden is
// spelt with "zq" and four more letters.
import assert from "node:assert/strict";
import test from "node:test";
import { tool } from "../support/pdf.js";
import { Site, pdfText, spell, tree } from "../support/site.js";

const MARK = /.{0,40}zq[a-z]{4}.{0,20}/i;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const LINK = "[[Zqsecret|a rumour]]";

/** Every way to write a link whose label gives nothing away. */
const LINKS = [
  `${LINK}, [[spell:Zqalias|one]], [[Zqsecret#zqpart|two]], [[Zqleft|three]], [[Zqpage|four]],`,
  "[five](zqsecret.md), [six](../spells/zqsecret.html), [seven](zqsecret.md 'Zqtitle'),",
  '<a href="zqsecret.html">eight</a>, [[table:Zqtable|nine]], [[Zqnpcname|ten]], [eleven][ref].',
  "<!-- Zqcomment -->\n\n[ref]: zqsecret.md",
].join("\n");

const HIDDEN_FIELDS = {
  school: "zqschool (zqsubschool) [zqdescriptor]",
  level: "wizard 3, zqclass 1",
  domains: "Zqdomain (1)",
  bloodlines: "Zqblood (1)",
  source: "Zqbook",
  tags: ["zqtagged"],
  zqfield: "Zqvalue",
};

const LINKING_FIELDS = [
  ...["summary", "card_text", "casting_time", "range", "area", "effect", "targets", "duration"],
  ...["saving_throw", "spell_resistance", "source", "deity", "mythic_text", "found_in"],
];

const hidden = (name, fields) =>
  spell(name, { ...HIDDEN_FIELDS, ...fields }, "Zqplot. See [[Open]]. ![Zqalts](zqmaps.svg)");

const table = (name, more, text) => `---
name: ${name}
level: 1
${more}
---
${text}

| Check | Result |
|---|---|
| 1-11 | Failure. |
| 12+ | The target takes 1d6 damage. ${text} |
`;

const npc = (name, more, text) => `---
${more}
---
# ${name}

Of all who were there, she alone remembers ${text}.

| WS | BS | S | T | Ag | Int | Per | WP | Fel |
|--|--|--|--|--|--|--|--|--|
| 27 | 31 | 24 | 38 | 29 | 52 | 47 | 58 | 41 |

**Movement:** 2/4/6/12 **Wounds:** 17

**Talents:** Jaded, ${text}

**Gear:** Rope, ${text}

**Weapons:** Staff (1d10+2 I), ${text} (1d5 R)

**Threat Rating:** ${text}

**Old Habit:** She knows ${text}
`;

const volume = (attributes) => `<volume version="1" ${attributes} outputs="cards, book">
<level n="3">
<slot method="spell" value="Zqsecret"/><slot method="spell" value="Zqleft"/>
<slot method="query" value='name contains "zqsecret"'/><slot method="class" value="zqclass"/>
<slot method="any" count="20"/>
</level></volume>`;

const FILES = {
  "site.conf": `[site]
base_url = https://example.org/
publish = name is not "Zqleft"
licence = See ${LINK}.
classes = zqclass
[query all]
where = #sl_all# | name contains "zqsecret"
include = Zqsecret
group = source
outputs = page, cards, book
[query by-class]
where = is zqclass | school is zqschool
include = Open
group = level
format = [name] [summary] [class] [field-found-in] [rge] [text]
outputs = page, cards, book
[query of-class]
where = is zqclass
include = Open
group = level
outputs = page, cards, book
`,
  "content/spells/zqsecret.md": hidden("Zqsecret", { secret: true, aliases: ["Zqalias"] }),
  "content/spells/zqleft.md": hidden("Zqleft"),
  "content/spells/zqmaps.svg": PICTURE,
  "content/spells/sheet.csv": `name,school,level,description,summary
Zqamended,evocation,wizard 3,Zqstory.,
Listed,evocation,wizard 3,"See ${LINK}.","See ${LINK}."
Tagged,evocation,wizard 3,"<p>See <a href=""zqsecret.html"">it</a>.</p>",
Ruled,evocation,wizard 3,Plain.,
`,
  "content/spells/hide.md": "---\namends: Zqamended\nsecret: true\n---\n",
  "content/spells/rule.md": `---\namends: Ruled\nrange: "as ${LINK}"\n---\nNow ${LINK}.`,
  "content/spells/open.md": spell("Open", {}, `This spell functions like ${LINKS}`),
  "content/spells/heir.md": `---\nname: Heir\nlevel: wizard 3\nschool: evocation\n---\nAs ${LINK}.`,
  "content/spells/fields.md": spell("Fields", {
    ...Object.fromEntries(LINKING_FIELDS.map((key) => [key, `see ${LINK}`])),
    components: `V, M (${LINK})`,
    tags: [LINK],
    aliases: `Old; ${LINK}`,
    seen_in: [LINK, "[this](zqsecret.md)"],
  }),
  "content/tables/a.md": table("Zqtable", "secret: true", "Zqresult [[Open]]."),
  "content/tables/b.md": table("Chart", `range: "${LINK}"\nmisfire: "${LINK}"`, `See ${LINK}.`),
  "content/npcs/a.md": npc("Zqnpcname", "secret: true", "Zqthing"),
  "content/npcs/b.md": npc("Witness", "tags: [a]", LINK),
  "content/pages/index.md": LINKS,
  "content/pages/guide.md": `---\ntitle: Guide\nsummary: "${LINK}"\n---\n# On ${LINK}\n\n${LINKS}`,
  "content/pages/zqpage.md": "---\nsecret: true\naliases: [Zqolder]\n---\n[[Open]] ![](zqmaps.svg)",
  "content/pages/zqmaps.svg": PICTURE,
  "content/volumes/rival.xml": volume('name="Rival"'),
  "content/volumes/zqvolume.xml": volume('name="Zqvillain" secret="yes"'),
};

/** A PDF's text, and its objects, which hold its title, outline and links. */
function pdfContents(file) {
  return pdfText(file) + tool("qpdf", "--json", "--json-stream-data=none", file);
}

function leaks(site) {
  return Object.entries(tree(site.path("out"))).flatMap(([name, bytes]) => {
    const contents = name.endsWith(".pdf") ? pdfContents(site.path(`out/${name}`)) : bytes;
    const found = `${name}\n${contents}`.match(MARK);
    return found ? `${name}: ${found[0]}` : [];
  });
}

test("no page, script or PDF shows anything unpublished", () => {
  const site = new Site(FILES);
  site.run("build");
  assert.deepEqual(leaks(site), []);
});

test("nothing is left of a game master's edition that was built in the same folder", () => {
  const site = new Site(FILES);
  site.run("build", "--secrets");
  assert.match(site.read("out/spells/zqsecret.html"), /Game master’s edition.*Secret\./s);
  assert.match(pdfContents(site.path("out/books/all.pdf")), MARK);

  site.run("build", "--only", "html");
  assert.deepEqual(leaks(site), []);
});
