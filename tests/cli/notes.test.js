// Notes as Obsidian writes them, and house rules that add to a record.
import assert from "node:assert/strict";
import test from "node:test";
import { tool } from "../support/pdf.js";
import { PICTURE } from "../support/picture.js";
import { Site, pdfText, spell } from "../support/site.js";

const volume = (attributes) =>
  `<volume version="1" ${attributes} class="wizard">` +
  '<level n="3"><slot method="any"/></level></volume>';

/** Builds a site of these files under content/. `prose` gives the text of one page, as HTML. */
function built(files, conf = "") {
  const site = new Site({ "site.conf": conf });
  Object.entries(files).forEach(([name, text]) => site.write(`content/${name}`, text));
  const { status, stderr } = site.attempt("build");
  assert.equal(status, 0, stderr);
  const prose = (page) => site.read(`out/${page}.html`).match(/<div class="prose.*?">(.*)<\/article>/s)[1];
  const printed = (file) => pdfText(site.path(`out/${file}.pdf`)).replaceAll(/\s+/g, " ");
  return { site, stderr, prose, printed };
}

const TOWN = `Wet streets. ^streets

## Old Quay

Ropes.

- Tar ^tar
- Nets

### Inn

Beds.

## Old Quay

| a |
|---|
| Tides |

^tides

::: secret
## Zqcellar
:::
`;

test("links lead to headings and blocks that are there", () => {
  const { prose, stderr } = built({
    "pages/Town.md": TOWN,
    "pages/a.md": `[[Town#old quay]] [[Town#^tar|tar]] [x](Town.md#Inn) [[#Here]] [[Town#Zqcellar]]\n\n## Here`,
  });
  assert.equal(stderr, "");
  assert.deepEqual(
    [...prose("pages/a").matchAll(/href="..\/pages\/(.*?)">(.*?)</g)].map(([, ...link]) => link),
    [
      ["town.html#old-quay", "Town › old quay"],
      ["town.html#block-tar", "tar"],
      ["town.html#inn", "x"],
      ["a.html#here", "Here"],
      ["town.html", "Town"],
    ],
  );
  assert.deepEqual(
    [...prose("pages/town").matchAll(/ id="(.*?)"/g)].map(([, id]) => id),
    ["block-streets", "old-quay", "block-tar", "inn", "old-quay-1", "block-tides"],
  );
  assert.doesNotMatch(prose("pages/town"), /\^/);
});

test("an embed shows a note, a section or a block, and follows an edit to it", () => {
  const embeds = { all: "", section: "#Old Quay", item: "#^tar", table: "#^tides", none: "#Zqcellar" };
  const files = { "pages/Town.md": TOWN, "spells/a.md": spell("Ash", {}, "Before ![[Town#Inn]] after.") };
  for (const [name, part] of Object.entries(embeds)) {
    files[`pages/${name}.md`] = `![[Town${part}]]`;
  }
  const { site, prose, printed } = built(files);

  const shown = (name) => prose(`pages/${name}`).match(/Wet|Ropes|Tar\b|Nets|Beds|Tides|Zq| id=/g);
  assert.deepEqual(Object.keys(embeds).map(shown), [
    ["Wet", "Ropes", "Tar", "Nets", "Beds", "Tides"],
    ["Ropes", "Tar", "Nets", "Beds"],
    ["Tar"],
    ["Tides"],
    null,
  ]);

  site.write("content/pages/Town.md", TOWN.replace("Beds", "Bunks"));
  site.run("build");
  assert.match(printed("spells/ash"), /Before Town › Inn Bunks\. after\./i);
});

test("an embed in a loop becomes a link, and a swarm of embeds stays small", () => {
  const files = { "pages/a.md": "Alpha\n\n![[b]]", "pages/b.md": "Beta\n\n![[a]]" };
  for (let i = 0; i < 12; i++) {
    files[`pages/n${i}.md`] = `Text\n\n${`![[n${i + 1}]]\n\n`.repeat(i < 11 ? 9 : 0)}`;
  }
  const { prose, stderr } = built(files);
  assert.match(stderr, /b\.md:3:.*loop/);
  assert.match(stderr, /too much is embedded/);
  assert.deepEqual(prose("pages/a").match(/Alpha|Beta|a\.html/g), ["Alpha", "Beta", "a.html"]);
});

test("an embed of a secret note shows nothing, on the site or on a card", () => {
  const { site, prose } = built({
    "pages/Zqname.md": "---\nsecret: true\n---\nZqplot",
    "spells/a.md": spell("Ash", {}, "![[Zqname]]\n\nFlakes."),
  });
  assert.doesNotMatch(site.read("out/spells/ash.html"), /zq/i);
  assert.match(prose("spells/ash"), /^\s*<p>Flakes/);

  site.run("cards", "#sl_all#", "-o", site.path("deck.pdf"));
  assert.doesNotMatch(pdfText(site.path("deck.pdf")), /zq/i);
});

const VAULT_TEXT = `> [!warning]- Wet *stairs*
> | a |
> |---|
> | [Rope][r] |

> [!tip]
> Duck.

The ==red **oak**== door[^b] and \`[^a]\` gate^[An *inline* one.] a == b.[^b]

- [x] Salt
- [ ] Key

![The quay|120](<map #1.png>)

[^a]: Unused.
[^b]: Once green.

    And blue.

[r]: https://example.org/r
`;

test("callouts, footnotes, marks, tasks and sizes show on the page and in print", () => {
  const { site, stderr, prose, printed } = built({
    "spells/a.md": spell("Ash", {}, VAULT_TEXT),
    "spells/b.md": spell("Brine", {}, `${VAULT_TEXT}\n<b>HTML</b>`.replaceAll("\n", "\r\n")),
    "spells/map #1.png": PICTURE,
  });
  assert.equal(stderr, "");

  for (const html of [prose("spells/ash"), prose("spells/brine")]) {
    assert.match(html, /<details class="block-callout-warning"><summary>Wet <em>stairs<\/em><\/summary>/);
    assert.match(html, /<td><a href="https:\/\/example.org\/r".*<\/details>/);
    assert.match(html, /block-callout-tip"><div class="block-callout-title"><p>Tip<\/p><\/div><p>Duck/);
    assert.match(html, /<mark class="mark-highlight">red <strong>oak<\/strong><\/mark>.* a == b/);
    assert.deepEqual(html.match(/(?<=#footnote-)\d/g), ["1", "2", "1"]);
    assert.match(html, /footnote-1"><\/span>Once green.<\/p><p>And blue.*An <em>inline/);
    assert.match(html, /checked> Salt.*disabled> Key/);
    assert.match(html, /map%20%231.png" alt="The quay" width="120"/);
    assert.doesNotMatch(html, /Unused/);
  }

  assert.match(printed("spells/ash"), /Wet stairs.*Rope.*Duck[^•]*☑ ?Salt ?☐ ?Key.*Once green/i);
  const [, row] = tool("pdfimages", "-list", site.path("out/spells/ash.pdf")).split(/-\n/);
  assert.match(row, / 0.80* +0.80* /, "one pixel is 120 CSS pixels, or 0.8 to the inch");
});

test("notes of one name each get an address, and links find the nearest", () => {
  const { site, prose } = built({
    "pages/south/Inn.md": "Sand.",
    "pages/north/Inn.md": "Snow.",
    "pages/Inn.md": "---\nsecret: true\n---\nZqplot",
    "pages/south/deep/Road.md": "[[north/Inn]] [up](../Inn.md)",
    "pages/south/Gate.md": "[[Inn]]",
    "pages/zqfolder/a.md": "secret:: true",
  });
  assert.match(prose("pages/inn"), /Snow/);
  assert.match(prose("pages/south/inn"), /Sand/);
  assert.match(prose("pages/road"), /pages\/inn.html.*pages\/south\/inn.html/);
  assert.match(prose("pages/gate"), /pages\/south\/inn.html/);

  const tree = site.read("out/browse/campaign.html").match(/(?<=<summary>)\w+|(?<=\/)pages\/[\w/]+|<\/details>/g);
  assert.equal(
    tree.join(" "),
    "North pages/inn </details> South pages/gate pages/south/inn Deep pages/road </details> </details>",
  );
});

test("only a long page has a table of contents", () => {
  const { site } = built({ "pages/short.md": TOWN, "pages/long.md": `${TOWN}\n## Ždár\n\nText.` });
  assert.doesNotMatch(site.read("out/pages/short.html"), /class="contents"/);
  assert.deepEqual(site.read("out/pages/long.html").match(/(?<=<li.*?><a href="#)[^"]+/g), [
    "old-quay",
    "inn",
    "old-quay-1",
    encodeURI("ždár"),
  ]);
});

test("a page links to a volume, unless that is secret", () => {
  const { prose, stderr } = built({
    "spells/a.md": spell("Ash"),
    "volumes/rival.xml": volume('name="The rival"'),
    "volumes/zqlich.xml": volume('name="Zqlich" secret="yes"'),
    "pages/a.md": "[[The Rival]] [[volume:rival|one]] [two](../volumes/rival.xml) [[Zqlich|three]]",
  });
  assert.equal(stderr, "");
  assert.equal(prose("pages/a").match(/volumes\/rival.html/g).length, 3);
  assert.doesNotMatch(prose("pages/a"), /zq/i);
});

test("house rules append, and are marked wherever the spell is shown", () => {
  const { site, printed } = built(
    {
      "spells/a.md": spell("Ash", { card_text: "Short." }, "Flakes fall."),
      "spells/b.md": spell("Brine", {}, "This spell functions like *ash*."),
      "spells/c.md": "---\namends: Ash\nappend: true\nrange: 30 ft.\n---\nThey burn.",
      "spells/d.md": "---\namends: Ash\nappend: yes\ndraft: no\n---\nThey sting.",
    },
    "[query all]\noutputs = cards, book\n",
  );

  for (const page of ["ash", "brine"]) {
    const html = site.read(`out/spells/${page}.html`);
    assert.match(html, /house rules:<\/b> range, description<.*Before: Range <i>touch<.*Flakes fall.*They burn.*They sting/s);
    assert.equal(html.match(/Changed by house rules/g).length, 1);
  }
  for (const file of ["spells/ash", "spells/brine", "cards/all", "books/all"]) {
    assert.match(printed(file), /House rule: range, description.*They burn/i, file);
  }
});
