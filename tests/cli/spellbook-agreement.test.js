// The browser works out the same levels and numbers for a caster as the program does.
import assert from "node:assert/strict";
import test from "node:test";
import { compareCasts, loadCasting } from "../support/casting.js";
import { Site, seeded } from "../support/site.js";
import { FIFTH_EDITION, PATHFINDER_SPELLS } from "../support/spellbook.js";

const site = Site.sample();
const files = { ...PATHFINDER_SPELLS, ...FIFTH_EDITION };
files["site.conf"] = `${site.read("site.conf")}\n${files["site.conf"]}`;
Object.entries(files).forEach(([name, text]) => site.write(name, text));
site.run("build", "--only", "html");
const browser = loadCasting(site.path("out"));

for (const [game, rules] of Object.entries(browser.bookRules.games)) {
  test(`the browser and the program agree on the casters of ${game}`, () => {
    const random = seeded(7);
    let total = 0;

    for (const key of Object.keys(rules.classes).flatMap((each) => [each, each])) {
      const character = {
        game,
        class: key,
        level: 1 + random(20),
        stat: random(4) ? 8 + random(20) : 0,
        casterLevel: random(4) ? 0 : 1 + random(25),
        extraLists: game === "pathfinder" && random(2) ? ["fire"] : [],
        dcBonus: ["", "1", "evocation 2, -1"][random(3)],
        prepared: {},
      };
      const keys = Object.entries({
        game,
        class: key,
        level: character.level,
        stat: character.stat,
        caster_level: character.casterLevel,
        domains: character.extraLists.join(),
        dc_bonus: character.dcBonus,
      }).flatMap(([name, value]) => (value ? `${name} = ${value}\n` : []));
      const queries = `[query hero]\n${keys.join("")}where = level >= 0\n`;
      site.write("site.conf", `${files["site.conf"]}\n${queries}`);

      const done = site.attempt("query", "#hero#", "--json");
      const canCast = [0, 1].some((level) => browser.casting.slots(character, level));
      assert.equal(/cannot cast/.test(done.stderr), !canCast, queries);
      if (canCast && !/unknown class/.test(done.stderr)) {
        const { differences, compared } = compareCasts(browser, character, JSON.parse(done.stdout));
        assert.deepEqual(differences, [], queries);
        total += compared;
      }
    }
    assert.ok(total > 10, `only ${total} were compared`);
  });
}
