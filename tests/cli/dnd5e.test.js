// D&D 5th edition: its layouts, phrases, cards and casters, and a site with two games.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Site, attempt, newFolder, pdfText, repository, run, spell } from "../support/site.js";

const layouts = path.join(repository, "tests/data/dnd5e");
const layout = (name) => fs.readFileSync(path.join(layouts, name), "utf8");
const parse = (name, game = "dnd5e") =>
  JSON.parse(run(["parse", "spell", path.join(layouts, name), "--game", game]));
const named = (spells, name) => spells.find((each) => each.name === name);

const fifth = (files = {}, game = "dnd5e") =>
  new Site({
    "site.conf": `[site]\ngame = ${game}\n`,
    "content/spells/book.md": layout("book.md"),
    ...files,
  });
const query = (site, ...args) => JSON.parse(site.run("query", "--json", ...args));
const names = (site, text) => query(site, text).map((each) => each.name);
const cast = (site, name, className, level, ...more) =>
  query(site, `name is "${name}"`, "--class", className, "--level", level, "--stat", 18, ...more)[0]
    .cast;
const note = (name, fields, body) =>
  spell(name, { level: 1, casting_time: "1 action", duration: "1 hour", ...fields }, body);

const KETTLE_CALL = {
  level: 1,
  school: "evocation",
  ritual: true,
  concentration: true,
  casting_time: "1 action",
  range: "30 feet",
  components: "V, S, M (tea worth 5 gp, which the spell consumes)",
  duration: "Concentration, up to 1 minute",
  text: "Steam deals 3d6 fire damage, halved by a successful Dexterity saving throw.",
  higher_levels: "It grows by 1d6 for each slot level above 1st.",
};

for (const name of fs.readdirSync(layouts)) {
  test(`${name} gives the same spell as every other layout, with no warning`, () => {
    const done = attempt(["parse", "spell", path.join(layouts, name), "--game", "dnd5e"]);
    assert.equal(done.stderr, "");

    const found = named(JSON.parse(done.stdout), "Kettle Call");
    assert.deepEqual(found, { ...found, ...KETTLE_CALL });
    assert.deepEqual(found.classes, name === "foundry.yml" ? [] : ["bard", "wizard"]);
  });
}

test("5etools' shapes, lists, tables and numbers become text", () => {
  const hiss = named(parse("5etools.json"), "Hiss");
  assert.equal(hiss.school, "enchantment");
  assert.equal(hiss.range, "Self (15-foot cone)");
  assert.match(hiss.html, /<li>.*Loud\..* DC 15, \+5, 25 percent/s);
  assert.match(hiss.html, /<td>1–4<\/td><td>a &lt; b<\/td>/);
});

test("Fight Club's spell without a level is a cantrip", () => {
  assert.equal(named(parse("fight-club.xml"), "Hiss").level, 0);
});

test("the rules of 2024 have their own wording", () => {
  const [found] = parse("open5e.json", "dnd5e-2024");
  assert.equal(found.subtitle, "Level 1 Evocation (Ritual)");
  assert.equal(found.casting_time, "Action or Ritual");
});

test("class lists may be in a file of their own", () => {
  const site = fifth({ "content/spells/lists.md": "## Druid Spells\n\n* Hiss\n" });
  assert.deepEqual(names(site, "is druid"), ["Hiss"]);
});

test("only the game master's edition has a secret block of Homebrewery", () => {
  const body = "Open.\n\n{{note,secret\nThe {{b cook}}\ndid it.\n}}\n\nAlso open.";
  const site = fifth({ "content/spells/a.md": note("Plot", {}, body) });
  site.attempt("build", "--only", "html");
  site.attempt("build", "--only", "html", "--secrets", "--out", site.path("gm"));
  assert.match(site.read("out/spells/plot.html"), /<p>Open.<\/p><p>Also open./);
  assert.match(site.read("gm/spells/plot.html"), /Open.*block-secret.*cook.*did it.*Also open/s);
});

test("phrases find what players look for", () => {
  const site = fifth();
  const expected = {
    "Kettle Call": [
      "wizard level <= 3",
      "school is evocation",
      "is ritual & is concentration & is somatic",
      "material is costly & material is consumed & gold cost = 5",
      "save is dex & damage is fire",
      "casting time is action & range in feet = 30 & has higher levels",
    ],
    Hiss: ["is cantrip", "attack is ranged", "casting time is reaction & range is self"],
  };
  for (const [name, queries] of Object.entries(expected)) {
    for (const text of queries) {
      assert.deepEqual(names(site, text), [name], text);
    }
  }
});

test("a house rule changes one part, whatever line the original had it in", () => {
  const rule = "---\namends: Kettle Call\nlevel: 2\nritual: no\nconcentration: no\n---\n";
  const [found] = query(fifth({ "content/spells/rule.md": rule }), "is wizard");
  assert.equal(found.subtitle, "2nd-level evocation");
  assert.equal(found.duration, "Up to 1 minute");
  assert.equal(found.higher_levels, KETTLE_CALL.higher_levels);
});

test("a caster has a DC, an attack bonus and a cantrip's dice", () => {
  const site = fifth();
  assert.equal(cast(site, "Kettle Call", "bard", 7).dc, 15);
  assert.equal(cast(site, "Hiss", "bard", 7).dc, undefined);
  assert.equal(cast(site, "Hiss", "bard", 17).attack, "+10");

  const dice = [4, 5, 16, 17].map((level) => cast(site, "Hiss", "bard", level).amounts[0].value);
  assert.deepEqual(dice, ["1d4", "2d4", "3d4", "4d4"]);
});

test("dice are given for each higher slot that the caster has", () => {
  const higher_levels = "It grows by 1d8 for each slot level above 1st.";
  const site = fifth({
    "content/spells/a.md": note("Broth", { higher_levels }, "Heals 1d8 + your spellcasting modifier."),
    "content/spells/b.md": note("Scald", { higher_levels }, "Deals 4d8 now and 2d8 later."),
  });
  const slots = (...args) =>
    cast(site, ...args).higher_slots.map(({ level, value }) => `${level}: ${value}`);

  assert.deepEqual(slots("Broth", "cleric", 5), ["2: 2d8+4", "3: 3d8+4"]);
  assert.deepEqual(slots("Broth", "paladin", 5), ["2: 2d8+4"]);
  assert.deepEqual(slots("Broth", "warlock", 11), ["5: 5d8+4"]);
  assert.deepEqual(slots("Scald", "wizard", 3), ["2: +1d8"]);
});

test("dice are not worked out from a rule that is only partly understood", () => {
  const step = "by 1d6 for each slot level above 1st";
  const rules = [
    [1, `The damage increases ${step}, to a maximum of six dice.`],
    [1, `The damage increases ${step}. Slots above 5th add nothing.`],
    [1, `The damage against oozes increases ${step}.`],
    [1, `The number of targets increases ${step}.`],
    [1, `At night, the damage increases ${step}.`],
    [1, `The backlash decreases ${step}.`],
    [0, "It grows at 5th level (2d6), 9th level (3d6), and 17th level (4d6)."],
    [0, "It grows at 5th level (2d6), 11th level (3d6), and 17th level (4d6), but only at sea."],
  ];
  for (const [level, higher_levels] of rules) {
    const scald = note("Scald", { level, higher_levels }, "Deals 1d6 fire damage.");
    const numbers = cast(fifth({ "content/spells/a.md": scald }), "Scald", "wizard", 10);
    const values = [...(numbers.higher_slots ?? []), ...(numbers.amounts ?? [])];
    assert.deepEqual(values, [], higher_levels);
  }
});

test("a cantrip that rolls one die twice has its new dice put beside neither roll", () => {
  const higher_levels = "The damage to you grows at 5th level (2d6) and 11th level (3d6).";
  const text = "It takes 1d6 fire damage, and you take 1d6 cold damage in return.";
  const site = fifth({ "content/spells/a.md": note("Scald", { level: 0, higher_levels }, text) });
  const { amounts } = cast(site, "Scald", "wizard", 10);
  assert.deepEqual(amounts, [{ text: "At level 10:", value: "2d6", shown: "2d6" }]);
});

test("a caster's likely mistakes draw a message", () => {
  const check = (lines) =>
    new Site({
      "site.conf": `[site]\ngame = dnd5e\n[query mine]\nclass = cleric\nlevel = 3\n${lines}`,
      "content/spells/a.md": "---\nname: Ash\nlevel: 1\nschool: evocation\nclasses: cleric\n---\nHot.",
      "content/spells/b.md": "---\nname: Elm\nlevel: 1\nschool: evocation\n---\nTall.",
    }).attempt("check").stderr;

  assert.match(check("stat = 16"), /this cleric gets every spell that names no class, 1 in all/);
  assert.doesNotMatch(check("stat = 8\ninclude = Ash; Elm"), /warning:/);
  assert.match(check("stat = 3"), /a modifier of -4[^]*not its modifier/);
  assert.match(check("domains = life"), /subclass 'life'[^]*with a house rule/);
});

test("a paladin casts at level 1 only by the rules of 2024", () => {
  const ask = (game) =>
    fifth({}, game).attempt("query", "is ritual", "--class", "paladin", "--level", 1);
  assert.match(ask("dnd5e").stderr, /cannot cast spells yet/);
  assert.equal(ask("dnd5e-2024").status, 0);
});

test("a card has the grid, the marks and the dice", () => {
  const site = fifth();
  const deck = site.path("deck.pdf");
  site.run("cards", "is bard", "--class", "bard", "--level", 3, "--stat", 16, "-o", deck);

  const text = pdfText(deck);
  for (const part of [/concentration/i, /5 gp, consumed/, /DC.13/, /2nd\s+4d6/, /lid rattles/]) {
    assert.match(text, part);
  }
});

test("two games each have their own spell of one name, and links keep to their game", () => {
  const site = new Site({
    "site.conf": "[files spells/fifth]\ngame = dnd5e\n",
    "content/spells/a.md": spell("Kettle Call"),
    "content/spells/b.md": spell("Old Pot", {}, "See [[Kettle Call]]."),
    "content/spells/fifth/book.md": layout("book.md"),
    "content/spells/fifth/b.md": note("New Pot", {}, "See [[Kettle Call]]."),
    "content/spells/fifth/rule.md": "---\namends: Kettle Call\nrange: 90 feet\n---\n",
  });
  site.run("build", "--strict");

  assert.match(site.read("out/spells/old-pot.html"), /href="\.\.\/spells\/kettle-call/);
  assert.match(site.read("out/spells/dnd5e/new-pot.html"), /spells\/dnd5e\/kettle-call/);
  assert.match(site.read("out/spells/dnd5e/kettle-call.html"), /90 feet/);
  assert.doesNotMatch(site.read("out/spells/kettle-call.html"), /90 feet/);
  assert.deepEqual(names(site, "game is dnd5e & is wizard"), ["Kettle Call"]);
});

test("a list takes the spell of its character's game, or of the game that it names", () => {
  const site = new Site({
    "site.conf": `[files spells/fifth]\ngame = dnd5e
[query plain]\ninclude = Kettle Call
[query named]\ninclude = dnd5e:Kettle Call
[query bard]\ngame = dnd5e\nclass = bard\ninclude = Kettle Call\n`,
    "content/spells/a.md": spell("Kettle Call"),
    "content/spells/fifth/book.md": layout("book.md"),
  });
  const games = ["plain", "named", "bard"].map((name) => query(site, `#${name}#`)[0].game);
  assert.deepEqual(games, ["pathfinder", "dnd5e", "dnd5e"]);
});

test("a file in the other game's folder gets the line to add", () => {
  for (const name of fs.readdirSync(layouts)) {
    const done = new Site({ [`content/spells/${name}`]: layout(name) }).attempt("check");
    assert.equal(done.status, name.endsWith(".yml") ? 0 : 1, name); // YAML cannot fail a site
    assert.match(done.stderr, /game = dnd5e/, name);
  }

  const done = fifth({ "content/spells/old.md": spell("Old Pot") }).attempt("check");
  assert.equal(done.status, 1);
  assert.match(done.stderr, /game = pathfinder/);
});

test("init starts a site of either edition", () => {
  for (const game of ["dnd5e", "dnd5e-2024"]) {
    const folder = newFolder();
    run(["init", folder, "--game", game]);
    run(["build", "-C", folder, "--strict"]);
    assert.equal(run(["query", "-C", folder, `game is ${game}`, "--count"]).trim(), "2");
  }
});
