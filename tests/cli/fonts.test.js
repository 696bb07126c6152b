// A theme's own fonts, in PDFs and on the website; and warnings of what is missing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { assertValid, countPixels, tool } from "../support/pdf.js";
import { Site, attempt, pdfText, spell } from "../support/site.js";

const installed = tool("fc-list", "--format", "%{file}\n").split("\n");
const LIBERTINE = ["R", "RB", "RI", "RBI"].map((face) => `LinLibertine_${face}.otf`);
const PDF = "out/spells/a.pdf";

function font(name) {
  const file = installed.find((candidate) => path.basename(candidate) === name);
  assert.ok(file, `${name} is not installed: run 'make deps'`);
  return fs.readFileSync(file);
}

function themed(family, names, body = "Waffle") {
  return new Site({
    "site.conf": "[site]\ntheme = mine\n",
    "fonts.conf": "<fontconfig/>",
    "themes/mine/theme.conf": `[style text]\nfont = ${family}\n[page text]\nsize = 40pt\n`,
    "templates/spell.pdf.fmt": "[text]",
    "content/spells/a.md": spell("A", {}, body),
    ...Object.fromEntries(names.map((name) => [`themes/mine/fonts/${name}`, font(name)])),
  });
}

// No installed font is in sight, so the theme's must serve. Returns the messages.
function build(site, ...options) {
  const env = { ...process.env, FONTCONFIG_FILE: site.path("fonts.conf") };
  const done = attempt(["build", "-C", site.root, ...options], { env });
  assert.equal(done.status, 0, done.stderr);
  return done.stderr;
}

const ink = (site) => countPixels(site.path(PDF), 1, (...colour) => Math.max(...colour) < 128, 144);

for (const [family, names] of [
  ["Linux Libertine O", LIBERTINE],
  ["inter", ["Inter-roman.var.ttf", "Inter-italic.var.ttf"]],
  ["Inter", ["Inter.var.ttf"]],
]) {
  test(`${names[0]} prints in four faces, and its bold is bolder`, () => {
    const site = themed(family, names, "Waffle Žluť **bold** *italic* ***both***");
    assert.doesNotMatch(build(site), /warning/);
    assertValid(site.path(PDF));
    assert.match(pdfText(site.path(PDF)), /Waffle\sŽluť\sbold\sitalic\sboth/);
    assert.equal(tool("pdffonts", site.path(PDF)).match(/Type 0C.*yes yes yes/g).length, 4);
    const drawn = spawnSync("gs", ["-q", "-sDEVICE=nullpage", "-o", "-", site.path(PDF)]);
    assert.deepEqual([drawn.status, `${drawn.stdout}${drawn.stderr}`], [0, ""]);

    const [regular, bold] = ["Waffle", "**Waffle**"].map((body) => {
      site.write("content/spells/a.md", spell("A", {}, body));
      build(site);
      return ink(site);
    });
    assert.ok(regular > 2000 && bold > regular * 1.25, `${regular} and ${bold} dark pixels`);
  });
}

test("an installed variable font keeps its bold", () => {
  const site = themed("Inter", [], "Plain **bold**");
  site.run("build", "--strict");
  assert.match(tool("pdffonts", site.path(PDF)), /\+Inter-700 /);
});

test("a missing face is one warning, and only if text is set in it", () => {
  const site = themed("Linux Libertine O", [LIBERTINE[0], LIBERTINE[2]]);
  assert.doesNotMatch(build(site), /warning/);

  site.write("content/spells/a.md", spell("A", {}, "**Loud** and **clear**"));
  site.write("content/spells/b.md", spell("B", {}, "**Loud**"));
  for (const messages of [build(site), build(site)]) {
    assert.equal(messages.match(/warning:/g).length, 1);
    assert.match(messages, /theme.conf:2:\d+: warning: .*'Linux Libertine O' has no bold face/);
  }
});

test("a font file that changes makes the PDFs again", () => {
  const site = themed("Linux Libertine O", [LIBERTINE[0]]);
  build(site);
  const before = site.read(PDF);

  // The same name and version, with other units to the em.
  const bytes = font(LIBERTINE[0]);
  const head = bytes.readUInt32BE(bytes.indexOf("head") + 8);
  bytes.writeUInt16BE(1100, head + 18);
  site.write(`themes/mine/fonts/${LIBERTINE[0]}`, bytes);
  build(site);
  assert.notEqual(site.read(PDF), before);
});

test("the website loads and uses the theme's fonts", () => {
  const site = themed("Inter", [LIBERTINE[3]]);
  site.write("themes/mine/fonts/Inter [wght] #1.TTF", font("Inter-roman.var.ttf"));
  build(site, "--only", "html");
  const css = site.read("out/assets/site.css");
  assert.match(css, /@font-face.*"Inter".*font-weight: 100 900;.*font-style: normal/);
  assert.match(css, /@font-face.*"Linux Libertine O".*font-weight: 700;.*font-style: italic/);
  assert.match(css, /--font-body: "Inter"/);
  for (const [, address] of css.matchAll(/@font-face.*url\("(.*?)"\)/g)) {
    assert.ok(!address.includes("#") && site.has(`out/assets/${decodeURIComponent(address)}`));
  }
});

test("a deck can take the fonts of a theme that the site does not use", () => {
  const site = themed("Inter", ["Inter.var.ttf"]);
  site.write("site.conf", "[site]\n");
  site.run("cards", "#sl_all#", "--theme", "mine", "-o", site.path("deck.pdf"));
  assert.match(tool("pdffonts", site.path("deck.pdf")), /\+Inter-700 /);
});

test("files that are not usable fonts are named, and licences are passed over", () => {
  const site = themed("Linux Libertine O", LIBERTINE);
  for (const name of ["cut.otf", "web.woff2", "LinLibertine_R.woff", "OFL.txt"]) {
    site.write(`themes/mine/fonts/${name}`, font(LIBERTINE[0]).subarray(0, 300));
  }
  const named = build(site).match(/[\w.]+(?=: warning)/g);
  assert.deepEqual(named, ["cut.otf", "web.woff2"]);
});

test("a language without hyphenation patterns is a warning, if words would be divided", () => {
  const site = new Site({ "content/spells/a.md": spell("A") });
  const messages = (language, ...options) => {
    site.write("site.conf", `[site]\nlanguage = ${language}\n`);
    return site.attempt("build", ...options).stderr;
  };
  for (const said of [messages("kw-GB"), messages("kw-GB")]) {
    assert.equal(said.match(/site.conf:2:\d+: warning: no hyphenation patterns for 'kw'/g).length, 1);
  }
  assert.doesNotMatch(messages("kw", "--only", "html") + messages("ja") + messages("en-NZ"), /hyphen/);

  site.write("themes/parchment/theme.conf", "[style text]\nhyphenate = no\n");
  assert.doesNotMatch(messages("kw"), /hyphen/);
});
