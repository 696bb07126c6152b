// A record's own PDF, and the themes that style it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { assertValid, countPixels, pdfPages, renderPage, tool } from "../support/pdf.js";
import { Site, attempt, pdfText, repository, spell, tree } from "../support/site.js";

const picture = (name) => fs.readFileSync(path.join(repository, "tests/data/print", name));
const dark = (red, green, blue) => red + green + blue < 384;

function pdfOf(body, files = {}, name = "Test") {
  const site = new Site({
    "content/spells/test.md": spell(name, { slug: "test" }, body),
    ...files,
  });
  site.run("build", "--only", "pdf");
  assertValid(site.path("out/spells/test.pdf"));
  return site.path("out/spells/test.pdf");
}

test("a word that runs for pages keeps every letter", () => {
  const site = new Site({ "content/spells/a.md": spell("Ash", {}, "qx".repeat(20000)) });
  site.run("build", "--only", "pdf");
  assert.equal(pdfText(site.path("out/spells/ash.pdf")).match(/[qx]/g).length, 40000);
});

test("a spell's PDF has its title, band, stat lines and embedded fonts", () => {
  const file = pdfOf("Plain, **bold** and *italic*.", {}, "Žhavý меч (1)");
  assert.match(tool("pdfinfo", file), /Title: +Žhavý меч \(1\)\n[^]*\(A4\)/);
  assert.match(pdfText(file), /Range touch\nPlain, bold and italic\.\n.*1 \/ 1/);
  assert.equal(tool("pdffonts", file).match(/CID TrueType +Identity-H +yes yes yes/g).length, 3);
  assert.ok(countPixels(file, 1, (...colour) => colour.join() === "168,46,42") > 15000);
});

test("text is copied as it was written", () => {
  const text = "difficult waffles (a\\b) Łódź φωτιά Огненный 灰の海岸";
  assert.ok(pdfText(pdfOf(text)).includes(text));
});

test("letters keep their shapes after a character that no font has", () => {
  const [usual, lacking] = ["o", "\u{10FFFD}"].map((first) => {
    const file = pdfOf(`${first}\n\nJinxed quaff`);
    const word = pdfPages(file)[0].words.find(({ text }) => text === "Jinxed");
    const { width, data } = renderPage(file, 1);
    return data.subarray(3 * width * Math.floor(word.y - word.height / 2));
  });
  assert.ok(usual.equals(lacking));
});

test("a long PDF is compressed", () => {
  const text = "Embers drift over the marsh. ".repeat(4000);
  assert.ok(fs.statSync(pdfOf(text)).size < text.length);
});

test("a line of invisible characters does not spoil the page", () => {
  const file = pdfOf("First.\n\n\u200e\n\nSecond.\n\n**\u2060**\n\nThird.");
  assert.match(pdfText(file), /First\.\nSecond\.\nThird\./);
});

test("white lettering keeps its background in a cell that is divided", () => {
  const cell = (rest) =>
    `<table><tr><td><table><tr><th>Head<th>Tail<tr><td>a<td>b</table>${rest}</table>`;
  const files = { "templates/spell.pdf.fmt": "[text]" };
  const [whole, divided] = ["", "line<br>".repeat(30)].map((rest) =>
    countPixels(pdfOf(cell(rest), files), 1, (...colour) => colour.join() === "168,46,42"),
  );
  assert.ok(whole > 5000 && divided > whole * 0.9, `${whole} and ${divided} red pixels`);
});

test("augmented text is a paragraph of its own", () => {
  const fields = { mythic_text: "Hotter.", augmented: "Augmented: wider." };
  const site = new Site({ "content/spells/a.md": spell("Ash", fields, "One.\n\nTwo.") });
  site.run("build", "--only", "pdf");
  const [{ words }] = pdfPages(site.path("out/spells/ash.pdf"));
  const y = (text) => words.find((word) => word.text === text).y;
  assert.ok(Math.abs(y("Augmented:") - y("Hotter.") - (y("Two.") - y("One."))) < 0.1);
});

test("more than 256 different glyphs are all copied", () => {
  const text = String.fromCodePoint(...Array.from({ length: 600 }, (_, i) => 0x4e00 + i));
  assert.ok(pdfText(pdfOf(text)).replace(/\s/g, "").includes(text));
});

test("composite glyphs are drawn with all their parts", () => {
  const files = {
    "templates/spell.pdf.fmt": "[text]",
    "themes/parchment/theme.conf": "[page text]\nsize = 60pt\n",
  };
  const [blank, plain, accented] = [".", "Z.", "Ž."].map((text) =>
    countPixels(pdfOf(text, files), 1, dark),
  );
  assert.ok(plain > blank + 200, "the letter");
  assert.ok(accented > plain + 40, "the accent");
});

test("a long table runs over Letter pages under its header", () => {
  const rows = Array.from({ length: 90 }, (_, i) => `| ${i} | fate${i} |\n`).join("");
  const file = pdfOf(`| Roll | Fate |\n|-|-|\n${rows}`, {
    "site.conf": "[site]\npaper = Letter\n",
  });
  const pages = pdfPages(file);
  assert.equal(pages[0].width, 612);
  assert.equal(pages.length, 3);
  assert.ok(pages.every((page) => page.words.some((word) => word.text === "Roll")));
  assert.equal(pdfText(file).match(/fate\d+/g).length, 90);
});

test("links lead to the web, and to the site if its address is known", () => {
  const file = pdfOf("[out](https://example.org/é) and [[Other]]", {
    "content/spells/other.md": spell("Other"),
    "site.conf": "[site]\nbase_url = https://example.org/coast\n",
  });
  const links = tool("pdfinfo", "-url", file);
  assert.match(links, /https:\/\/example.org\/%C3%A9/);
  assert.match(links, /https:\/\/example.org\/coast\/spells\/other.html/);
});

test("a character that no font has is a warning that names the record", () => {
  const site = new Site({ "content/spells/a.md": spell("Odd One", {}, "A \u{10FFFD} rune.") });
  const done = site.attempt("build");
  assert.equal(done.status, 0);
  assert.match(done.stderr, /a.md:\d.*warning: no font has the character U\+10FFFD in 'Odd One'/);
});

test("PNG and JPEG images are drawn, and transparency is kept", () => {
  const file = pdfOf("![a](a.png)\n\n![b](b.jpg)", {
    "content/spells/a.png": picture("half-green.png"),
    "content/spells/b.jpg": picture("blue.jpg"),
  });
  const green = countPixels(file, 1, (r, g, b) => r < 20 && g > 235 && b < 20, 96);
  const blue = countPixels(file, 1, (r, g, b) => r < 20 && g < 20 && b > 235, 96);
  assert.ok(Math.abs(green - 48 * 48) < 200, `${green} green pixels`);
  assert.ok(Math.abs(blue - 96 * 48) < 200, `${blue} blue pixels`);
});

const blueJpeg = picture("blue.jpg");
for (const [kind, bytes] of [
  ["padded", Buffer.concat([blueJpeg.subarray(0, 2), Buffer.of(0xff), blueJpeg.subarray(2)])],
  ["CMYK", picture("blue-cmyk.jpg")],
]) {
  test(`a ${kind} JPEG image is drawn in its own colour`, () => {
    const file = pdfOf("![b](b.jpg)", { "content/spells/b.jpg": bytes });
    const blue = countPixels(file, 1, (r, g, b) => r < 80 && g < 80 && b > 120, 96);
    assert.ok(Math.abs(blue - 96 * 48) < 200, `${blue} blue pixels`);
  });
}

for (const [name, bytes] of [
  ["cut.png", picture("half-green.png").subarray(0, -30)],
  ["cut.jpg", picture("blue.jpg").subarray(0, -30)],
  ["text.png", "not an image"],
]) {
  test(`the damaged image ${name} is an error`, () => {
    const site = new Site({
      "content/spells/a.md": spell("A", {}, `![x](${name})`),
      [`content/spells/${name}`]: bytes,
    });
    for (const command of ["check", "build"]) {
      const done = site.attempt(command);
      assert.equal(done.status, 1);
      assert.match(done.stderr, /a.md:\d+.*error: the image .* is damaged/);
    }
    assert.ok(!site.has("out/spells/a.pdf"));
  });
}

for (const [conf, message] of [
  ["[style title]\nbackgrund = #123456", /theme.conf:2:1: error: .*'backgrund'[^]*background/],
  ["[card title]\nsize = huge", /theme.conf:2:8: error: size cannot be 'huge'[^]*3pt to 72pt/],
  ["[page note]\npadding = 3", /padding cannot be '3'/],
  ["[book text]\ncolour = red", /colour cannot be 'red'[^]*#rrggbb/],
  ["[styel title]\nbold = yes", /no section 'styel'[^]*style/],
  ["[card]\nsize = 9pt", /needs the name of a part/],
  ["[style text]\nfont = Gentium Bok Plus", /no font of the family[^]*Gentium Book Plus/],
]) {
  test(`theme.conf refuses ${conf.replace("\n", " ")}`, () => {
    const done = new Site({ "themes/parchment/theme.conf": conf }).attempt("check");
    assert.equal(done.status, 1);
    assert.match(done.stderr, message);
  });
}

test("without fonts, printing names the package and the website still builds", () => {
  const site = new Site({ "content/spells/a.md": spell("A"), "fonts.conf": "<fontconfig/>" });
  const env = { ...process.env, FONTCONFIG_FILE: site.path("fonts.conf") };
  const build = (...args) => attempt(["build", "-C", site.root, ...args], { env });
  assert.match(build().stderr, /fonts-sil-gentiumplus/);
  assert.equal(build("--only", "html").status, 0);
});

test("the sample's PDFs are valid, and the same bytes on any number of threads", () => {
  const [one, three] = [1, 3].map((threads) => {
    const site = Site.sample();
    site.run("build", "--only", "pdf,cards,book", "-j", threads);
    return site;
  });
  assert.deepEqual(tree(one.path("out")), tree(three.path("out")));
  assertValid(one.path("out/books/grimoire.pdf"));
  assertValid(one.path("out/cards/grimoire.pdf"));
});

test("a change of theme or paper makes the PDFs again", () => {
  const site = new Site({ "content/spells/a.md": spell("A") });
  const built = new Set();
  for (const setting of ["", "paper = letter", "print_theme = low-ink", "theme = slate"]) {
    site.write("site.conf", `[site]\n${setting}\n`);
    site.run("build", "--only", "pdf");
    built.add(site.read("out/spells/a.pdf"));
  }
  assert.equal(built.size, 4);
});

test("code, rules, quotes and inner tables keep their words in PDF and RTF", () => {
  const inner = "<table><tr><td>outer<table><tr><td>inner</td></tr></table></td></tr></table>";
  const body = `> quoted\n\n---\n\n    coded\n\n${inner}\n\n~~struck~~ <u>lined</u> <sub>low</sub>`;
  const site = new Site({ "content/spells/a.md": spell("Ash", {}, body) });
  site.run("build", "--only", "pdf");

  const words = /quoted[^]*coded[^]*outer[^]*inner[^]*struck[^]*lined[^]*low/;
  assert.match(pdfText(site.path("out/spells/ash.pdf")), words);
  assert.match(site.run("format", "#sl_all#", "--template", "[text]", "--as", "rtf"), words);
});

test("a formatter gives the level in the query's class, in a PDF as in text", () => {
  const site = new Site({ "content/spells/a.md": spell("Ash", { level: "cleric 2, druid 3" }) });
  const format = ["format", "is druid", "--template", "Circle [level]"];
  site.run(...format, "--as", "pdf", "-o", site.path("made"));
  assert.match(site.run(...format), /Circle 3/);
  assert.match(pdfText(site.path("made/ash.pdf")), /Circle 3/);
});
