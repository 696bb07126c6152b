// How cards and books look: fixed stats, emblems, pictures, margins, and what else they print.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { MM, assertValid, countPixels, deck, pdfPages, tool } from "../support/pdf.js";
import { Site, pdfText, repository, spell } from "../support/site.js";

const words = (count) => Array.from({ length: count }, (_, i) => `w${i}`).join(" ");
const bluePicture = fs.readFileSync(`${repository}/tests/data/print/blue.jpg`);
const isBlue = (r, g, b) => b > 150 && r < 90 && g < 90;
const wordOn = (page, text) => page.words.find((word) => word.text === text);

function book(files, settings = "") {
  const site = new Site({ "site.conf": `[query all]\noutputs = book\n${settings}`, ...files });
  site.run("build", "--only", "book");
  assertValid(site.path("out/books/all.pdf"));
  return site.path("out/books/all.pdf");
}

test("each stat has one place and size, however long the rest is", () => {
  const long = {
    duration: "until the last lamp of the coast has gone out, or a day has passed, or else forever",
    targets: "one creature that stands in salt water and holds no light of any kind",
    descriptors: "fire, light, mind-affecting, language-dependent, sonic",
  };
  const cards = [
    spell("Ash", { targets: "you" }),
    spell("Vigil of the Last Lamp, Greater", long, words(170)),
  ].map((text) => pdfPages(deck(new Site({ "content/spells/a.md": text })))[0]);

  for (const label of ["Casting", "SR", "Range", "Duration", "Save", "Target"]) {
    assert.ok(wordOn(cards[0], label), label);
    assert.deepEqual(wordOn(cards[1], label), wordOn(cards[0], label));
  }
  assert.ok(wordOn(cards[1], "forever").y > wordOn(cards[1], "Target").y);
});

test("on a narrow card, stats that share a row have one each", () => {
  const fields = { casting_time: "1 standard action" };
  const site = new Site({ "content/spells/a.md": spell("Ash", fields) });
  assert.match(pdfText(deck(site, "--size", "bridge")), /Casting 1 standard action\nSR/);
});

test("the body shrinks only a little, unless min_size allows more", () => {
  const site = new Site({ "content/spells/a.md": spell("Ash", {}, words(300)) });
  assert.match(pdfText(deck(site)), /2\/2/);
  assert.doesNotMatch(pdfText(deck(site, "--min-size", "4pt")), /2\/2/);
});

test("long text goes on to the back, and a change there is reprinted", () => {
  const site = new Site({ "content/spells/a.md": spell("Ash", {}, words(300)) });
  const options = ["--backs", "long-edge", "--overflow", "back"];
  const [front, back] = pdfPages(deck(site, ...options));
  assert.ok(wordOn(front, "w0") && !wordOn(front, "w299"));
  assert.ok(wordOn(back, "w299") && wordOn(back, "Wizard"));

  site.write("content/spells/a.md", spell("Ash", {}, `${words(300)} more`));
  assert.match(pdfText(deck(site, ...options, "--changed-since", site.path("deck.pdf"))), /more/);
});

test("all text stays inside the safe area", () => {
  const site = new Site({ "content/spells/a.md": spell("Ash", { source: "Tides" }, words(100)) });
  const file = deck(site, "--safe", "7mm", "--ruler", "no");
  const top = (pdfPages(file)[0].height - 3 * 88 * MM) / 2;
  for (const { y, height } of pdfPages(file)[0].words) {
    assert.ok(y - height / 3 > top + 7 * MM && y + height / 3 < top + 81 * MM);
  }
});

test("a back shows the level and whose it is", () => {
  const site = new Site({ "content/spells/a.md": spell("Ash", { level: "druid 7" }) });
  const [, back] = pdfPages(deck(site, "--backs", "long-edge"));
  assert.ok(wordOn(back, "7") && wordOn(back, "Druid"));
});

test("a deck can have its own formatter, with cells, badges and optional text", () => {
  const site = new Site({
    "content/spells/a.md": spell("Ash"),
    "templates/mine.fmt": `[block-cells][label]A[/label][value]one[/value][label]B[/label][value]two[/value]
      [label]C[/label][value]six[/value][label]D[/label][value]ten[/value][/block]
      [block-badges][mark-badge]Ritual[/mark][/block]
      [block-body]Rule.[/block][block-optional]Fits.[/block][block-optional]${words(900)}[/block]`,
  });
  const [page] = pdfPages(deck(site, "--format", "mine"));
  assert.equal(wordOn(page, "one").y, wordOn(page, "two").y);
  assert.ok(Math.abs(wordOn(page, "one").x - wordOn(page, "six").x) < 0.5);
  assert.ok(wordOn(page, "Ritual") && wordOn(page, "Fits.") && !wordOn(page, "w0"));
});

test("emblems tell cards apart without colour, and a wrong one is an error", () => {
  const site = new Site({ "content/spells/a.md": spell("Ash") });
  const inkWith = (emblem) => {
    site.write("themes/parchment/theme.conf", `[emblems]\nevocation = ${emblem}\n`);
    return countPixels(deck(site, "--theme", "low-ink"), 1, (r, g) => g < 128, 150);
  };
  assert.equal(new Set(["flame", "skull", "none"].map(inkWith)).size, 3);

  site.write("themes/parchment/theme.conf", "[emblems]\nevocation = kettle\n");
  assert.match(site.attempt("build").stderr, /theme.conf:2:13: error: .*'kettle'[^]*flame/);
});

for (const [section, key, file, page] of [
  ["card back", "picture", "cards/all.pdf", 2],
  ["card frame", "picture", "cards/all.pdf", 1],
  ["emblems", "evocation", "cards/all.pdf", 1],
  ["book cover", "picture", "books/all.pdf", 1],
  ["book sheet", "picture", "books/all.pdf", 3],
  ["page sheet", "picture", "spells/ash.pdf", 1],
]) {
  test(`a theme gives a picture in [${section}]`, () => {
    const site = new Site({
      "site.conf": "[site]\ntheme = mine\n[query all]\noutputs = cards, book\nbacks = long-edge\n",
      "content/spells/a.md": spell("Ash"),
      "themes/mine/theme.conf": `[${section}]\n${key} = art.jpg\n`,
      "themes/mine/art.jpg": bluePicture,
    });
    site.run("build");
    assert.ok(countPixels(site.path(`out/${file}`), page, isBlue) > 50);
  });
}

test("a record's image is on its card, its page and in the book, and follows the file", () => {
  const site = new Site({
    "site.conf": "[query all]\noutputs = cards, book\n",
    "content/spells/a.md": spell("Ash", { image: "art.jpg" }),
    "content/spells/b.md": spell("Brine", { image: "https://example.org/art.jpg" }),
  });
  assert.match(site.attempt("build").stderr, /a.md.*warning: the image 'art.jpg' is missing/);
  site.write("content/art.jpg", bluePicture);
  site.run("build");
  for (const file of ["cards/all.pdf", "books/all.pdf", "spells/ash.pdf"]) {
    assert.match(tool("pdfimages", "-list", site.path(`out/${file}`)), /\bimage\b/);
  }
});

test("the licence is in every deck and book, and pages stand around the spells", () => {
  const site = new Site({
    "site.conf": `[site]\nlicence = Share **freely**.\n[query all]\noutputs = cards, book
before = Foreword; Plot\nafter = Notes\n`,
    "content/spells/a.md": spell("Ash", {}, "Burns."),
    "content/pages/Foreword.md": "Welcome.",
    "content/pages/Notes.md": "Farewell.",
    "content/pages/Plot.md": "---\nsecret: true\n---\nTreachery.",
  });
  site.run("build");
  const text = pdfText(site.path("out/books/all.pdf"));
  assert.match(text, /Welcome[^]*\f[^]*Burns[^]*\f[^]*Farewell[^]*Share freely/);
  assert.doesNotMatch(text, /Plot|Treachery/);
  assert.match(pdfText(site.path("out/cards/all.pdf")), /Share freely/);

  site.write("content/pages/Notes.md", "Goodbye.");
  site.run("build");
  assert.match(pdfText(site.path("out/books/all.pdf")), /Goodbye/);

  site.write("site.conf", "[query all]\noutputs = book\nafter = Notes; Forword\n");
  assert.match(site.attempt("build").stderr, /site.conf:3:16: error: .*'Forword'[^]*'Foreword'/);
});

test("a book's columns end level, and its margins mirror", () => {
  const spells = Array.from({ length: 40 }, (_, i) => [
    `content/spells/${i}.md`,
    spell(`Spell ${i}`, { source: "Tides" }, words(60 + ((i * 53) % 170))),
  ]);
  const pages = pdfPages(book(Object.fromEntries(spells))).slice(2, -1);
  for (const page of pages) {
    const body = page.words.filter((word) => /^w\d/.test(word.text));
    const foot = (side) => Math.max(...body.filter(side).map((word) => word.y));
    const middle = page.width / 2;
    assert.ok(Math.abs(foot(({ x }) => x < middle - 30) - foot(({ x }) => x > middle + 30)) < 1);
    assert.ok(Math.abs(wordOn(page, "Tides").y - wordOn(page, "Evocation").y) < 1);
  }

  const margin = (page) => Math.min(...page.words.filter((w) => w.text === "w0").map((w) => w.x));
  assert.ok(Math.abs(margin(pages[0]) - margin(pages[1]) - 6 * MM) < 0.1);
});

test("a book for one class gives only that class's level", () => {
  const files = { "content/spells/a.md": spell("Ash", { level: "wizard 1, druid 7" }) };
  assert.match(pdfText(book(files)), /wizard 1, druid 7/);
  assert.doesNotMatch(pdfText(book(files, "class = druid\n")), /wizard/i);
});

test("pages and PDFs get curly quotes, while JSON and plain text keep what was written", () => {
  const written = `The keeper's "beam" -- a 30' line...`;
  const site = new Site({ "content/spells/a.md": spell("Ash", {}, written) });
  site.run("build");
  assert.match(site.read("out/spells/ash.html"), /keeper’s “beam” — a 30&#39; line…/);
  assert.match(pdfText(site.path("out/spells/ash.pdf")), /keeper’s “beam” — a 30' line…/);
  assert.equal(site.run("format", "kind is spell", "--template", "[text]").trim(), written);
  assert.doesNotMatch(site.run("query", "kind is spell", "--json"), /[’“—…]/);
});
