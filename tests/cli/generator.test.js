// The volume and generate commands, and volumes in a build.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { attempt, pdfText, run, Site, spell, tree } from "../support/site.js";

const BURNS = "It deals 3d6 points of fire damage.";
const timed = { duration: "1 round/level", components: "V, S", casting_time: "1 standard action" };
const instant = { ...timed, duration: "instantaneous", descriptors: "fire" };

function campaign(files = {}) {
  const spells = {
    Spark: [{ ...instant, level: "wizard 0, sorcerer 0" }, BURNS],
    Bell: [{ ...timed, level: "wizard 1, sorcerer 1, bard 1", school: "abjuration" }],
    Coal: [{ ...instant, level: "wizard 1, sorcerer 1" }, BURNS],
    Drift: [{ ...timed, level: "wizard 1, sorcerer 1" }],
    Mend: [{ ...timed, level: "cleric 1, bard 2" }],
    Pyre: [{ ...instant, level: "wizard 3, druid 2" }, BURNS],
    Rush: [{ ...timed, level: "wizard 3" }],
  };
  const site = new Site({ "site.conf": "[query hot]\nwhere = descriptor is fire\n", ...files });
  for (const [name, [fields, body]] of Object.entries(spells)) {
    site.write(`content/spells/${name}.md`, spell(name, fields, body));
  }
  return site;
}

const site = campaign();

const volume = (level, slots, attributes = "") =>
  `<volume version="1" ${attributes}>\n<level n="${level}">\n${slots}\n</level>\n</volume>\n`;

function generate(xml, ...args) {
  site.write("v.xml", xml);
  return site.attempt("generate", site.path("v.xml"), ...args);
}

function roll(xml, seed = 1) {
  const done = generate(xml, "--seed", seed, "--json");
  assert.equal(done.status, 0, done.stderr);
  return JSON.parse(done.stdout);
}

const names = (slots) => slots.map((slot) => slot.spell);
const distinct = (slots) => [...new Set(names(slots))].sort();

test("a seed gives the same list on every platform", () => {
  const xml = `<volume version="1" name="Golden" duplicates="yes">
    <level n="1"><slot method="any" count="4"/><slot method="empty"/></level>
    <level n="4">
      <slot method="class" value="wizard" count="6" chance="70"
            metamagic="empower extend heighten merciful reach_1 reach_2 silent"/>
      <slot method="query" value="#hot#"/>
    </level>
  </volume>`;
  const expected = fs.readFileSync(new URL("generator.golden.txt", import.meta.url), "utf8");
  assert.equal(generate(xml, "--seed", 7).stdout, expected);
  assert.notDeepEqual(roll(xml, 7), roll(xml, 8));
});

test("the seed is printed, and repeats the roll", () => {
  const xml = volume(1, '<slot method="any" count="30"/>', 'duplicates="yes"');
  const fresh = generate(xml, "--json");
  assert.deepEqual(JSON.parse(fresh.stdout), roll(xml, fresh.stderr.match(/seed (\d+)/)[1]));

  const own = volume(1, '<slot method="any"/>', 'name="Own" seed="42"');
  assert.match(generate(own).stdout, /^Own \(seed 42\)/);
  assert.match(generate(own, "--seed", 5).stdout, /^Own \(seed 5\)/);
  assert.equal(generate(own, "--seed", "soon").status, 2);
});

test("levels come from the first class, unless the volume or the slot names one", () => {
  const any = '<slot method="any" count="40"/>';
  const repeats = 'duplicates="yes"';
  assert.deepEqual(distinct(roll(volume(1, any, repeats))), ["Bell", "Coal", "Drift", "Mend"]);
  assert.deepEqual(distinct(roll(volume(2, any, repeats))), [null]);
  assert.deepEqual(distinct(roll(volume(2, any, `${repeats} class="Druid"`))), ["Pyre"]);
  assert.deepEqual(names(roll(volume(2, '<slot method="any" class="bard"/>'))), ["Mend"]);
});

test("wide slots leave narrow and named ones their spells", () => {
  const slots =
    '<slot method="any" count="2"/><slot method="query" value="#hot#"/>' +
    '<slot method="spell" value="bell"/>';
  for (let seed = 0; seed < 8; seed++) {
    const rolled = names(roll(volume(1, slots), seed));
    assert.deepEqual(rolled.slice(0, 2).sort(), ["Drift", "Mend"]);
    assert.deepEqual(rolled.slice(2), ["Coal", "Bell"]);
  }
});

test("a spontaneous caster never repeats a spell", () => {
  const xml = volume(1, '<slot method="class" value="sorcerer" count="4"/>', 'duplicates="yes"');
  assert.deepEqual(names(roll(xml)).sort(), ["Bell", "Coal", "Drift", null]);
  assert.match(
    generate(volume(1, "", 'class="bard" duplicates="yes"')).stderr,
    /warning: .*ignored/,
  );
});

test("an unfilled slot says why", () => {
  const cases = [
    [3, 'method="class" value="wizard" metamagic="quicken"', /Quicken Spell needs .* level 4/],
    [9, 'method="class" value="wizard"', /no spell of the class is level 9/],
    [2, 'method="query" value="#hot#"', /no spell that the query matches is level 2/],
    [4, 'method="any" metamagic="empower"', /no spell comes to level 4 with/],
    [2, 'method="class" value="bard" metamagic="silent"', /cannot use the slot's metamagic/],
    [1, 'method="spell" value="Pyre"', /needs a slot of level 3/],
    [0, 'method="any" count="2"', /in another slot/],
    [3, 'method="spell" value="Pyre" count="2"', /in another slot/],
  ];
  for (const [level, slot, reason] of cases) {
    const last = roll(volume(level, `<slot ${slot}/>`)).at(-1);
    assert.equal(last.spell, null, slot);
    assert.match(last.reason, reason);
  }
});

test("a named spell takes the feats that suit it, and stays if none does", () => {
  const named = (level, name, feats, attributes) =>
    roll(
      volume(level, `<slot method="spell" value="${name}" metamagic="${feats}"/>`, attributes),
    )[0];

  assert.deepEqual(named(4, "Bell", "maximize"), { level: 4, spell: "Bell", metamagic: [] });
  assert.deepEqual(named(9, "Pyre", "Empower Spell, extend").metamagic, ["empower"]);
  assert.equal(named(6, "Pyre", "heighten").heightened_to, 6);
  assert.deepEqual(named(4, "Bell", "familiar", 'level="8"').metamagic, ["familiar"]);
  assert.deepEqual(named(4, "Bell", "familiar", 'level="7"').metamagic, []);
});

test("a named spell that can take none of its feats says why", () => {
  const warning = (level, feats) =>
    generate(volume(level, `<slot method="spell" value="Bell" metamagic="${feats}"/>`)).stderr;

  assert.match(warning(4, "maximize"), /:3:2: warning: 'Bell' goes without[^]*does anything/);
  assert.match(warning(3, "quicken familiar"), /goes without[^]*it is level 4 or higher/);
  assert.equal(warning(2, "extend maximize"), "");
});

test("the chance is the share of slots with metamagic, and spells are equally likely", () => {
  const slot = '<slot method="any" metamagic="empower" chance="30%" count="4000"/>';
  const slots = roll(volume(3, slot, 'duplicates="yes"'));
  const share = (name) => names(slots).filter((found) => found === name).length / slots.length;
  for (const [name, expected] of Object.entries({ Coal: 0.3, Pyre: 0.35, Rush: 0.35 })) {
    assert.ok(Math.abs(share(name) - expected) < 0.03, `${name}: ${share(name)}`);
  }
});

test("a volume is read as people type and save it", () => {
  const clean = volume(1, '<slot method="query" value="is wizard &amp; #hot#"/>', 'name="É"');
  const variants = [
    `\ufeff${clean.replaceAll("\n", "\r\n")}`,
    clean.replace("&amp;", "&"),
    clean.replace("<slot", "\u00a0\u00a0<slot"),
    clean.replace("#hot#", "(name=“x” |name=“y” or name=“Coal”)"),
    clean.replaceAll('"', "'"),
    clean.replace('<slot method="query"', '<!-- <slot> -->\n<Slot\n  Method = " Query "'),
    Buffer.from(`\ufeff${clean}`, "utf16le"),
    Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${clean}`, "latin1"),
  ];
  for (const xml of variants) {
    assert.equal(generate(xml, "--seed", 1).stdout, "É (seed 1)\n\nLevel 1\n  Coal\n");
  }
});

test("a mistake gets its place and a hint", () => {
  const slot = (text) => volume(1, text);
  const cases = [
    [slot('<slto method="any"/>'), /:3:2: error: unexpected element <slto>[^]*<slot> belongs/],
    [slot('<slot method="any" cuont="2"/>'), /:3:20: error: unknown attribute[^]*mean 'count'/],
    [slot('<slot method="clas"\n count="2"/>'), /:3:15: error: unknown method[^]*mean 'class'/],
    [slot('<slot method="class" value="wizzard"/>'), /:3:29: error: unknown class[^]*'wizard'/],
    [slot('<slot method="any"\nmetamagic="still empowr"/>'), /:4:18: .*feat[^]*'empower'/],
    [slot('<slot method="spell" value="Drfit"/>'), /:3:29: error: no spell[^]*'Drift'/],
    [slot('<slot method="query" value="#hott#"/>'), /:3:\d+: error: [^]*mean '#?hot/],
    [slot('<slot method="query" value="level < 3"/>'), /:3:1: error: [^]*&lt;/],
    [slot("<slot count=2 method=al />"), /:3:22: error: unknown method 'al'/],
    [slot('<slot method="query" value="tag is "x""/>'), /:3:1: error: [^]*name='value'/],
    [slot("<slot method=“any”/>"), /^[^\n]*:3:14: error: a curly quote[^]*straight quotes[^\n]*\n$/],
    [volume(1, "", 'name="Lich” secret=”yes"'), /:1:27: error: a curly quote/],
    [slot('<slot method="class" value="bard" class="druid"/>'), /:3:42: .*two classes/],
    [slot('<slot method="any">'), /:4:1: error: [^]*ends in '\/>'/],
    [slot('<slot method="spell">\nBell</slot>'), /:4:1: error: text between tags/],
    [slot('<slot method="any"><slot method="any"/></slot>'), /a slot holds nothing/],
    [slot('<slot method="any" value="Bell"/>'), /takes no value/],
    [slot('<slot method="spell"/>'), /needs a value/],
    [slot("<slot/>"), /has no 'method'[^]*empty, any, class, query, spell/],
    [slot('<slot method="any" Method="empty"/>'), /given twice/],
    [slot('<slot method="any" chance="50"/>'), /a chance needs feats/],
    [slot('<slot method="any" metamagic="still" chance="0"/>'), /from 1 to 100/],
    [slot('<slot method="any" count="99999999999"/>'), /from 0 to 10000/],
    [slot('<slot method="any" count="6000"/>\n'.repeat(2)), /:4:2: .*at most 10000 slots/],
    [slot(" ".repeat(1 << 20)), /at most 256 KiB/],
    [slot('<slot method="any"/>\n'.repeat(1001)), /:1003:2: .*at most 1000 <slot> elements/],
    [slot(`<slot method="any" metamagic="${"q ".repeat(100001)}"/>`), /unknown metamagic feat/],
    [volume(10, ""), /:2:11: .*from 0 to 9/],
    [volume(1, "", 'secret="perhaps"'), /takes yes or no/],
    [volume(1, "", 'outputs="deck"'), /:1:\d+: error: .*deck/],
    ['<volume version="2" novelty="1"/>', /^[^\n]*is version 2[^]*newer Spellpress\n$/],
    ["<volume/>", /has no version/],
    ["<spells/>", /<volume> belongs here/],
    [
      '<!DOCTYPE volume [<!ENTITY a "b">]><volume version="1" name="&a;"/>',
      /entities are not read/,
    ],
    ["", /the file is empty/],
  ];
  for (const [xml, message] of cases) {
    const done = generate(xml);
    assert.deepEqual([done.status, done.stdout], [1, ""], xml);
    assert.match(done.stderr, message);
  }
});

test("volume writes what generate reads", () => {
  const xml = run(["volume", "--class", "Wiz", "--level", 1, "--stat", 20, "--duplicates"]);
  assert.equal(
    roll(xml)
      .map((slot) => slot.level)
      .join(""),
    "000111",
  );
  assert.ok(names(roll(xml)).every(Boolean));
  assert.deepEqual(roll(run(["volume", "--class", "ranger", "--level", 1])), []);

  for (const [args, message] of [
    [["--class", "wizzard", "--level", 1], /mean 'wizard'/],
    [["--class", "wizard", "--level", 21], /from 1 to 20/],
    [["--class", "wizard"], /--level/],
  ]) {
    const done = attempt(["volume", ...args]);
    assert.equal(done.status, 2);
    assert.match(done.stderr, message);
  }
});

const linked = (html) => [...html.matchAll(/href="\.\.\/spells\/[^"]*">([^<]*)/g)].map((m) => m[1]);

function campaignWithSecrets() {
  const slots = '<slot method="query" value=\'is wizard & not name contains "Zorn"\' count="9"/>';
  return campaign({
    "site.conf": '[site]\npublish = not tag is "draft"\n[query volume-ally]\noutputs = cards\n',
    "content/spells/doom.md": spell("Doom", { level: "wizard 1", secret: true }),
    "content/spells/sketch.md": spell("Sketch", { level: "wizard 1", tags: "draft" }),
    "content/volumes/ally.xml": volume(1, slots, 'name="A &lt;b>" outputs="cards, book"'),
    "content/volumes/named.xml": volume(1, '<slot method="spell" value="Doom"/>'),
    "content/volumes/unbuilt.xml": volume(1, slots, 'outputs="none"'),
    "content/volumes/foes/Villain.xml": volume(1, slots, 'secret="yes" outputs="cards"'),
  });
}

test("the players' edition shows no secret volume, unpublished spell or query", () => {
  const built = campaignWithSecrets();
  built.run("build", "--secrets");
  assert.ok(linked(built.read("out/volumes/villain.html")).includes("Doom"));
  assert.deepEqual(linked(built.read("out/volumes/named.html")), ["Doom"]);
  assert.ok(built.has("out/cards/volume_villain.pdf"));
  const forMaster = linked(built.read("out/volumes/ally.html"));

  built.run("build");
  built.run("check", "--strict");
  const page = built.read("out/volumes/ally.html");
  assert.deepEqual(linked(page), forMaster);
  assert.deepEqual([...forMaster].sort(), ["Bell", "Coal", "Drift"]);
  assert.match(page, /<h1>A &lt;b&gt;[^]*cards\/volume_ally\.pdf[^]*books\/volume_ally\.pdf/);
  assert.match(built.read("out/volumes/named.html"), /is not published/);
  assert.match(built.read("out/index.html"), /volumes\/ally\.html/);
  assert.match(pdfText(built.path("out/cards/volume_ally.pdf")), /Drift/i);

  for (const [name, bytes] of Object.entries(tree(built.path("out")))) {
    const text = name.endsWith(".pdf") ? pdfText(built.path(`out/${name}`)) : String(bytes);
    assert.doesNotMatch(name + text, /\b(Doom|Sketch|Zorn|Villain|unbuilt)\b|_villain/i, name);
  }
});

test("generate sees every spell, and --published gives the page's list", () => {
  const built = campaignWithSecrets();
  built.run("build", "--only", "html");
  const file = built.path("content/volumes/ally.xml");

  const asPage = JSON.parse(built.run("generate", file, "--published", "--json"));
  assert.deepEqual(names(asPage).filter(Boolean), linked(built.read("out/volumes/ally.html")));

  const whole = built.attempt("generate", file);
  assert.match(whole.stdout, /Doom/);
  assert.match(whole.stdout, /Sketch/);
  assert.match(whole.stderr, /page has another list/);
});

test("a new spell changes only the slots that take it", () => {
  const growing = campaign({
    "v.xml": volume(1, '<slot method="any" count="40"/>', 'duplicates="yes"'),
  });
  const list = () =>
    names(JSON.parse(growing.run("generate", growing.path("v.xml"), "--seed", 1, "--json")));

  const before = list();
  growing.write("content/spells/ash.md", spell("Ash", { level: "wizard 1" }));
  assert.deepEqual([...new Set(list().filter((name, i) => name !== before[i]))], ["Ash"]);
});

test("a bad volume fails build and check, but no other command", () => {
  const broken = campaign({
    "content/volumes/a.xml": volume(1, '<slot method="luck"/>', 'secret="yes"'),
    "content/volumes/old/A.xml": volume(1, ""),
    "content/volumes/notes.txt": "Ideas.",
  });
  for (const command of ["build", "check"]) {
    const done = broken.attempt(command);
    assert.equal(done.status, 1);
    assert.match(done.stderr, /content\/volumes\/a\.xml:3:15: error: unknown method/);
    assert.match(done.stderr, /volumes\/a\.html is already the page of/);
    assert.match(done.stderr, /notes\.txt: warning: this file is not read/);
  }
  assert.equal(broken.run("query", "is wizard", "--count"), "6\n");
});

test("the sample volumes fill every slot", () => {
  const sample = Site.sample();
  for (const name of fs.readdirSync(sample.path("content/volumes"))) {
    const done = sample.attempt("generate", sample.path(`content/volumes/${name}`));
    assert.deepEqual([done.status, done.stderr], [0, ""]);
    assert.doesNotMatch(done.stdout, /<no spell>/);
  }
});
