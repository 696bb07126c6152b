// Loading a site: settings, repeats, house rules, links, and what is published.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Site, newFolder, spell } from "../support/site.js";

const records = (site, query = "kind is spell") => JSON.parse(site.run("query", query, "--json"));
const htmlOf = (site, name) => records(site, `name is equal to "${name}"`)[0].html;
const linksIn = (html) => [...html.matchAll(/href="([^"]*)"/g)].map((match) => match[1]);

function problems(site, ...flags) {
  return JSON.parse(site.attempt("check", "--format", "json", ...flags).stdout);
}

/** The spells that a list's page links, in order. */
function listed(site, slug) {
  site.run("build", "--only", "html");
  const page = site.read(`out/lists/${slug}.html`);
  return [...new Set([...page.matchAll(/spells\/([^".]+)\.html/g)].map((match) => match[1]))];
}

test("one run reports every problem, each with its file and line", () => {
  const site = new Site({
    "site.conf": "[site]\ntitel = Mine\n\n[query bad]\nwhere = school is fire\noutputs = crads\n",
    "content/spells/a.md": spell("Ash", { secret: "perhaps" }),
    "content/spells/b.md": spell("???"),
    "templates/spell.html": "\n{{#record}}",
  });
  const places = problems(site).map(({ file, line }) => `${file}:${line}`);
  assert.deepEqual(places, [
    "content/spells/a.md:6",
    "content/spells/b.md:1",
    "site.conf:2",
    "site.conf:5",
    "site.conf:6",
    "templates/spell.html:2",
  ]);
  assert.match(site.attempt("build").stderr, /unknown key 'titel'[^]*did you mean 'title'/);
  assert.ok(!site.has("out"));
});

test("a spell in two files is merged if identical, even across formats", () => {
  const site = new Site({
    "content/spells/a.md": spell("Ash"),
    "content/spells/b.csv":
      "Name,School,Level,Range,Description\nAsh,evocation,wizard 3,touch,A test spell.\n",
  });
  assert.equal(site.run("query", "kind is spell"), "Ash\n");
});

test("two different records with one slug are an error that names both", () => {
  const site = new Site({
    "content/spells/a.md": spell("Ash Fall"),
    "content/spells/b.md": spell("Ash Fall", { range: "personal" }),
  });
  const done = site.attempt("build");
  assert.equal(done.status, 1);
  assert.match(done.stderr, /b\.md:1:.*content\/spells\/a\.md:1, but differs in range/);
});

test("a house rule changes only the fields that it gives", () => {
  const site = new Site({
    "content/spells/sheet.csv":
      "name,school,wiz,range,description\nAsh,evocation,3,touch,Old words.\n",
    "content/spells/house.md": "---\namends: ash\nlevel: druid 1\n---\n",
  });
  const [ash, ...others] = records(site);
  assert.deepEqual(others, []);
  assert.deepEqual([ash.name, ash.range, ash.text], ["Ash", "touch", "Old words."]);
  assert.equal(ash.levels.druid, 1);
  assert.equal(ash.levels.wizard, undefined);
});

test("house rules that miss or clash are errors", () => {
  const site = new Site({
    "content/spells/a.md": spell("Ash Fall"),
    "content/spells/b.md": "---\namends: Ash Fall\nrange: close\n---\n",
    "content/spells/c.md": "---\namends: Ash Fall\nrange: long\n---\n",
    "content/spells/d.md": "---\namends: Ash Fal\n---\n",
  });
  const [clash, miss] = problems(site);
  assert.match(clash.message, /'range' is amended differently at content\/spells\/b.md:3/);
  assert.equal(miss.hint, "did you mean 'Ash Fall'?");
});

test("links find a record by any way of writing its name", () => {
  const ways = [
    "[[Ebb/Flow, Greater]]",
    "[[greater ebb/flow]]",
    "[[spell:ebb flow greater|it]]",
    "[[Old Tide#notes]]",
    "[[spells/tide|it]]",
    "[it](../sea/tide.md)",
    "[it](ebbFlow.html#_ebb-flow-greater)",
    "*ebb/flow, greater*",
    "This spell functions like greater ebb/flow, except that it is wetter.",
  ];
  const site = new Site({
    "content/spells/sea/tide.md": spell("Ebb/Flow, Greater", { aliases: ["Old Tide"] }),
  });
  ways.forEach((way, i) => site.write(`content/spells/${i}.md`, spell(`Way ${i}`, {}, way)));

  const found = records(site, 'name begins with "way"');
  ways.forEach((way, i) => {
    assert.deepEqual(linksIn(found[i].html), ["spells/ebb-flow-greater.html"], way);
  });
});

test("imported links that lead outside the site become text, quietly", () => {
  const body = "[fly](../skills/fly.html) [[rules/Cover|cover]]\n\n*Fly*: a heading.";
  const site = new Site({
    "content/spells/fly.md": spell("Fly"),
    "content/spells/a.md": spell("Ash", {}, body),
  });
  assert.deepEqual(linksIn(htmlOf(site, "Ash")), []);
  assert.deepEqual(problems(site), []);
});

test("spells that function like each other do not loop", () => {
  const site = new Site({
    "content/spells/a.md": spell("Ash", {}, "This spell functions like *brine*."),
    "content/spells/b.md": spell("Brine", {}, "This spell functions like *ash*."),
  });
  assert.equal(site.run("query", "is hp damage spell", "--count"), "0\n");
});

test("check finds what is probably a slip", () => {
  const site = new Site({
    "site.conf": "[query none]\nwhere = is paladin\ninclude = Ahs\n",
    "content/spells/a.md": spell(
      "Ash",
      { secert: true, rarity: "rare" },
      "[[Brime]]\n\n![map](map.png)",
    ),
    "content/spells/b.md": spell("Brine", { aliases: ["Ash"] }),
    "content/spells/c.docx": "",
    "content/spels/d.md": spell("Dust"),
    "content/spells/a.md~": "an editor's backup",
    "content/.hidden/e.md": spell("Ember"),
  });
  const found = problems(site).map(({ message, hint }) => `${message} / ${hint}`);
  const expected = [
    /'secert' is not a known field.*did you mean 'secret'/,
    /'secert' looks like a secret flag, so the record is hidden/,
    /broken link.*did you mean 'Brine'/,
    /'map.png' is missing/,
    /alias 'Ash' is taken/,
    /not read: content\/spells takes no files of this type/,
    /not read.*did you mean 'spells'/,
    /'none' matches nothing/,
    /no record is called 'Ahs'.*did you mean 'Ash'/,
  ];
  assert.equal(found.length, expected.length, found.join("\n"));
  expected.forEach((pattern, i) => assert.match(found[i], pattern));

  assert.equal(site.attempt("check").status, 0);
  assert.equal(site.attempt("check", "--strict").status, 1);
  assert.match(
    site.run("check", "--format", "github"),
    /^::warning file=content\/spells\/a.md,line=6/,
  );
  assert.ok(!site.has("out") && !site.has(".cache"));
});

test("a link to a secret warns only if its label gives the name away", () => {
  const site = new Site({
    "content/spells/a.md": spell(
      "Ash",
      { rumour: "[[Brine|a rumour]]" },
      "[[Brine|a rumour]]\n\n[[Brine]]",
    ),
    "content/spells/b.md": spell("Brine", { secret: true }),
  });
  assert.deepEqual(
    problems(site).map(({ line }) => line),
    [10],
  );
  assert.deepEqual(problems(site, "--secrets"), []);
  assert.equal(records(site)[0].fields.rumour, "a rumour");
});

test("publish, --publish and --secrets decide which records exist", () => {
  const site = new Site({
    "site.conf": "[site]\npublish = school is evocation\n",
    "content/spells/a.md": spell("Ash"),
    "content/spells/b.md": spell("Brine", { school: "illusion" }),
    "content/spells/c.md": spell("Cinder", { secret: "yes" }),
  });
  const pages = (...flags) => {
    site.run("build", "--only", "html", ...flags);
    return fs.readdirSync(site.path("out/spells"));
  };
  assert.deepEqual(pages(), ["ash.html"]);
  assert.deepEqual(pages("--secrets"), ["ash.html", "cinder.html"]);
  assert.deepEqual(pages("--publish", "is wizard"), ["ash.html", "brine.html"]);
  assert.equal(site.attempt("build", "--publish", "").status, 2);
});

test("saved queries sort, group, include and exclude", () => {
  const site = new Site({
    "site.conf": `
[query by-level]
where = is druid
sort = level
[query by-class]
class = wiz
sort = -level
[query by-field]
group = school
sort = shelf desc
[query picked]
where = school is illusion
include = Ash; Élan
exclude = Brine
`,
    "content/spells/a.md": spell("Ash", { level: "wizard 1, druid 3", shelf: 9 }),
    "content/spells/b.md": spell("Brine", { level: "wizard 2, druid 2", school: "illusion" }),
    "content/spells/e.md": spell("Élan", { level: "wizard 3, druid 1", shelf: 10 }),
    "content/spells/f.md": spell("Fog", { level: "wizard 3", school: "illusion" }),
  });
  const elan = encodeURI("élan");
  assert.deepEqual(listed(site, "by-level"), [elan, "brine", "ash"]);
  assert.deepEqual(listed(site, "by-class"), [elan, "fog", "brine", "ash"]);
  assert.deepEqual(listed(site, "by-field"), [elan, "ash", "brine", "fog"]);
  assert.deepEqual(listed(site, "picked"), ["ash", elan, "fog"]);
});

test("no link, image path or slug reaches outside the site", () => {
  const outside = newFolder();
  fs.writeFileSync(path.join(outside, "a.png"), "private");
  const climb = `../../../${path.basename(outside)}/a.png`;
  const site = new Site({
    "content/spells/a.md": spell(
      "Ash",
      { slug: "../../up" },
      `![](${climb}) ![](${outside}/a.png)`,
    ),
  });
  assert.match(site.attempt("build", "--only", "html").stderr, /is missing[^]*is missing/);
  assert.ok(site.has("out/spells/up.html") && !site.has("out/images"));

  fs.symlinkSync(outside, site.path("content/pages"));
  assert.match(site.attempt("build").stderr, /content\/pages: error: this link leads outside/);
});

test("a link within the site is followed, but not round a loop", () => {
  const site = new Site({ "drafts/a.md": spell("Ash"), "content/spells/b.md": spell("Brine") });
  fs.symlinkSync("../../drafts/a.md", site.path("content/spells/a.md"));
  assert.equal(site.run("query", "kind is spell"), "Ash\nBrine\n");

  fs.symlinkSync(".", site.path("content/spells/again"));
  assert.match(site.attempt("check").stderr, /read already/);
});

test("a file past the size limit is refused unread", () => {
  const site = new Site({ "content/spells/huge.csv": "" });
  fs.truncateSync(site.path("content/spells/huge.csv"), 200 * 2 ** 20);
  assert.match(site.attempt("check").stderr, /huge.csv: error: .* limit of 128 MiB/);
});

test("each kind of mistake in site.conf is an error on its line", () => {
  const cases = [
    ["[site]\ncaster_level = 0", /caster_level must be a number from 1/],
    ["[site]\nbase_url = example.org", /base_url must be a whole address/],
    ["[site]\ntheme = marble", /no theme 'marble'/],
    ["[site]\nzzz = 1", /unknown key 'zzz'/],
    ["[fields]\nnaem = title_en", /unknown field 'naem'/],
    ["[query a b]\n[query A-B]", /already on line 1/],
    ["\n[query #a#]", /needs a short name/],
    ["\n[colours]", /unknown section/],
    ["[query a]\nclass = wizzard", /unknown class 'wizzard'/],
    ["[query a]\nsort = levle", /no record has a fact or field 'levle'/],
    ["[query a]\ngroup = level, school", /'group' takes one fact/],
  ];
  for (const [conf, message] of cases) {
    const site = new Site({ "site.conf": conf, "content/spells/a.md": spell("Ash") });
    const [first] = problems(site).filter(({ severity }) => severity === "error");
    assert.deepEqual([first.file, first.line], ["site.conf", 2], conf);
    assert.match(first.message, message);
  }
});
