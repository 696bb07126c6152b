// The query, format and parse commands, and the examples in their pages of the manual.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Site, attempt, binary, pdfText, repository, run, spell } from "../support/site.js";

for (const page of ["docs/queries.md", "docs/formatter.md"]) {
  test(`the examples in ${page} print what it shows`, () => {
    const sample = Site.sample();
    const text = fs.readFileSync(path.join(repository, page), "utf8");
    const examples = [...text.matchAll(/^\$ spellpress (.*)\n((?:(?!\$ |```).*\n)*)/gm)];
    assert.ok(examples.length >= 5);

    for (const [, words, shown] of examples) {
      const options = { cwd: sample.root, encoding: "utf8" };
      const done = spawnSync("sh", ["-c", `"$0" ${words}`, binary], options);
      assert.equal(done.stdout + done.stderr, shown, words);
    }
  });
}

const site = new Site({
  "site.conf": "[site]\ntitle = Salt & Ash\npublish = is druid\n",
  "content/spells/a.md": spell("Élan <b>", { level: "wizard 2, druid 4" }, "A *bright* [x]."),
  "content/spells/b.md": spell("Fog", { secret: true }, "| Roll | Вид |\n|---|---|\n| 1 | Mist |"),
  "content/spells/c.md": spell("Dusk", { level: "cleric 1" }),
});

test("query sees every record, in order of name", () => {
  assert.equal(site.run("query", "#sl_all#"), "Dusk\nÉlan <b>\nFog\n");
  assert.equal(site.run("query", "is bard"), "");
  assert.equal(site.run("query", "is bard", "--count"), "0\n");
  assert.deepEqual(JSON.parse(site.run("query", "is bard", "--json")), []);

  const [dusk] = JSON.parse(site.run("query", "is cleric", "--json"));
  assert.deepEqual([dusk.name, dusk.levels.cleric], ["Dusk", 1]);
});

test("an accent typed as two characters finds the one", () => {
  assert.equal(site.run("query", 'name begins with "e\u0301lan"'), "Élan <b>\n");
});

test("a bad query or formatter fails, and bad usage fails differently", () => {
  const cases = [
    [1, "query", "is wizard $"],
    [1, "format", "is wizard", "--template", "[if][v]"],
    [1, "format", "is wizard", "--file", site.path("missing.fmt")],
    [2, "query", "is wizard", "--count", "--json"],
    [2, "format", "is wizard"],
    [2, "format", "is wizard", "--template", "a", "--file", "b"],
    [2, "format", "is wizard", "--template", "a", "--as", "doc"],
    [2, "format", "is wizard", "--template", "a", "--as", "pdf"],
  ];
  for (const [status, ...args] of cases) {
    const done = site.attempt(...args);
    assert.deepEqual([done.status, done.stdout], [status, ""], args.join(" "));
    assert.match(done.stderr, /error: /);
  }
});

test("a formatter file gives the same text however it was saved", () => {
  for (const text of ["[name]\n [sch]", "[name]\n [sch]\n", "\uFEFF[name]\r\n [sch]\r\n"]) {
    site.write("row.fmt", text);
    const printed = site.run("format", "is wizard", "--file", site.path("row.fmt"));
    assert.equal(printed, "Élan <b>\n evo\nFog\n evo\n");
  }
});

test("the level is that of the query's class", () => {
  assert.equal(site.run("format", "is druid", "--template", "[level]"), "4\n");
});

test("one formatter gives HTML, RTF and PDFs", () => {
  const format = (...args) =>
    site.run("format", "is wizard", "--template", "[h][name][/h][text]", "--as", ...args);

  const html = format("html");
  assert.match(html, /^<!doctype html>[^]*<title>Salt &amp; Ash<\/title>/);
  assert.match(html, /<h2>Élan &lt;b&gt;<\/h2>\s*<p>A <em>bright<\/em> \[x\]\.<\/p>[^]*<table>/);

  assert.equal(format("rtf", "-o", site.path("made/list.rtf")), "");
  assert.match(site.read("made/list.rtf"), /^{\\rtf1[^]*\\u201[^]*\\trowd/);

  format("pdf", "-o", site.path("sheets"));
  assert.deepEqual(fs.readdirSync(site.path("sheets")).sort(), ["fog.pdf", "élan-b.pdf"]);
  assert.match(pdfText(site.path("sheets/fog.pdf")), /Fog[^]*Вид[^]*Mist/);
});

test("a page of HTML links to the site only if that has an address", () => {
  const linked = new Site({
    "content/spells/a.md": spell("Ash", {}, "[[Coal]] and [more](https://example.com/)."),
    "content/spells/c.md": spell("Coal"),
  });
  const page = () => linked.run("format", "#sl_all#", "--template", "[text]", "--as", "html");
  assert.match(page(), /<p>Coal and <a href="https:\/\/example.com\/"/);

  linked.write("site.conf", "[site]\nbase_url = https://example.org/camp\n");
  assert.match(page(), /<a href="https:\/\/example.org\/camp\/spells\/coal.html">Coal</);
});

test("parse reads a file of each kind without a site", () => {
  for (const kind of ["spell", "table", "npc"]) {
    const folder = path.join(repository, `content/${kind}s`);
    const file = fs.readdirSync(folder).find((name) => /\.(csv|txt)$/.test(name));
    const records = JSON.parse(run(["parse", kind, path.join(folder, file)], { cwd: "/" }));
    assert.deepEqual([...new Set(records.map((record) => record.kind))], [kind]);
  }
});

test("parse says what it cannot read", () => {
  site.write("spells.doc", "name\nFog\n");
  site.write("broken.md", "---\nname: [Fog\n---\n");
  const cases = [
    [2, "monster", "spells.doc", /unknown kind 'monster'; the kinds are spell, table, npc/],
    [1, "spell", "spells.doc", /no spell can be read from this type of file/],
    [1, "spell", "missing.csv", /missing.csv: error: cannot/],
    [1, "npc", "broken.md", /broken.md:\d+/],
  ];
  for (const [status, kind, file, message] of cases) {
    const done = attempt(["parse", kind, site.path(file)]);
    assert.deepEqual([done.status, done.stdout], [status, ""]);
    assert.match(done.stderr, message);
  }
});
