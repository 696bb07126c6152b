// The program's own words in other languages.
import assert from "node:assert/strict";
import test from "node:test";
import { englishIn, labelsOf, madeUpSite } from "../support/labels.js";
import { pdfText, Site, spell, tree } from "../support/site.js";

/** What a page shows or says to a screen reader. Queries, in <code>, are always English. */
function wordsOf(html) {
  const spoken = html.matchAll(/ (?:aria-label|title|placeholder|data-label)="([^"]*)"/g);
  const shown = html.replaceAll(/<(script|code)\b.*?<\/\1>|<[^>]*>|&#?\w+;/gs, " ");
  return [shown, ...Array.from(spoken, ([, words]) => words)].join(" ");
}

function siteIn(language, files = {}) {
  return new Site({
    "site.conf": `[site]\nlanguage = ${language}\n[query all]\ngroup = level\noutputs = page, cards\n`,
    "content/spells/a.md": spell("Moth", { casting_time: "1", components: "V", duration: "1" }),
    ...files,
  });
}

test("German has every label of English, with the same placeholders", () => {
  const outline = (language) =>
    labelsOf(language).map(({ section, key, text }) => {
      const placeholders = text.match(/{.*?}/g) ?? [];
      return `${section} ${key} ${placeholders.sort()}`;
    });
  assert.deepEqual(outline("de"), outline("en"));
});

for (const game of ["pathfinder", "dnd5e"]) {
  test(`a ${game} site in another language has no English on any page or in any PDF`, () => {
    const site = madeUpSite(game);
    site.run("build", "--secrets", "--out", site.path("gm"));

    const files = Object.entries(tree(site.path("gm"))).filter(([name]) =>
      /\.(html|pdf)$/.test(name),
    );
    const found = files.flatMap(([name, bytes]) => {
      const text = name.endsWith("pdf") ? pdfText(site.path(`gm/${name}`)) : wordsOf(`${bytes}`);
      return englishIn(text).map((word) => `${name}: ${word}`);
    });
    assert.ok(files.length > 25);
    assert.deepEqual(found, []);
  });
}

test("a German site keeps the addresses, anchors and queries of an English one", () => {
  const [english, german] = ["en", "de"].map((language) => {
    const site = Site.sample();
    site.write("site.conf", site.read("site.conf").replace("[site]", `[site]\nlanguage = ${language}`));
    site.run("build", "--only", "html", "--strict");
    return site;
  });
  const addresses = (site) =>
    Object.entries(tree(site.path("out")))
      .filter(([name]) => name.endsWith(".html"))
      .map(([name, html]) => [name, `${html}`.match(/ (id|href)="[^"]*"/g).sort()]);

  assert.match(german.read("out/browse/class-wizard.html"), /<h1>Magier<.*id="level-1">\n<h2>Grad 1/s);
  assert.deepEqual(addresses(german), addresses(english));

  const query = 'school is evocation | action contains "damage"';
  assert.equal(german.run("query", query), english.run("query", query));
});

test("a region's file is laid over its language's, and that over English", () => {
  const site = siteIn("de-at", {
    "templates/labels/de-AT.conf": "[stats]\nrange = Weite\n[values school]\nevocation = Rufung\n",
    "templates/labels/de.conf": "[stats]\nrange = Ferne\nduration = Dauer\n",
  });
  site.run("build", "--only", "html", "--strict");
  assert.match(site.read("out/spells/moth.html"), /Rufung.*Zeitaufwand.*Weite.*Dauer/s);

  const french = siteIn("fr", { "templates/labels/fr.conf": "[stats]\nrange = Portée\n" });
  french.run("build");
  assert.match(pdfText(french.path("out/spells/moth.pdf")), /Casting Time.*Portée/is);
});

test("a mistyped key, word or placeholder gets a warning, and the label stays as it was", () => {
  const site = siteIn("de", {
    "templates/labels/de.conf": [
      "[stats]\nrnage = Weite",
      "[list]\nlevel = Stufe {levle}\nentries_one = {count Ding",
      "[values school]\nevocaton = Rufung",
      "[values class]\nhexblade = Fluchklinge",
      "[values shcool]\nx = y",
    ].join("\n"),
    "templates/partials/footer.html": "{{labels.stats.rang}}",
  });
  const { status, stderr } = site.attempt("build");

  assert.equal(status, 0);
  assert.match(stderr, /de\.conf:2:.*no label 'stats\.rnage'[^]*did you mean 'stats\.range'/);
  assert.match(stderr, /de\.conf:4:.*no placeholder \{levle\}[^]*Level \{level\}/);
  assert.match(stderr, /de\.conf:5:.*never closed/);
  assert.match(stderr, /de\.conf:7:[^]*did you mean 'evocation'/);
  assert.match(stderr, /de\.conf:10:[^]*did you mean 'school'/);
  assert.match(stderr, /footer\.html:1:.*no label 'stats\.rang'/);
  assert.doesNotMatch(stderr, /de\.conf:9:/);
  assert.match(site.read("out/lists/all.html"), /1 Eintrag.*Grad 3/s);
});

test("a count picks the plural form by the language's rules", () => {
  const counts = { 1: "one", 3: "few", 5: "many", 12: "many", 22: "few" };
  const forms = ["one", "few", "many"].map((form) => `entries_${form} = {count} ${form}\n`);
  const queries = Object.keys(counts).map((n) => `[query n${n}]\nwhere = gold cost <= ${n}\n`);
  const site = new Site({
    "site.conf": `[site]\nlanguage = pl\n${queries.join("")}`,
    "templates/labels/pl.conf": `[list]\n${forms.join("")}`,
  });
  for (let i = 1; i <= 22; i++) {
    site.write(`content/spells/${i}.md`, spell(`Moth ${i}`, { components: `M (${i} gp)` }));
  }
  site.run("build", "--only", "html");

  for (const [count, form] of Object.entries(counts)) {
    assert.match(site.read(`out/lists/n${count}.html`), new RegExp(`>${count} ${form}<`));
  }
});

test("templates and formatters take a site's own labels, as text", () => {
  const site = siteIn("en", {
    "templates/labels/en.conf": "[own]\npage = <b> & {title}\ncard = [b]{name}\n",
    "templates/partials/footer.html": "{{labels.own.page}}",
    "templates/spell.card.fmt": "[labels.own.card]!",
  });
  site.run("build", "--strict");
  assert.match(site.read("out/spells/moth.html"), /&lt;b&gt; &amp; Moth/);
  assert.match(pdfText(site.path("out/cards/all.pdf")), /\[b\]Moth!/);
});

test("after labels change, a rebuild equals a clean build", () => {
  const site = siteIn("en");
  site.run("build");
  site.write("site.conf", site.read("site.conf").replace("= en", "= de"));
  site.run("build");
  site.write("templates/labels/de.conf", "[stats]\nrange = Weite\n[values school]\nevocation = Ruf\n");
  site.run("build");

  const rebuilt = tree(site.path("out"));
  site.remove("out");
  site.remove(".cache");
  site.run("build");
  assert.deepEqual(rebuilt, tree(site.path("out")));
});

test("a 5th edition duration may say concentration in the site's language", () => {
  const fields = { level: 1, classes: "wizard", duration: "Konzentration, bis zu 1 Minute" };
  const site = new Site({
    "site.conf": "[site]\nlanguage = de\ngame = dnd5e\n",
    "content/spells/a.md": spell("Motte", fields),
    "content/spells/b.md": spell("Falter", { ...fields, duration: "1 Minute", concentration: true }),
  });
  const spells = JSON.parse(site.run("query", "--json", "duration is concentration"));
  assert.deepEqual(
    spells.map(({ duration }) => duration),
    [fields.duration, fields.duration],
  );
});
