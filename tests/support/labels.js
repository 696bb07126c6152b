// Reads the files of labels, and makes sites in a made-up language in which English stands out.
import fs from "node:fs";
import path from "node:path";
import { repository, Site } from "./site.js";

/** A built-in file as [{section, key, text}]. */
export function labelsOf(language) {
  const file = path.join(repository, `templates/labels/${language}.conf`);
  const labels = [];
  let section;
  for (const line of fs.readFileSync(file, "utf8").split("\n")) {
    const [, key, text] = /^([\w-]+) = (.*)/.exec(line) ?? [];
    section = /^\[(.*)\]/.exec(line)?.[1] ?? section;
    if (key) {
      labels.push({ section, key, text });
    }
  }
  return labels;
}

/** Every label, with "qq" for each of its words. Placeholders and HTML stay. */
function madeUpLabels() {
  const hide = (text) =>
    text.replaceAll(/{.*?}|<\/?(?:kbd|code)>|&\w+;|([a-z]+)/gi, (all, word) => (word ? "qq" : all));
  const lines = labelsOf("en").map(({ section, key, text }, i, all) => {
    const heading = section === all[i - 1]?.section ? "" : `[${section}]\n`;
    return `${heading}${key} = ${hide(text)}\n`;
  });
  return lines.join("");
}

/** The words of two letters or more that are neither a made-up label's nor made-up content. */
export function englishIn(text) {
  const words = text.toLowerCase().match(/[a-z]{2,}/g) ?? [];
  return [...new Set(words)].filter((word) => !/^(qq|zz)|^(pdf|mm)$/.test(word));
}

const PROSE = `Zz %%zz%% zz.

> [!warning]
> Zz.

> [!secret]
> Zz.

- [x] zz
- [ ] zz

| zz | zz |
|---|---|
| 1 | 2 |
`;

const LISTS = `
[query zz-all]
title = Zz
where = kind is spell
group = school
outputs = page, cards, book

[query zz-caster]
title = Zz
level = 9
stat = 18
outputs = page, cards, book, sheet
`;

const note = (fields, text) => `---\n${fields.join("\n")}\n---\n${text}\n`;

const GAMES = {
  pathfinder: {
    lists: `${LISTS}class = cleric\ndomains = zz\nprepared = Zza x2; Zzb +heighten 4\n`,
    spell: [
      "school: conjuration (creation) [fire]",
      "level: cleric 2, sorcerer/wizard 3",
      "domains: Zz (2)",
      "saving_throw: zz",
      "spell_resistance: zz",
      "mythic_text: Zz.",
    ],
  },
  dnd5e: {
    lists: `${LISTS}class = wizard\n`,
    spell: [
      "school: conjuration",
      "level: 2",
      "classes: cleric, wizard",
      "ritual: true",
      "concentration: true",
      "save: dexterity",
      "attack: ranged",
      "damage_type: fire",
      "material_cost: 5",
      "higher_levels: Zz.",
    ],
  },
};

const TABLE = "| Roll | Result |\n|---|---|\n| 1-11 | Zz. |\n| 12-19 | Zz 1d6. |\n| 20+ | Zz. |";

const NPC = `WS BS S T Ag Int Per WP Fel
30 30 30 30 30 30 30 30 30
Movement: 3/6/9/18
Wounds: 10
Skills: Zz.
Talents: Zz.
Gear: Zz.`;

/** A site of one game whose content has no English that is shown. It is not built yet. */
export function madeUpSite(game) {
  const { lists, spell } = GAMES[game];
  const lines = ["casting_time: 1 zz", "range: zz", "duration: 1 zz", "components: V, S", ...spell];
  return new Site({
    "site.conf": `[site]\ntitle = Zz\nlanguage = qq\ngame = ${game}\nlicence = Zz\n${lists}`,
    "templates/labels/qq.conf": madeUpLabels(),
    "content/spells/a.md": note(["name: Zza", "aliases: Zzc", "tags: zz", ...lines], PROSE),
    "content/spells/b.md": note(["name: Zzb", "source: Zz", ...lines], "Zz [[Zza]]."),
    "content/spells/rule.md": note(["amends: Zzb", "range: zzz"], ""),
    "content/tables/t.md": note(["name: Zzt", "level: 1", "range: zz"], `Zz.\n\n${TABLE}`),
    "content/npcs/n.md": note(["name: Zzn"], NPC),
    "content/pages/zzp.md": note(["name: Zzp", "secret: true"], PROSE),
  });
}
