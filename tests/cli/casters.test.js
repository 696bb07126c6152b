// A deck for one character: levels, worked-out values, prepared spells, the sheet and base spells.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pdfPages } from "../support/pdf.js";
import { pdfText, repository, run, Site, spell, tree } from "../support/site.js";

const BLAZE = "It deals 1d6 points of fire damage per caster level (maximum 5d6).";
const common = { casting_time: "1 standard action", components: "V, S", saving_throw: "none" };

function campaign(conf = "", files = {}) {
  const spells = {
    Blaze: [
      {
        level: "wizard 2",
        domains: "Fire (3)",
        descriptors: "fire",
        range: "long (400 ft. + 40 ft./level)",
        area: "20-ft.-radius spread",
        duration: "instantaneous",
        saving_throw: "Reflex half",
      },
      BLAZE,
    ],
    Fetter: [
      {
        school: "enchantment",
        level: "wizard 3, cleric 2, paladin 1",
        targets: "one creature/2 levels, all within 30 ft.",
        duration: "1 round/level (D)",
        saving_throw: "Will negates",
      },
    ],
    Dart: [{ level: "wizard 1", duration: "1 minute" }, "It deals 1d4+1 points of force damage."],
    Gale: [{ level: "wizard 5, cleric 5", domains: "Air (4)" }],
  };
  const site = new Site({ "site.conf": conf, ...files });
  for (const [name, [fields, body]] of Object.entries(spells)) {
    site.write(`content/spells/${name}.md`, spell(name, { ...common, ...fields }, body));
  }
  return site;
}

const site = campaign();
const WIZARD = ["--class", "wizard", "--level", "7", "--stat", "18"];
const character = (keys) => `[query mine]\nclass = wizard\nlevel = 17\nstat = 20\n${keys}\n`;

const cast = (name, ...options) =>
  JSON.parse(site.run("query", `name is "${name}"`, "--json", ...options))[0].cast;
const lines = (where, query, template, ...options) =>
  where
    .run("format", query, "--template", template, ...options)
    .trimEnd()
    .split("\n");
const flat = (file) => pdfText(file).replaceAll(/\s+/g, " ");

test("amounts are worked out, or left alone where they are unclear", () => {
  const cases = fs
    .readFileSync(path.join(repository, "tests/data/casters/amounts.txt"), "utf8")
    .split("\n")
    .map((line) => /^(?!#)(.*) => (\d+): ?(.*)$/.exec(line))
    .filter(Boolean);
  const spells = new Site(
    Object.fromEntries(
      cases.map(([, text], i) => [`content/spells/${i}.md`, spell(`Case ${i}`, {}, text)]),
    ),
  );

  const found = cases.map(([, text, level], i) => {
    const options = ["--class", "wizard", "--level", level];
    return `${text} ${lines(spells, `name is "Case ${i}"`, "[amounts]", ...options)}`;
  });
  assert.deepEqual(
    found,
    cases.map(([, text, , shown]) => `${text} ${shown}`),
  );
});

test("a spell's JSON has the caster's numbers", () => {
  assert.deepEqual(cast("Blaze", ...WIZARD), {
    level: 2,
    caster_level: 7,
    dc: 16,
    range: "680 ft.",
    amounts: [{ text: BLAZE.slice("It deals ".length, -1), value: "5d6", shown: "5d6" }],
  });
  assert.equal(cast("Fetter", ...WIZARD).targets, "3 creatures");
  assert.equal(cast("Fetter", "--class", "paladin", "--level", "7").duration, "4 rounds");
  assert.equal(cast("Fetter", ...WIZARD, "--caster-level", "1").duration, "1 round");
  assert.equal(cast("Gale", ...WIZARD).dc, undefined);
  assert.equal(cast("Blaze", "--class", "cleric", "--level", "7"), undefined);
  assert.equal(cast("Blaze", ...WIZARD, "--dc-bonus", "Evo +1, fire 2, cold 4").dc, 19);
});

test("a value stands after its rule, which stays", () => {
  assert.deepEqual(lines(site, 'name is "Blaze"', "[cast-text]", ...WIZARD), [
    BLAZE.replace(/\.$/, " [5d6]."),
  ]);
});

test("a level says whose it is", () => {
  const template = "[name]: [cast-class] [cast-level]";
  assert.deepEqual(lines(site, "cleric level <= 4 | domain is fire", template), [
    "Blaze: Fire domain 3",
    "Fetter: Cleric 2",
  ]);
  assert.deepEqual(lines(site, 'name is "Fetter"', template), ["Fetter: Wizard 3"]);
  assert.equal(site.run("query", "domain level <= 3"), "Blaze\n");
  assert.equal(site.run("query", "air domain level = 4"), "Gale\n");
});

test("a saved query with only a caster has all that the caster can cast", () => {
  const own = campaign("[query mine]\nclass = cleric\nlevel = 7\ndomains = Fire, air domain\n");
  assert.deepEqual(lines(own, "#mine#", "[name] [level] [cast-mark]"), [
    "Blaze 3 Fire domain",
    "Fetter 2 ",
    "Gale 4 Air domain",
  ]);
  assert.equal(campaign(character("").replace("20", "12")).run("query", "#mine#"), "Blaze\nDart\n");
});

test("metamagic changes the slot and the numbers, and only Heighten the DC", () => {
  const cases = {
    "Blaze +empower": "4|DC 17|1080 ft.|||5d6 × 1.5",
    "Blaze +maximize +empower": "7|DC 17|1080 ft.|||30 + half of 5d6",
    "Blaze +intensified +enlarge": "4|DC 17|2160 ft.|||10d6",
    "Blaze +widen +heighten 4": "7|DC 19|1080 ft.||40-ft.-radius spread|5d6",
    "Fetter +extend +reach 2": "6|DC 18|270 ft.|34 rounds||",
    "Dart +extend +maximize": "5|||2 minutes||5",
  };
  const template = "[slot-level]|[cast-save]|[cast-range]|[cast-duration]|[cast-area]|[amounts]";
  const own = campaign(character(`prepared = ${Object.keys(cases).join("; ")}`));
  assert.deepEqual(lines(own, "#mine#", template).sort(), Object.values(cases).sort());
});

test("more prepared spells than slots is a warning, but a higher slot may be used", () => {
  const messages = (prepared, keys = "class = wizard\nlevel = 3\nstat = 12") => {
    const own = campaign(`[query mine]\n${keys}\nprepared = ${prepared}\n`);
    const { status, stderr, stdout } = own.attempt("check");
    assert.equal(status, 0);
    return stderr + stdout;
  };
  assert.match(messages("Dart x4; Blaze"), /site.conf:5:.*4 spells .* level 1, .* has 3 slots/);
  assert.doesNotMatch(messages("Dart x4"), /are prepared/);
  assert.doesNotMatch(messages("Dart x9", "class = wizard\nlevel = 3"), /are prepared/);
});

test("a quickened card has no stat cut short, and brackets are cut off whole", () => {
  const ward = { ...common, level: "wizard 1", spell_resistance: "yes (harmless, objects only)" };
  const own = campaign(character("prepared = Dart +quicken; Ward\noutputs = cards"), {
    "content/spells/ward.md": spell("Ward", ward, "It guards."),
  });
  own.run("build");
  const cards = flat(own.path("out/cards/mine.pdf"));
  assert.match(cards, /swift (?!…).*normally 1 standard action/);
  assert.match(cards, /… \(harmless, objects only\)/);
});

test("every usual casting time is whole on a card", () => {
  const actions = ["standard", "swift", "immediate", "full-round"].map((kind) => `1 ${kind} action`);
  const times = [...actions, "10 minutes"];
  const own = new Site();
  for (const [i, casting_time] of times.entries()) {
    const fields = { ...common, casting_time, spell_resistance: "yes" };
    own.write(`content/spells/${i}.md`, spell(`Case ${i}`, fields));
  }

  own.run("cards", "#sl_all#", "-o", own.path("deck.pdf"));
  const cards = flat(own.path("deck.pdf"));
  assert.deepEqual(times.filter((time) => !cards.includes(time)), []);
});

test("a house rule sets a value", () => {
  const rule = `---
amends: Blaze
cast_range: 10 ft./level
cast_dc: "+2"
cast_amounts: fire damage = 1d8 per two levels; Smoke = 3 rounds
---
`;
  const own = campaign("", { "content/spells/rule.md": rule });
  const text = lines(own, 'name is "Blaze"', "[dc] [cast-range] [cast-text]", ...WIZARD).join(" ");
  assert.match(text, /^18 70 ft\. It deals 1d6 points of fire damage \[3d8\] per .*Smoke \[3 rounds/);
});

test("a prepared list prints as it is, on cards, its page and one sheet", () => {
  const own = campaign(
    character("prepared = Dart x2; Blaze; Dart; Blaze +empower\noutputs = page, cards, sheet"),
  );
  own.run("build");

  const cards = flat(own.path("out/cards/mine.pdf"));
  assert.equal(cards.match(/☐/g).length, 5);
  assert.match(cards, /Slot 4 Empower Spell/i);
  assert.match(own.read("out/lists/mine.html"), /Empower Spell.*DC 17.*5d6 × 1\.5 fire damage/);

  const sheet = own.path("out/sheets/mine.pdf");
  assert.equal(pdfPages(sheet).length, 1);
  assert.match(flat(sheet), /Level 1 · DC 16 Slots ?(☐ ?){6}Dart/);

  own.write("site.conf", own.read("site.conf").replace("stat = 20", "stat = 22"));
  own.run("build");
  const edited = tree(own.path("out"), "sheets");
  own.remove("out");
  own.run("build");
  assert.deepEqual(edited, tree(own.path("out"), "sheets"));
  assert.match(flat(sheet), /Level 1 · DC 17/);
});

test("a volume's deck has a card for each way that a spell is prepared", () => {
  const volume = `<volume version="1" class="cleric" level="9" stat="16" domains="fire"
    outputs="cards">
    <level n="2"><slot method="spell" value="Fetter"/></level>
    <level n="3"><slot method="domain"/></level>
  </volume>`;
  const own = campaign("", { "content/volumes/priest.xml": volume });
  own.run("build");
  assert.match(flat(own.path("out/cards/volume_priest.pdf")), /DC 15.*Fire domain.*DC 16/i);
});

test("the volume command adds school slots, and leaves out opposition schools", () => {
  const options = ["--level", "5", "--school", "evo", "--opposition", "Enchantment"];
  const xml = run(["volume", "--class", "wizard", "--duplicates", ...options]);
  assert.equal(xml.match(/school is evocation/g).length, 3);

  const own = campaign("", { "new.xml": xml });
  const picked = JSON.parse(own.run("generate", own.path("new.xml"), "--json"));
  assert.deepEqual([...new Set(picked.map((slot) => slot.spell))].sort(), ["Blaze", "Dart", null]);
});

test("bad input gets a message with its line", () => {
  const cases = [
    ["class = wizard\nlevel = 25", /site.conf:3:.*from 1 to 20/],
    ["class = paladin\nlevel = 3", /site.conf:3:.*cannot cast spells yet/],
    ["class = wizard\nlevel = 3\nstat = 4", /site.conf:4:.*cannot cast/],
    ["level = 3", /site.conf:2:.*needs the caster's 'class'/],
    ["class = cleric\ndomains = fier", /site.conf:3:.*'fier'/],
    ["class = wizard\nlevel = 3\ndc_bonus = fire", /site.conf:4:.*no bonus/],
    ["class = cleric\nprepared = Fetter\n  Blaze", /site.conf:4:.*not on the cleric's list/],
    ["class = wizard\nlevel = 3\nprepared = Blaze +empower", /site.conf:4:.*slot of level 4/],
    ["class = wizard\nprepared = Blaze +empowr", /site.conf:3:.*unknown metamagic feat/],
    ["class = wizard\nprepared = Blaze x0", /site.conf:3:.*from 1 to 99/],
  ];
  for (const [keys, message] of cases) {
    const { status, stderr, stdout } = campaign(`[query mine]\n${keys}\n`).attempt("check");
    assert.equal(status, 1, keys);
    assert.match(stderr + stdout, message);
  }
});

test("a base spell is found under other wording, and its chain is printed", () => {
  const texts = {
    "Raise Mast, Lesser": "A spar rises.",
    "Raise Mast": "This spell functions as raise lesser mast, except taller.",
    "Call Gull I": "A gull comes.",
    "Call Skua": "This spell functions like call gull, except fiercer.",
    "Call Roc": "The sky darkens. This functions like call skuaUM, but larger.",
    "Tall Glyph": "This spell functions like the silent version of raise mast, except drawn.",
    "Call Tern": "Wings beat.\n\nThis spell functions like call gull I, except faster.",
    Hush: "This spell functions like plot, except quieter.",
  };
  const own = new Site({ "content/spells/plot.md": spell("Plot", { secret: true }, "A mutiny.") });
  for (const [name, text] of Object.entries(texts)) {
    own.write(`content/spells/${name}.md`, spell(name, {}, text));
  }

  assert.deepEqual(lines(own, "#sl_all#", "[base]").filter(Boolean), [
    "Call Skua",
    "Call Gull I",
    "Call Gull I",
    "Raise Mast, Lesser",
    "Raise Mast",
  ]);
  own.run("cards", 'name is "Call Roc" | name is "Hush"', "-o", own.path("deck.pdf"));
  assert.match(flat(own.path("deck.pdf")), /fiercer.*A gull comes/);
  assert.doesNotMatch(flat(own.path("deck.pdf")), /mutiny/);
});
