// Rebuilds: the output always equals a clean build, and no more is written than must be.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { assertClean, smallSite } from "../support/builds.js";
import { Site, newFolder, repository, seeded, spell, tree } from "../support/site.js";

/** Builds, and returns {path: reason} for each file that was written or removed. */
function changes(site, ...flags) {
  const lines = site.run("build", "--explain", ...flags).matchAll(/^\w+ (\S+): (.*)$/gm);
  return Object.fromEntries([...lines].map(([, file, reason]) => [file, reason]));
}

const ofSpells = (changed) => Object.keys(changed).filter((file) => file.startsWith("spells/"));

test("an edit writes that spell and no other, even with the same size and time", () => {
  const site = smallSite();
  site.run("build");
  const file = site.path("content/spells/2.md");
  const { atime, mtime } = fs.statSync(file);
  fs.writeFileSync(file, site.read("content/spells/2.md").replace("Body", "Bady"));
  fs.utimesSync(file, atime, mtime);

  const changed = changes(site);
  assert.deepEqual(ofSpells(changed), ["spells/spell-2.html", "spells/spell-2.pdf"]);
  assert.equal(changed["spells/spell-2.pdf"], "what it shows changed");
  assert.match(site.run("build"), /^0 written, \d+ unchanged, 0 removed in /);
});

test("a damaged or missing output is mended, even with its size and time kept", () => {
  const site = smallSite();
  site.run("build");
  const page = site.path("out/spells/spell-1.html");
  const { atime, mtime, size } = fs.statSync(page);
  fs.writeFileSync(page, "x".repeat(size));
  fs.utimesSync(page, atime, mtime);
  site.remove("out/spells/spell-2.pdf");

  assert.deepEqual(changes(site), {
    "spells/spell-1.html": "the file had been altered",
    "spells/spell-2.pdf": "the file was missing",
  });
  assertClean(site);
});

test("a fresh copy with its cache and output writes nothing; nor does one with no cache", () => {
  const site = smallSite();
  site.run("build");
  const copy = new Site();
  fs.cpSync(site.root, copy.root, { recursive: true });

  assert.deepEqual(changes(copy), {});
  copy.remove(".cache");
  assert.deepEqual(changes(copy), {});
});

test("warnings are repeated by a build with little or nothing to do", () => {
  const site = smallSite();
  site.write("content/spells/odd.md", spell("Odd", {}, "[[Nowhere]] \u{10FFFD}"));
  const first = site.attempt("build").stderr;
  assert.match(first, /broken link/);
  assert.match(first, /U\+10FFFD/);

  assert.equal(site.attempt("build").stderr, first);
  assert.equal(site.attempt("build", "--strict").status, 1);
  site.write("content/spells/1.md", spell("Spell 1", {}, "Edited."));
  assert.equal(site.attempt("build").stderr, first);
});

test("--only leaves other kinds alone, until they show something withdrawn", () => {
  const site = smallSite();
  site.run("build");
  site.write("content/spells/1.md", spell("Spell 1", {}, "Edited."));
  assert.deepEqual(ofSpells(changes(site, "--only", "html")), ["spells/spell-1.html"]);
  site.run("build");

  site.write("content/spells/1.md", spell("Spell 1", { secret: true }));
  site.run("build", "--only", "html");
  for (const gone of [
    "spells/spell-1.pdf",
    "cards/all.pdf",
    "books/all.pdf",
    "search-index.json",
  ]) {
    assert.ok(!site.has(`out/${gone}`), gone);
  }
  assert.ok(site.has("out/spells/spell-2.pdf"));
  assertClean(site);
});

test("a deck that shows a new secret goes, even when the cache is lost", () => {
  const site = smallSite();
  site.run("build", "--only", "cards");
  site.write("content/spells/1.md", spell("Spell 1", { secret: true }));
  site.remove(".cache");
  site.run("build", "--only", "html");
  assert.ok(!site.has("out/cards/all.pdf"));
});

test("two editions keep a cache each", () => {
  const site = smallSite();
  site.write("content/spells/hidden.md", spell("Hidden", { secret: true }));
  const edition = ["--secrets", "--out", path.join(newFolder(), "gm/edition")];
  site.run("build");
  site.run("build", ...edition);

  assert.deepEqual([changes(site), changes(site, ...edition)], [{}, {}]);
  assert.ok(fs.existsSync(path.join(edition[2], "spells/hidden.pdf")));
  assert.ok(!site.has("out/spells/hidden.pdf"));
});

test("a font that changes on disk remakes the PDFs alone", () => {
  const fonts = newFolder();
  const conf = path.join(newFolder(), "fonts.conf");
  const folders = `<dir>${fonts}</dir><cachedir>${newFolder()}</cachedir>`;
  fs.writeFileSync(conf, `<fontconfig>${folders}</fontconfig>`);
  const list = execFileSync("fc-list", ["-f", "%{file}\n", "Gentium Book Plus"], {
    encoding: "utf8",
  });
  const files = list
    .trim()
    .split("\n")
    .map((file) => {
      const copy = path.join(fonts, path.basename(file));
      fs.copyFileSync(file, copy);
      return copy;
    });

  const site = smallSite();
  site.env = { FONTCONFIG_FILE: conf };
  site.run("build");

  // Byte 19 of the head table is part of the units per em, which size every glyph.
  for (const file of files) {
    const bytes = fs.readFileSync(file);
    bytes[bytes.readUInt32BE(bytes.indexOf("head") + 8) + 19] += 64;
    fs.writeFileSync(file, bytes);
  }
  const changed = Object.keys(changes(site));
  assert.ok(changed.includes("spells/spell-1.pdf"));
  assert.deepEqual(
    changed.filter((file) => !file.endsWith(".pdf")),
    [],
  );
  assertClean(site);
});

test("content large enough to load on several threads gives the same output", () => {
  const site = Site.sample();
  const padding = "x".repeat(500000);
  const rows = Array.from(
    { length: 40 },
    (_, i) => `Row ${i},illusion,bard 1,<p>Hi</p>,${padding}`,
  );
  site.write("content/spells/big.csv", `name,school,level,text,full_text\n${rows.join("\n")}`);
  assertClean(site, "-j", 4);
});

/** Edits of every sort, each of which leaves the site valid. */
function editsOf(site, random) {
  const pick = (choices) => choices[random(choices.length)];
  const name = () => `Spell ${random(8)}`;
  const toggle = (file, contents) =>
    site.has(file) ? site.remove(file) : site.write(file, contents);
  const extended = (file, more) => fs.readFileSync(path.join(repository, file), "utf8") + more;
  const outputs = () => Object.keys(tree(site.path("out"))).filter((file) => file[0] !== ".");
  const bodies = () => [
    "Plain.",
    `[[${name()}|it]]`,
    `*${name()}*`,
    `This spell functions like ${name()}.`,
  ];

  const writeSpell = () => {
    const number = random(8);
    const fields = {
      school: pick(["evocation", "illusion"]),
      level: `${pick(["wizard", "druid"])} ${random(4)}`,
      secret: random(4) === 0,
      aliases: pick([[], [`Old ${number}`]]),
    };
    const title = pick([`Spell ${number}`, `Spell ${number}`, `Renamed ${number}`]);
    site.write(`content/spells/${number}.md`, spell(title, fields, pick(bodies())));
  };
  const writeConf = () => {
    site.write(
      "site.conf",
      `[site]
title = ${pick(["One", "Two"])}
theme = ${pick(["parchment", "slate"])}
paper = ${pick(["a4", "letter"])}
publish = ${pick(["#sl_all#", "not (level = 0)"])}
[query low]
where = level ${pick(["<", ">"])} 2
outputs = ${pick(["none", "page"])}
[query ${pick(["all", "some"])}]
where = #low# | is druid
group = ${pick(["level", "school"])}
outputs = ${pick(["page, cards", "page, book", "page, cards, book"])}
`,
    );
  };

  return [
    writeSpell,
    writeSpell,
    writeSpell,
    writeConf,
    () => fs.rmSync(site.path(`content/spells/${random(8)}.md`), { force: true }),
    () => toggle("content/pages/index.md", `See [[${name()}|this]].`),
    () => toggle("content/pages/lore.md", `# Lore\n\n*${name()}*`),
    () =>
      toggle("content/spells/sheet.csv", `name,school,level\nRow ${random(3)},illusion,bard 1\n`),
    () => toggle("templates/spell.html", "{{record.name}}"),
    () => toggle("templates/layout.html", extended("templates/layout.html", "<!-- mine -->")),
    () => toggle("templates/spell.pdf.fmt", "[name]"),
    () => toggle("templates/spell.card.fmt", "[name] [text]"),
    () =>
      toggle(
        "themes/parchment/theme.conf",
        `[colours]\nevocation = #${pick(["102030", "302010"])}\n`,
      ),
    () => fs.rmSync(site.path(".cache"), { recursive: true, force: true }),
    () => site.remove(`out/${pick(outputs())}`),
    () =>
      site.run(
        "build",
        "--only",
        pick(["html", "pdf,index", "cards"]),
        ...pick([[], ["--secrets"]]),
      ),
  ];
}

for (const seed of [1, 2, 3]) {
  test(`after random edits the output equals a clean build (seed ${seed})`, () => {
    const random = seeded(seed);
    const site = smallSite();
    const edits = editsOf(site, random);
    site.run("build");

    for (let round = 0; round < 10; round++) {
      for (let count = 1 + random(3); count > 0; count--) {
        edits[random(edits.length)]();
      }
      assertClean(site, "-j", 1 + random(4));
    }
  });
}
