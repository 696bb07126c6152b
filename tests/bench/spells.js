// Spells to measure with, as Markdown files that both Spellpress and Hugo read.
import { run, seeded, spell } from "../support/site.js";

const SCHOOLS =
  "abjuration conjuration divination enchantment evocation illusion necromancy transmutation".split(
    " ",
  );
const CLASSES = "sorcerer/wizard cleric druid bard witch magus ranger paladin shaman psychic".split(
  " ",
);
const RANGES = [
  "touch",
  "personal",
  "close (25 ft. + 5 ft./2 levels)",
  "medium (100 ft. + 10 ft./level)",
];
const COMMON =
  "the of a to and you spell that is in or with target creature if can this level for each".split(
    " ",
  );
const SYLLABLES =
  "ash bri cor dun el fen gal hol ith kar lum mor ne os pra quil ru sal tor ve".split(" ");

/** Returns {file name: text}. Lengths are skewed as real ones are: most short, a few long. */
export function generatedSpells(count) {
  const random = seeded(1);
  const pick = (choices) => choices[random(choices.length)];
  const times = (number, make) => Array.from({ length: number }, make);
  const rare = times(6000, () => times(1 + random(3), () => pick(SYLLABLES)).join(""));
  const word = () => (random(2) ? pick(COMMON) : rare[random(1 + random(rare.length))]);
  const names = times(count, (_, i) => `${pick(rare)} ${pick(rare)} ${i}`);

  const sentence = () => {
    const extra = pick([
      "",
      "",
      "",
      "",
      " and deals 2d6 points of fire damage",
      ` like *${pick(names)}*`,
    ]);
    return `The ${times(8 + random(20), word).join(" ")}${extra}.`;
  };
  const paragraph = () => times(2 + random(4), sentence).join(" ");

  return Object.fromEntries(
    names.map((name, i) => {
      const fields = {
        title: name,
        school: pick(SCHOOLS),
        level: CLASSES.filter((_, at) => at === i % 10 || random(3) === 0)
          .map((each) => `${each} ${1 + (i % 4)}`)
          .join(", "),
        casting_time: "1 standard action",
        components: `V, S, M (a ${pick(rare)})`,
        range: pick(RANGES),
        targets: pick(["one creature", "you", "one creature/level"]),
        duration: pick(["instantaneous", "1 round/level (D)", "1 hour/level"]),
        saving_throw: pick(["none", "Will negates", "Reflex half"]),
        spell_resistance: pick(["yes", "no"]),
        source: `Volume ${random(40)}`,
      };
      fields.lists = fields.level.match(/[a-z]+/g);
      const paragraphs = times(random(30) ? 1 + random(4) : 12, paragraph);
      return [`${i}.md`, spell(name, fields, paragraphs.join("\n\n"))];
    }),
  );
}

/** The spells of any file that Spellpress reads, repeated under new names `copies` times. */
export function spellsOf(file, copies) {
  const keys =
    "school casting_time components range area effect targets duration saving_throw spell_resistance source".split(
      " ",
    );
  const files = {};
  for (const record of JSON.parse(run(["parse", "spell", file]))) {
    for (let copy = 0; copy < copies; copy++) {
      const name = copy ? `${record.name} ${copy}` : record.name;
      const fields = Object.fromEntries(keys.map((key) => [key, record[key] ?? ""]));
      const body = record.text.replace(/[\\*_[<]/g, "\\$&");
      files[`${record.slug}-${copy}.md`] = spell(
        name,
        { ...fields, title: name, level: record.levels, lists: Object.keys(record.levels) },
        body,
      );
    }
  }
  return files;
}
