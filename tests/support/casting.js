// Compares the numbers that the browser works out for a caster with those of the program.
import fs from "node:fs";
import vm from "node:vm";
import { repository } from "./site.js";

const LINES = ["casting_time", "range", "area", "effect", "targets", "duration"];

/** Runs a built site's own scripts, and returns its entries and its `casting`. */
export function loadCasting(out) {
  const entries = [];
  const context = vm.createContext({ Intl, document: { documentElement: { lang: "en" } } });
  const run = (script) => vm.runInContext(script, context);
  const read = (name) => fs.readFileSync(`${out}/${name}`, "utf8");

  run("var window = globalThis;");
  run(/^window\.Spellpress = .*$/m.exec(read("assets/core.js"))[0]);
  run(fs.readFileSync(`${repository}/templates/assets/core.parts/labels.js`, "utf8"));
  run(read("assets/spellbook/cards.js"));
  context.Spellpress.entries = { add: (more) => entries.push(...more) };
  fs.readdirSync(`${out}/entries`).forEach((name) => run(read(`entries/${name}`)));
  return { ...context.Spellpress, entries };
}

/** A line for each spell on which the two differ, and how many spells the character casts. */
export function compareCasts({ entries, casting }, character, printedSpells) {
  const printed = new Map(
    printedSpells.filter(({ game }) => game === character.game).map((s) => [s.slug, s.cast]),
  );
  const differences = [];
  let compared = 0;

  for (const entry of entries.filter(({ game }) => game === character.game)) {
    const c = printed.get(entry.id.split("/").pop());
    const js = casting.cast(entry, character);
    const expected = c && [
      [c.level, c.mark ?? "", c.caster_level, c.dc ?? 0, c.attack ?? ""],
      LINES.map((key) => c[key] ?? ""),
      c.amounts.map(({ text, shown }) => [text, shown]),
      (c.higher_slots ?? []).map(({ level, value }) => [level, value]),
    ];
    const actual = js.onList
      ? [
          [js.level, js.mark, js.casterLevel, js.dc, js.attack],
          LINES.map((key) => js.lines[key] ?? ""),
          js.amounts.map(({ text, shown }) => [text, shown]),
          js.higherSlots.map(({ level, value }) => [level, value]),
        ]
      : undefined;

    compared += Number(js.onList);
    if (JSON.stringify(actual) !== JSON.stringify(expected)) {
      differences.push(`${entry.id}: ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
    }
  }
  return { differences, compared };
}
