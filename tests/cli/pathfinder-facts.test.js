// What each query phrase and formatter tag makes of a spell's wording.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, spell } from "../support/site.js";

/** A site with a spell for each set of fields, named by its place: S0, S1... */
function siteOf(spells, conf = "") {
  const files = spells.map(({ text, ...fields }, i) => [
    `content/spells/${i}.md`,
    spell(`S${i}`, fields, text),
  ]);
  return new Site({ "site.conf": conf, ...Object.fromEntries(files) });
}

/** Rows of [query, field, values that match, values that do not]. */
function testPhrases(rows) {
  for (const [query, field, matching, others] of rows) {
    test(query, () => {
      const spells = [...matching, ...others];
      const site = siteOf(spells.map((value) => (field ? { [field]: value } : value)));
      const names = site.run("query", query).split("\n");
      assert.deepEqual(
        spells.filter((_, i) => names.includes(`S${i}`)),
        matching,
      );
    });
  }
}

// prettier-ignore
testPhrases([
  ["school is cnj", "school", ["Conjuration", "conjuration (creation) [acid]", "con"], ["evocation"]],
  ["has glamour", "subschool", ["glamer", "figment, glamer"], ["figment"]],
  ["has teleporation", "school", ["conjuration (calling or teleportation)"], ["conjuration"]],
  ["descriptor is curse", "descriptors", ["curseUM", ["evil", "Curse"], "curse; see text"], ["evil"]],
  ["descriptor is lawful", "descriptors", ["lawful", "good, law"], ["chaos"]],
  ["descriptor is mind affecting", "mind_affecting", [1, "TRUE", "yes"], [0, "no"]],
  ["source is core", "source", ["PFRPG Core", "Core Rulebook pg. 12"], ["The Molten Core of Ash"]],
  ["source is apg", "source", ["APG", "Advanced Player’s Guide"], ["Advanced Race Guide"]],
  ["source is ultimates", "source", ["Ultimate Magic"], ["Penultimate Tides"]],
  ["source is the rest", "source", ["The Ashen Coast", ""], ["ACG", "Advanced Race Guide"]],
  ["is focus", "components", ["V, F (a lens)", "F/DF", "AF"], ["V, DF", "M (a letter F)"]],
  ["is somatic", "components", ["v,s", "Verbal, Somatic"], ["M (a gull's (grey) feather, or S hook)"]],
  ["is material & is divine focus", "components", ["V, M/DF (salt)", "DF or M"], ["M", "DF"]],
  ["is verbal", null, [{ verbal: 1 }], [{ verbal: 1, components: "S" }, { verbal: 0 }]],
  ["gold cost = 1500", null,
    [{ components: "M (a pearl worth 1,500 gp)" }, { material_costs: 1500, components: "M (5 gp)" }],
    [{ components: "M (1,500 shells)" }]],
  ["is dismissible", null, [{ duration: "1 hour (D; see text)" }, { dismissible: 1 }], [{ duration: "1 day (dawn)" }]],
  ["is shapeable", "area", ["two 10-ft. cubes (S)"], ["cube(s) of salt"]],
  ["is mythic", "mythic", [true, "The wave is twice as high."], [false]],
  ["casting time is full round", "casting_time", ["1 round", "1 full-round action"], ["11 rounds", "3 rounds"]],
  ["casting time is minutes", "casting_time", ["10 min.", "1 minute; see text"], ["1 hour"]],
  ["is arcanist", "level", ["wizard 9", "arcanist 1"], ["bard 1"]],
  ["hunter level = 2", "level", ["druid 3, ranger 2", "druid 1, hunter 2"], ["druid 2, hunter 3"]],
  ["is warpriest", "level", ["cleric 6"], ["cleric 7"]],
  ["is salt witch", "level", ["Salt Witch 2"], ["witch 2"]],
  ["sr is no", "sr", ["none", "no or yes (harmless)", false], ["yes", "see note"]],
  ["sr affects object", "sr", ["yes (harmless, object)"], ["no (object) and yes", "yes"]],
  ["save is will negate", "save", ["Will negates", "Fort. half, then Will or Reflex negates"],
    ["Fortitude negates, Will partial", "Will (see text), Reflex negates"]],
  ["save is reflex half & save is reflex negate", "save", ["Reflex halves or negates"], ["Reflex for half"]],
  ["save is will disbelief", "save", ["Will disbelieves"], ["Will negates"]],
  ["duration is minutes", "duration", ["1 min./level", "1min"], ["until terminated"]],
  ["range is close", "range", ["close", "Short (25 ft.)"], ["30 ft."]],
  ["range is self", "range", ["personal or touch", "you"], ["touch"]],
  ["range in feet = 110", "range", ["medium", "medium (100 ft. + 10 ft./level)", "110 feet or 5 ft."], ["long"]],
  ["range in feet >= 0", "range", ["0 ft.", "2 miles"], ["touch", "personal", "unlimited"]],
  ["effect is line", null, [{ area: "60-ft. line" }, { effect: "two lines" }], [{ effect: "an outline" }]],
  ['domains is "ash"', "domains", ["Fire (2), Ash (3)"], ["Ashen Tide (1)"]],
  ['bloodlines is "fey"', "bloodlines", ["Fey (3)", "Fey"], ["Feyborn (3)"]],
  ["domain is ash", "domains", ["Fire (2), Ash (3)", { Ash: 3 }], ["Ashen Tide (1)"]],
  ['bloodlines contains "fey" & has bloodlines', "bloodline", ["Fey (3)"], ["Undead (3)", ""]],

  ["is single target", "targets",
    ["one creature", "living creature touched", "you or one willing ally", "your familiar",
      "one object of up to 5 lbs./level", "monstrous humanoid touched"],
    ["you", "creatures touched", "one or more gulls", "one creature/level", "up to three crabs",
      "you and one ally", "one ally and one enemy", "20-ft.-radius burst", "see text", ""]],
  ["is single target & is wizard", "effect", ["ray", "one bolt of brine"], ["one or more rays", "one summoned crab"]],
  ["has targets per caster level", null,
    [{ targets: "one creature per two levels" }, { area: "one creature/level" },
      { effect: "one or more rays", text: "You gain one more ray for every three levels." },
      { targets: "one creature", targets_per_level: true }],
    [{ targets: "up to 2 HD/level of crabs" }, { targets: "one door up to 10 sq. ft./level" },
      { targets: "5 lbs. of salt/level" }, { effect: "one crab/level" }]],
  ["is hp damage spell", "text",
    ["Steam deals 2d6+1 points of fire damage.", "Foes take 10 points of damage per caster level.",
      "It takes cold damage equal to your level.", "It cures nothing and deals 1d4 damage.",
      "This spell functions like S0, except as noted."],
    ["It cures 1d8 points of damage.", "It deals 1d4 points of Strength or Wisdom damage.",
      "You take 1d6 points of damage as you cast.", "Allies gain +1 on damage rolls.",
      "The wall falls if it takes 20 points of damage.", "It is dazed for 1d4 rounds and deals less damage.",
      "This spell functions like S0, except that it deals no damage."]],
  ["is not hp damage spell", null, [{ text: "It deals 1d6 damage.", hp_damage: false }], [{ hp_damage: true }]],

  ["is empowered & is maximize", "text", ["It heals 1d8 points."], ["Roll 1d20 to resist."]],
  ["is intensified", "text", ["It deals 1d6 damage per level (maximum 5d6)."], ["It deals 1d6 damage + 1/level (maximum +5)."]],
  ["is rime", null, [{ descriptors: "cold", text: "It deals 1d4 cold damage." }], [{ descriptors: "cold" }, { text: "It deals 1d4 cold damage." }]],
  ["is benthic", "text", ["It deals 1d4 points of acid damage."], ["It deals 1d4 points of force damage."]],
  ["is brisk", "text", ["The target gains a swim speed of 30 feet."], ["Its speed is halved."]],
  ["is eclipsed", null, [{ descriptors: "light", text: "It sheds bright light." }], [{ descriptors: "light" }]],
  ["is quicken", "casting_time", ["1 standard action", "1 round"], ["1 swift action", "2 rounds", "1 hour"]],
  ["is extend", "duration", ["1 day/level", "1 round"], ["instantaneous", "permanent", "concentration + 1 round"]],
  ["is enlarge", "range", ["close", "long"], ["touch", "60 ft."]],
  ["is reach", "range", ["touch", "medium"], ["long", "personal"]],
  ["is reach_2", "range", ["touch", "close"], ["medium"]],
  ["is widen", "area", ["cone-shaped burst"], ["60-ft. line"]],
  ["is lingering", null, [{ area: "60-ft. line", duration: "instantaneous" }], [{ area: "60-ft. line", duration: "1 round" }]],
  ["is persistent", "save", ["Reflex half", "Will negates (harmless) or Will half"], ["none", "Will negates (harmless)"]],
  ["is authorative", null, [{ targets: "one creature" }], [{ targets: "one object" }, { targets: "one creature", descriptors: "chaotic" }]],
  ["is vast", "targets", ["three creatures, no two more than 30 ft. apart"], ["three creatures"]],
  ["is yai-mimic", "effect", ["two rays"], ["a spray"]],
  ["is scouting", null, [{ subschool: "summoning", effect: "one crab" }], [{ subschool: "summoning", effect: "one swarm of crabs" }]],
  ["is heighten", "level", ["wizard 8"], ["wizard 9"]],
  ["is latent curse", "metamagic", ["latent curse", ["widen", "Latent Curse"]], ["widen"]],
  ["is not silent", null, [{ components: "V", metamagic: "not silent" }], [{ components: "V" }]],
]);

test("range in feet follows the site's caster level", () => {
  const ranges = [
    "close",
    "25 ft. + 5 ft./2 levels",
    "long",
    "1 mile/level",
    "10 ft. per two levels",
    "30 ft.",
  ];
  const site = siteOf(
    ranges.map((range) => ({ range })),
    "[site]\ncaster_level = 7\n",
  );
  assert.equal(
    site.run("format", "is wizard", "--template", "[feet]"),
    "40\n40\n680\n36960\n30\n30\n",
  );
});

const everything = {
  school: "Illusion (figment, glamer) [electricity, mind-affecting]",
  level: "tide caller 1, magus 3, Sor/Wiz 2, cleric 4",
  casting_time: "1 standard action or 1 minute",
  components: "V, S, F/DF (a lens worth 50 gp)",
  range: "personal or close",
  area: "cone-shaped burst",
  effect: "a line of lights",
  duration: "1 hour/level",
  saving_throw: "Fortitude negates, Reflex partial, Will disbelief",
  spell_resistance: "yes",
  dismissible: true,
  shapeable: true,
  source: "The Ashen Coast",
  domains: "Sun (2), Ash (3)",
  bloodlines: "Stormborn (5)",
  patrons: "Light (4)",
  deity: "The Keeper",
  mythic_text: "It is brighter.",
  augmented: "It is seen for miles.",
  haunt: "Notice DC 20",
};

for (const [template, expected] of [
  ["[sch] [school] ([subs])", "ill illusion (figment, glamer)"],
  ["[subtitle]", "Illusion (figment, glamer) [electricity, mind-affecting]"],
  [
    "[desc-;]|[desc-elec]|[desc-mind]|[desc-fire]",
    "electricity;mind-affecting|electricity|mind-affecting|",
  ],
  ["[cls]", "sor 2/wiz 2/clr 4/mag 3/tid 1"],
  ["[class]", "sorcerer 2/wizard 2/cleric 4/magus 3/tide caller 1"],
  ["[level]: [level-text]", "2: sorcerer/wizard 2, cleric 4, magus 3, tide caller 1"],
  ["[lvl-clr]|[lvl+mag]|[lvl-brd]|[lvl-arc]", "clr 4|magus 3||"],
  ["[comp]|[components]", "V, S, F, DF|verbal, somatic, focus, divine focus"],
  ["[v][s][m][f][df] [verbal] [material][div] [gold]/[gold0]", "VSFdf verbal divine focus 50/50"],
  ["[ct-a]|[ct+a]|[ct-m]|[ct-i][ct-s][ct-f][ct-h]", "standard action|std act|minutes|"],
  ["[rge]|[rge-p] [rge-s] [rge-c][rge-t][rge-m][rge-l]", "personal or close|personal self close"],
  [
    "[dur]|[duration]|[dur-h][dur-i][dur-r][dur-m] [dismiss]",
    "1 hour/level|1 hour/level (D)|hours dismissible",
  ],
  [
    "[area]|[effect]|[cone] [burst] [line][eman][spread][cylinder] [shape]",
    "cone-shaped burst (S)|a line of lights|cone burst line shapeable",
  ],
  [
    "[fort-]|[ref%]|[will!]|[fort/][fort%][ref-][ref/][will-][will/][will%]",
    "fort neg|reflex partial|will disbelief|",
  ],
  ["[sr]|[sr+]|[sr-]", "yes|yes|"],
  [
    "[dmn-/]|[bld-,]|[patrons]|[deity]|[source]",
    "Sun (2)/Ash (3)|Stormborn (5)|Light (4)|The Keeper|The Ashen Coast",
  ],
  [
    "[mythic]: [mythic-text] [augmented] [haunt]",
    "mythic: It is brighter. It is seen for miles. Notice DC 20",
  ],
]) {
  test(`tags ${template}`, () => {
    assert.equal(
      siteOf([everything]).run("format", "kind is spell", "--template", template),
      `${expected}\n`,
    );
  });
}

test("[level] is the level for the class that the query is about", () => {
  assert.equal(siteOf([everything]).run("format", "is cleric", "--template", "[level]"), "4\n");
});
