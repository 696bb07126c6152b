// The website's pages, as files.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Site, repository, spell, tree } from "../support/site.js";

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

function built(files, ...flags) {
  const site = new Site(files);
  site.run("build", "--only", "html,index", ...flags);
  return site;
}

function brokenLinks(site) {
  const files = tree(site.path("out"));
  const broken = [];
  for (const name of Object.keys(files).filter((file) => file.endsWith(".html"))) {
    for (const [, link] of String(files[name]).matchAll(/(?:href|src|action)="([^"]*)"/g)) {
      const [, address, anchor] = link.match(/^([^?#]*)[^#]*#?(.*)/);
      const target = address ? path.join(path.dirname(name), decodeURIComponent(address)) : name;
      const found = files[target] && (!anchor || files[target].includes(`id="${anchor}"`));
      if (!found && !/^[a-z]+:/.test(link)) {
        broken.push(`${name}: ${link}`);
      }
    }
  }
  return broken;
}

/** A list page as {heading: [names]}. */
function groups(html) {
  const sections = html.split('<section class="group"').slice(1);
  return Object.fromEntries(
    sections.map((section) => [
      section.match(/<h2>(.*?) <span/)?.[1] ?? "",
      [...section.matchAll(/<li.*?<a href="[^"]*">(.*?)<\/a>/g)].map((match) => match[1]),
    ]),
  );
}

function changedBy(site, edit) {
  const before = tree(site.path("out"));
  edit();
  site.run("build", "--only", "html,index");
  const after = tree(site.path("out"));
  return Object.keys(after).filter((name) => !before[name]?.equals(after[name]));
}

for (const [what, makeSite] of [
  ["an empty site", () => new Site()],
  ["the sample campaign", () => Site.sample()],
  [
    "a site with odd names and an empty list",
    () =>
      new Site({
        "site.conf": '[query none]\nwhere = name contains "zz"\noutputs = page, cards, book\n',
        "content/spells/a.md": spell("Žhavý 100% <b>#1?", { source: "A/B: “c”", aliases: ["!"] }),
        "content/spells/b.md": spell("Plain", { source: "???", level: "salt witch 0" }),
      }),
  ],
]) {
  test(`${what} has no broken links`, () => {
    const site = makeSite();
    site.run("build");
    assert.deepEqual(brokenLinks(site), []);
  });
}

test("spells are listed by class and level, school, domain and source", () => {
  const site = built({
    "content/spells/a.md": spell("Ash", { level: "wizard 2, druid 0", source: "Tide Book" }),
    "content/spells/b.md": spell("Brine", { level: "wizard 1", domain: "Water (1)" }),
    "content/spells/c.md": spell("Coal", {
      level: "wizard 2",
      school: "illusion",
      source: "tide book",
    }),
  });
  const listed = (name) => groups(site.read(`out/browse/${name}.html`));

  assert.deepEqual(listed("class-wizard"), { "Level 1": ["Brine"], "Level 2": ["Ash", "Coal"] });
  assert.deepEqual(listed("class-druid"), { "Level 0": ["Ash"] });
  assert.deepEqual(listed("school-illusion"), { "": ["Coal"] });
  assert.deepEqual(Object.values(listed("domain-water")), [["Brine"]]);
  assert.deepEqual(listed("source-tide-book"), { "": ["Ash", "Coal"] });
  assert.deepEqual(listed("spells"), { "": ["Ash", "Brine", "Coal"] });
  assert.match(site.read("out/spells/ash.html"), /browse\/class-druid.html#level-0/);
});

test("a long list is divided by initial, with accents ignored", () => {
  const names = ["Élan", "Ember", "7 Bells", ...Array.from({ length: 60 }, (_, n) => `Zap ${n}`)];
  const rows = names.map((name) => `${name},evocation,wizard 1,Text.\n`);
  const site = built({ "content/spells/a.csv": `name,school,level,description\n${rows.join("")}` });

  const listed = groups(site.read("out/browse/spells.html"));
  assert.deepEqual(Object.keys(listed), ["#", "E", "Z"]);
  assert.deepEqual(listed.E, ["Élan", "Ember"]);
});

test("a saved query's page has its groups, its format, and links to its deck and book", () => {
  const site = built({
    "site.conf": [
      "[query named]\nwhere = is wizard\ngroup = school\nformat = ([sch]) [b][name]![/b]",
      "outputs = page, book",
      "[query bare]\nwhere = is wizard\nformat = [rge]\noutputs = page, cards",
      "[query block]\nwhere = is wizard\noutputs = none",
    ].join("\n"),
    "content/spells/a.md": spell("Ash"),
    "content/spells/b.md": spell("Blur", { school: "illusion" }),
  });
  const named = site.read("out/lists/named.html");
  const bare = site.read("out/lists/bare.html");

  assert.deepEqual(groups(named), { Evocation: ["Ash"], Illusion: ["Blur"] });
  assert.match(named, /\(evo\) <strong><a href="..\/spells\/ash.html">Ash<\/a>!<\/strong>/);
  assert.match(bare, /<a href="..\/spells\/ash.html">Ash<\/a><div><p>touch<\/p>/);
  assert.deepEqual(named.match(/\w+\/\w+\.pdf/g), ["books/named.pdf"]);
  assert.deepEqual(bare.match(/\w+\/\w+\.pdf/g), ["cards/bare.pdf"]);
  assert.ok(!site.has("out/lists/block.html"));
});

test("a page shows its base spell, what refers to it, and its house rules", () => {
  const site = built({
    "content/spells/a.md": spell("Ash", {}, "Grey flakes fall."),
    "content/spells/b.md": spell("Ash, Greater", {}, "This spell functions like *ash*, but more."),
    "content/spells/c.md": "---\namends: Ash\ncasting_time: 1 hour\n---\n",
  });

  assert.match(site.read("out/spells/ash-greater.html"), /Functions like.*Grey flakes fall/s);
  assert.match(site.read("out/spells/ash.html"), /Referenced by.*spells\/ash-greater.html/s);
  assert.match(site.read("out/spells/ash.html"), /house rules:<\/b> casting time</);
});

test("an old name redirects, unless a page has taken it", () => {
  const site = built({
    "content/spells/a.md": spell("Ash", { aliases: ["Old Soot", "old-soot", "Brine"] }),
    "content/spells/b.md": spell("Brine"),
  });

  assert.match(site.read("out/spells/old-soot.html"), /"0; url=..\/spells\/ash.html"/);
  assert.match(site.read("out/spells/brine.html"), /<h1>Brine<\/h1>/);
});

test("base_url gives a sitemap, and a 404 page that works at any depth", () => {
  const files = {
    "content/spells/a.md": spell("Žár", { aliases: ["Heat"] }),
    "content/volumes/v.xml":
      '<volume version="1" name="V"><level n="3"><slot method="any"/></level></volume>',
  };
  assert.ok(!built(files).has("out/sitemap.xml"));

  const site = built({ ...files, "site.conf": "[site]\nbase_url = https://example.org/a&b\n" });
  const sitemap = site.read("out/sitemap.xml");
  assert.ok(sitemap.includes("<loc>https://example.org/a&amp;b/spells/%C5%BE%C3%A1r.html</loc>"));
  assert.match(sitemap, /volumes\/v.html/);
  assert.doesNotMatch(sitemap, /404|heat/);
  assert.ok(site.read("out/404.html").includes("https://example.org/a&amp;b/assets/site.css"));
});

test("the home page opens with index.md, and every page has the licence", () => {
  const site = built({
    "site.conf": "[site]\ntitle = Salt & <Ash>\nlicence = Under *some* licence.\n",
    "content/pages/index.md": "Welcome ashore. ![A map](map.svg)",
    "content/pages/map.svg": PICTURE,
    "content/pages/law.md": "# The Law\n\nKeep the light.",
  });

  assert.match(
    site.read("out/index.html"),
    /<h1>Salt &amp; &lt;Ash&gt;<.*Welcome ashore.*The Law/s,
  );
  assert.match(site.read("out/pages/the-law.html"), /Keep the light.*Under <em>some<\/em>/s);
  assert.deepEqual(brokenLinks(site), []);
});

test("adding or editing a record leaves the others' pages alone", () => {
  const site = built({ "content/spells/a.md": spell("Ash"), "content/spells/b.md": spell("Blur") });
  const only = (folder, names) => names.filter((name) => name.startsWith(folder));

  const edited = changedBy(site, () => site.write("content/spells/a.md", spell("Ash", {}, "New.")));
  assert.deepEqual(only("spells/", edited), ["spells/ash.html"]);
  assert.equal(only("entries/", edited).length, 1);

  const coal = spell("Coal", { level: "wizard 3, bard 1", source: "New Book" });
  const added = changedBy(site, () => site.write("content/spells/c.md", coal));
  assert.deepEqual(only("spells/", added), ["spells/coal.html"]);
});

test("a site's template can use its own fields and a formatter", () => {
  const site = built({
    "content/spells/a.md": spell("Ash", { rarity: "<3 in 10" }),
    "templates/spell.html": "{{record.fields.rarity}} {{{format.badge}}}",
    "templates/badge.fmt": "[b][sch][/b]",
  });
  assert.equal(site.read("out/spells/ash.html"), "&lt;3 in 10 <p><strong>evo</strong></p>");

  site.write("templates/badge.fmt", "[school]");
  site.run("build", "--only", "html");
  assert.equal(site.read("out/spells/ash.html"), "&lt;3 in 10 <p>evocation</p>");
});

test("a faulty template is reported once, and only if a record needs it", () => {
  const site = built({ "templates/spell.html": "\n{{#open}}" });
  site.write("content/spells/a.md", spell("Ash"));
  site.write("content/spells/b.md", spell("Blur"));

  const { status, stderr } = site.attempt("build", "--only", "html");
  assert.equal(status, 1);
  assert.equal(stderr.match(/templates\/spell.html:2:1: error/g).length, 1);
});

test("a theme gives only what it changes", () => {
  const site = built({
    "site.conf": "[site]\ntheme = mine\n",
    "themes/mine/theme.conf": "[colours]\nevocation = #123456\n",
    "themes/mine/custom.css": "\uFEFF:root { --radius: 0; }",
    "themes/mine/assets/favicon.svg": PICTURE,
  });
  const css = site.read("out/assets/site.css");

  assert.match(css, /"evocation"\] { --category: #123456; }\n.*"illusion".*Parchment/s);
  assert.ok(css.endsWith("\n:root { --radius: 0; }\n"));
  assert.equal(site.read("out/assets/favicon.svg"), PICTURE);
});

test("a colour that is not one is an error", () => {
  const site = new Site({ "themes/parchment/theme.conf": "[colours]\nevocation = red; }\n" });
  const { status, stderr } = site.attempt("build", "--only", "html");
  assert.equal(status, 1);
  assert.match(stderr, /theme.conf:2:13: error: .*colour/);
});

test("the manual's example of a template works", () => {
  const manual = fs.readFileSync(path.join(repository, "docs/themes.md"), "utf8");
  const site = built({
    "content/spells/a.md": spell("Ash", { rarity: "rare" }),
    "templates/spell.html": manual.match(/```html\n(.*?)```/s)[1],
    "templates/footnote.fmt": "A spell of [school].",
  });
  assert.match(
    site.read("out/spells/ash.html"),
    /Rarity: rare.*A test spell.*A spell of evocation/s,
  );
});
