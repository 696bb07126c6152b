// Decks of cards, and books.
import assert from "node:assert/strict";
import test from "node:test";
import { MM, assertValid, countPixels, deck, pdfPages, tool } from "../support/pdf.js";
import { Site, pdfText, repository, spell } from "../support/site.js";

const names = ["Ash", "Brine", "Coal", "Dune", "Ember"];
const longText = Array.from({ length: 700 }, (_, i) => `w${i}`).join(" ");

function siteOfFive(files = {}) {
  const spells = names.map((name) => [`content/spells/${name}.md`, spell(name)]);
  return new Site({ ...Object.fromEntries(spells), ...files });
}

/** The middle of the card that has a word on it, in a centred grid. */
function cardAt(page, text, [width, height, columns, rows]) {
  const word = page.words.find((each) => each.text === text);
  const middle = (at, paper, size, count) => {
    const margin = (paper - count * size * MM) / 2;
    return margin + (Math.floor((at - margin) / (size * MM)) + 0.5) * size * MM;
  };
  return [middle(word.x, page.width, width, columns), middle(word.y, page.height, height, rows)];
}

test("long text continues on numbered cards, no smaller than the floor", () => {
  const site = new Site({ "content/spells/a.md": spell("Long", {}, longText) });
  const file = deck(site, "--min-size", "8pt");
  assert.equal(pdfText(file).match(/w\d+/g).join(" "), longText);
  assert.match(pdfText(file), /\b2\/[3-9]\b/);
  assert.ok(pdfPages(file)[0].words.every((word) => !/^w/.test(word.text) || word.height >= 8));
});

test("card_text replaces the description", () => {
  const site = new Site({
    "content/spells/a.md": spell("A", { card_text: "In short." }, longText),
  });
  assert.match(pdfText(deck(site)), /\nIn short\./);
  assert.doesNotMatch(pdfText(site.path("deck.pdf")), /w1/);
});

test("a class's deck shows that class's levels, lowest first", () => {
  const site = new Site({
    "content/spells/a.md": spell("Ash", { level: "wizard 1, druid 7" }),
    "content/spells/b.md": spell("Brine", { level: "wizard 2, druid 5" }),
  });
  site.run("cards", "is druid", "-o", site.path("deck.pdf"));
  assert.match(pdfText(site.path("deck.pdf")), /Brine\n.*\n5\nDruid[^]*Ash\n.*\n7\nDruid/);
});

for (const [backs, size, grid, mirrored] of [
  ["long-edge", "poker", [63, 88, 3, 3], "across"],
  ["short-edge", "poker", [63, 88, 3, 3], "down"],
  ["long-edge", "bridge", [57, 89, 5, 2], "down"],
  ["short-edge", "bridge", [57, 89, 5, 2], "across"],
]) {
  test(`${backs} backs of ${size} cards lie behind their fronts on a part-filled sheet`, () => {
    const [front, back] = pdfPages(deck(siteOfFive(), "--backs", backs, "--size", size));
    for (const name of names) {
      const [x, y] = cardAt(front, name, grid);
      const expected = mirrored === "across" ? [front.width - x, y] : [x, front.height - y];
      const found = cardAt(back, name, grid);
      assert.ok(Math.hypot(found[0] - expected[0], found[1] - expected[1]) < 0.1, name);

      const upright = back.words.find((word) => word.text === name).y < found[1];
      assert.equal(upright, mirrored === "across");
    }
  });
}

for (const [backs, sign] of [
  ["long-edge", 1],
  ["short-edge", -1],
]) {
  test(`the offset moves only the ${backs} backs, as they are seen upright`, () => {
    const site = siteOfFive();
    const before = pdfPages(deck(site, "--backs", backs));
    const after = pdfPages(deck(site, "--backs", backs, "--offset", "2,-1mm"));
    assert.deepEqual(after[0], before[0]);
    assert.ok(Math.abs(after[1].words[0].x - before[1].words[0].x - sign * 2 * MM) < 0.05);
    assert.ok(Math.abs(after[1].words[0].y - before[1].words[0].y + sign * MM) < 0.05);
  });
}

for (const [size, width, columns, length] of [
  ["poker", 63, 3, "50"],
  ["bridge", 57, 5, "40"],
  ["40x40mm", 40, 5, "30"],
]) {
  test(`the ruler beside a ${size} card is clear of the next mark`, () => {
    const [page] = pdfPages(deck(siteOfFive(), "--size", size));
    const unit = page.words.findIndex((word) => word.text === "mm");
    const mark = page.width / 2 + (1 - columns / 2) * width * MM;
    assert.equal(page.words[unit - 1].text, length);
    assert.ok(page.words[unit].x + 2 * MM < mark);
  });
}

test("no seam shows between cards", () => {
  const file = deck(siteOfFive(), "--marks", "none");
  const operators = tool("qpdf", "--qdf", file, "-");
  const cards = [...operators.matchAll(/^([\d.]+) 545\.\d+ (178\.\d+) 249\.\d+ re$/gm)];
  const edge = (length) => Math.round(length * 100);
  assert.equal(cards.length, 3);
  for (const i of [0, 1]) {
    assert.equal(edge(cards[i][1]) + edge(cards[i][2]), edge(cards[i + 1][1]));
  }
});

test("a fold-over card has its back beside it", () => {
  const [page] = pdfPages(deck(siteOfFive(), "--backs", "fold"));
  const columns = page.words.filter((word) => word.text === "Ash").map((word) => word.x);
  const fold = page.width / 2 - 63 * MM;
  assert.deepEqual(columns.map((x) => x < fold).sort(), [false, true]);
});

test("bleed adds colour, and the low-ink theme takes most of it away", () => {
  const site = siteOfFive();
  const ink = (...options) => countPixels(deck(site, ...options), 1, (r, g) => g < 128);
  const usual = ink();
  assert.ok(ink("--bleed", "1.5mm") > usual * 1.2);
  assert.ok(ink("--theme", "low-ink") < usual / 5);
});

test("a reprint has only the changed cards, and can start the next one", () => {
  const site = siteOfFive();
  const reprint = (...options) => {
    const text = pdfText(deck(site, "--changed-since", site.path("deck.pdf"), ...options));
    return [...names, "Flint"].filter((name) => text.includes(name));
  };
  deck(site);
  site.write("content/spells/Coal.md", spell("Coal", {}, "Changed."));
  assert.deepEqual(reprint(), ["Coal"]);
  site.write("content/spells/Flint.md", spell("Flint"));
  assert.deepEqual(reprint("--paper", "letter"), ["Flint"]);
  assert.deepEqual(reprint(), []);
  assert.equal(reprint("--size", "tarot").length, 6);
});

for (const [options, status, message] of [
  [["--paper", "a9"], 2, /--paper cannot be 'a9'.*a4, letter/],
  [["--size", "10x10mm"], 2, /--size cannot be/],
  [["--offset", "3"], 2, /--offset cannot be/],
  [["--size", "250x250mm"], 1, /250 by 250 mm does not fit/],
  [["--theme", "neon"], 1, /no theme 'neon'/],
  [["--changed-since", `${repository}/Makefile`], 1, /not a deck that Spellpress made/],
]) {
  test(`cards refuses a bad ${options[0]} with status ${status}`, () => {
    const site = siteOfFive();
    const done = site.attempt("cards", "kind is spell", "-o", site.path("deck.pdf"), ...options);
    assert.equal(done.status, status);
    assert.match(done.stderr, message);
    assert.ok(!site.has("deck.pdf"));
  });
}

test("a saved query's settings win over the site's, and are checked where they stand", () => {
  const conf = "[site]\npaper = letter\nbacks = fold\n[query all]\noutputs = cards\n";
  const site = siteOfFive({ "site.conf": `${conf}backs = Long edge\nsize = 2.5 x 3.5 in\n` });
  site.run("build");
  const widths = pdfPages(site.path("out/cards/all.pdf")).map((page) => page.width);
  assert.deepEqual(widths, [612, 612]);

  site.write("site.conf", `${conf}bleed = wide\n`);
  assert.match(site.attempt("build").stderr, /site.conf:6:9: error: bleed cannot be 'wide'/);
});

test("check --cards tells which cards shrank or continued", () => {
  const site = siteOfFive({
    "site.conf": "[query all]\noutputs = cards\n",
    "content/spells/long.md": spell("Long", {}, longText),
    "content/spells/tight.md": spell("Tight", {}, longText.slice(0, 950)),
  });
  const notes = site.attempt("check", "--cards").stderr;
  assert.match(notes, /long.md.*note: 'Long' takes \d cards/);
  assert.match(notes, /tight.md.*note: 'Tight' shrank to [\d.]+ pt/);
  assert.doesNotMatch(notes, /Ash/);
});

test("a selection of nothing still has a deck and a book", () => {
  const site = siteOfFive({
    "site.conf": "[query none]\nwhere = is druid\noutputs = cards, book\n",
  });
  site.run("build");
  assertValid(site.path("out/cards/none.pdf"));
  assertValid(site.path("out/books/none.pdf"));
});

test("contents that take several pages give the page of every spell", () => {
  const numbers = Array.from({ length: 130 }, (_, i) => 100 + i);
  const rows = numbers.map((n) => `Spell${n},evocation,wizard 1,${"ash ".repeat(n)}`);
  const site = new Site({
    "site.conf": "[query all]\noutputs = book\n",
    "content/spells/all.csv": `name,school,level,description\n${rows.join("\n")}\n`,
  });
  site.run("build", "--only", "book");

  const pages = pdfText(site.path("out/books/all.pdf")).split("\f").slice(0, -1);
  assert.ok([1, 2].every((i) => pages[i].includes("Contents")));
  for (const n of numbers) {
    const page = (pages[1] + pages[2]).match(new RegExp(`Spell${n} (\\d+)`))[1];
    assert.match(pages[page - 1], new RegExp(`^Spell${n} 1$`, "m"));
  }
  pages.slice(1).forEach((text, i) => {
    const foot = i % 2 ? `all ${i + 2}` : `${i + 2} all`;
    assert.match(text, new RegExp(`\\b${foot}\\s*$`));
  });
});

test("a book's contents, bookmarks and links lead to the right pages", () => {
  const site = new Site({
    "site.conf": "[query all]\ntitle = Tides\ngroup = level\noutputs = book\n",
    "content/spells/a.md": spell(
      "Ash",
      { level: "wizard 1" },
      `See [[Étain]]. ${longText.repeat(3)}`,
    ),
    "content/spells/b.md": spell("Étain", { level: "wizard 2" }, "Landfall."),
  });
  site.run("build");
  const file = site.path("out/books/all.pdf");
  assertValid(file);
  const pages = pdfText(file).split("\f");
  const page = pages.findIndex((text) => text.includes("Landfall")) + 1;
  assert.ok(page > 3);
  assert.match(pages[0], /Tides/);
  assert.match(pages[1], new RegExp(`Level 1 3\nAsh 3\n[^]*Étain ${page}\n`));

  const { outlines } = JSON.parse(tool("qpdf", "--json", "--json-key=outlines", file));
  assert.deepEqual(
    outlines.map((each) => each.title),
    ["Level 1", "Level 2"],
  );
  assert.equal(outlines[1].kids[0].title, "Étain");
  assert.equal(outlines[1].kids[0].destpageposfrom1, page);

  const linked = tool("pdftohtml", "-xml", "-stdout", "-i", "-f", 3, "-l", 3, file);
  assert.match(linked, new RegExp(`#${page}">Étain`));
});
