// Single cards for a print shop, other sizes of paper, and folded booklets.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { assertValid, countPixels, pdfPages, tool } from "../support/pdf.js";
import { Site, spell } from "../support/site.js";

const SHOP = ["--paper", "card", "--size", "2.5x3.5in", "--bleed", "0.125in", "--safe", "0.125in"];
const textOf = (page) => page.words.map((word) => word.text).join(" ");

function twoSpells(files = {}) {
  return new Site({
    "content/spells/ash.md": spell("Ash", {}, "Grey flakes fall."),
    "content/spells/brine.md": spell("Brine", {}, "Salt water rises."),
    ...files,
  });
}

function deck(site, ...options) {
  site.run("cards", "#sl_all#", "-o", site.path("deck.pdf"), ...options);
  assertValid(site.path("deck.pdf"));
  return site.path("deck.pdf");
}

test("a card has a page of its own, with its bleed and a trim box", () => {
  const file = deck(twoSpells(), ...SHOP);
  const info = tool("pdfinfo", "-box", file);
  assert.match(info, /Pages: +2\n[^]*Page size: +198 x 270/);
  assert.match(info, /TrimBox: +9.00 +9.00 +189.00 +261.00/);
  assert.doesNotMatch(pdfPages(file).map(textOf).join(), /\d mm/);

  const coloured = countPixels(file, 1, (...colour) => colour.join() === "168,46,42");
  assert.ok(coloured > 198 * 270 - 180 * 252, `${coloured} coloured pixels`);
});

test("a measure may be a fraction of an inch", () => {
  const site = twoSpells();
  const shop = (bleed) => ["--paper", "card", "--size", "2.5x3.5in", "--bleed", bleed];
  for (const bleed of ["1/8in", "1/8 inch", '1/8"']) {
    assert.match(tool("pdfinfo", deck(site, ...shop(bleed))), /Page size: +198 x 270/);
  }
  for (const bleed of ["1/0in", "1/in", "1 1/8in"]) {
    const { stderr } = site.attempt("cards", "#sl_all#", "-o", site.path("a.pdf"), ...shop(bleed));
    assert.match(stderr, /cannot be/);
  }
});

test("fronts and backs come together or apart", () => {
  const site = twoSpells();
  for (const paper of [SHOP, []]) {
    const pages = (...options) => pdfPages(deck(site, ...paper, ...options));
    const both = pages("--backs", "long-edge");
    const side = (parity) => both.filter((_, i) => i % 2 === parity);
    assert.deepEqual(pages("--sides", "fronts"), side(0));
    assert.deepEqual(pages("--sides", "backs"), side(1));
  }
});

test("a single card's back is upright and in place, however sheets would be turned", () => {
  const site = twoSpells();
  const pages = (...options) => pdfPages(deck(site, ...SHOP, "--backs", ...options));
  assert.deepEqual(pages("short-edge", "--offset", "3,3"), pages("long-edge"));
  assert.deepEqual(pages("fold"), pages("long-edge"));
});

test("a deck is refused the name of a picture", () => {
  const site = twoSpells();
  const done = site.attempt("cards", "#sl_all#", "-o", site.path("deck.PNG"));
  assert.equal(done.status, 2);
  assert.match(done.stderr, /a deck is a PDF.*pdftoppm/);
  assert.ok(!site.has("deck.PNG"));
});

test("the manual's commands make pictures and a CMYK file", () => {
  const site = twoSpells();
  deck(site, ...SHOP);
  const manual = fs.readFileSync(new URL("../../docs/print-shops.md", import.meta.url), "utf8");
  const commands = manual.replaceAll("\\\n", "").match(/^(pdftoppm|gs) .*/gm);
  tool("sh", "-ec", `cd "$0"\n${commands.join("\n")}`, site.root);

  const png = fs.readFileSync(site.path("card-2.png"));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [825, 1125]);
  assert.ok(site.has("card-002.tif"));

  const cmyk = site.path("deck-cmyk.pdf");
  assert.match(tool("pdfinfo", "-box", cmyk), /TrimBox: +9.00 +9.00 +189.00 +261.00/);
  const operators = tool("qpdf", "--qdf", cmyk, "-");
  assert.match(operators, /\d k$/m);
  assert.doesNotMatch(operators, /\d (rg|RG)$/m);
});

for (const [paper, width, height] of [
  ["a5", 420, 595],
  ["Half Letter", 396, 612],
  ["6x9in", 432, 648],
  ["6in × 9in", 432, 648],
  ["24 X 17 cm", 680, 482],
  ["card", 595, 842],
]) {
  test(`paper = ${paper} gives pages and books of ${width} by ${height} points`, () => {
    const site = twoSpells({ "site.conf": `[site]\npaper = ${paper}\n[query b]\noutputs = book\n` });
    site.run("build", "--only", "pdf,book");
    for (const file of ["out/spells/ash.pdf", "out/books/b.pdf"]) {
      const [page] = pdfPages(site.path(file));
      assert.deepEqual([page.width, page.height].map(Math.round), [width, height]);
    }
  });
}

test("a change of the paper's height alone makes the PDFs again", () => {
  const site = twoSpells();
  for (const inches of [9, 8]) {
    site.write("site.conf", `[site]\npaper = 6x${inches}in\n`);
    site.run("build", "--only", "pdf");
    assert.equal(pdfPages(site.path("out/spells/ash.pdf"))[0].height, inches * 72);
  }
});

test("a list's page links to its booklet", () => {
  const site = twoSpells({
    "site.conf": "[query b]\noutputs = page, book\nbooklet = yes\n[query c]\noutputs = page, book\n",
  });
  site.run("build");
  assert.match(site.read("out/lists/b.html"), /href="..\/books\/b-booklet.pdf"/);
  assert.doesNotMatch(site.read("out/lists/c.html"), /booklet/);
});

test("a folded booklet reads as its book does", () => {
  const body = Array.from({ length: 2500 }, (_, i) => `w${i}`).join(" ");
  const site = twoSpells({
    "content/spells/long.md": spell("Long", {}, body),
    "site.conf": "[query b]\noutputs = book\npaper = a5\nbooklet = yes\n",
  });
  site.run("build", "--only", "book");
  assertValid(site.path("out/books/b-booklet.pdf"));
  const book = pdfPages(site.path("out/books/b.pdf"));
  const sides = pdfPages(site.path("out/books/b-booklet.pdf"));
  assert.ok(book.length > 4);
  assert.equal(sides.length, Math.ceil(book.length / 4) * 2);

  // A reader goes in towards the middle of the stack, and then out again.
  const half = (side, right) => side.words.filter((word) => word.x > side.width / 2 === right);
  const inward = sides.map((side, i) => half(side, i % 2 === 0));
  const outward = sides.map((side, i) => half(side, i % 2 === 1)).reverse();
  const sorted = (words) => words.map((word) => word.text).sort();
  [...inward, ...outward].forEach((words, i) => {
    assert.deepEqual(sorted(words), sorted(book[i]?.words ?? []), `page ${i + 1}`);
  });
});
