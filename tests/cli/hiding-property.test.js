// The players' site is, byte for byte, what it would be if the hidden text were never typed. Each
// round writes one random campaign twice: with its secrets, and without.
import assert from "node:assert/strict";
import test from "node:test";
import { assertSameFiles } from "../support/builds.js";
import { PICTURE } from "../support/picture.js";
import { Site, seeded, tree } from "../support/site.js";

const ROUNDS = 12;

// Each of these feeds something that is derived: facts, links, backlinks, embeds and images.
const SENTENCES = [
  "It deals 3d6 points of fire damage.",
  "This spell functions like *Spell 0*.",
  "See [[Spell 1]] and [[Town#Quay]].",
  "The target is stunned for 1d4 rounds.",
  "Ask at the [[Town|harbour]].",
  "Moths gather ![moths](lair.png) here.",
  "Reeds bend in the **wind**.",
];

const quoted = (text) => text.replaceAll(/^/gm, "> ");
const WORDS = [
  (text) => `%%${text}%%`,
  (text) => `<!--${text}-->`,
  (text) => `%% ${text}\n\n${text} %%`,
  (text) => `<span class="secret">${text}</span>`,
];
const BLOCKS = [
  (text) => `%%\n${text}\n%%`,
  (text) => `> [!secret]- Plot\n${quoted(text)}`,
  (text) => `> [!GM]\n${quoted(text)}`,
  (text) => `::: secret\n${text}\n:::`,
  (text) => `<div class="gm-only">\n\n${text}\n\n</div>`,
];
const FLAGS = ["secret: true", "draft: yes", "publish: false", "dg-publish: no", "Is Secret: true"];

/** The files of a campaign. The same seed makes the same choices with or without the secrets. */
function campaign(seed, withSecrets) {
  const random = seeded(seed);
  const pick = (list) => list[random(list.length)];
  const some = (make) => Array.from({ length: 1 + random(3) }, make);
  const hidden = (text) => (random(3) > 0 && withSecrets ? text : "");

  const sentence = () => `${pick(SENTENCES)} ${hidden(pick(WORDS)(pick(SENTENCES)))}`;
  const paragraph = () => `${some(sentence).join(" ")} So it goes.`;
  const plot = () => some(() => pick([...SENTENCES, "## Quay", "![[Town]]"])).join("\n\n");
  const block = () => hidden(`${pick(BLOCKS)(plot())}\n\n`);
  const list = () => some(() => `- ${pick(SENTENCES)}\n${hidden("  > [!gm] Plot\n")}`).join("");
  const prose = () => some(() => `${block()}${pick([paragraph, list])()}\n\n`).join("") + block();
  const notes = () => hidden(`${pick(["gm_notes", "DM Notes", "twist"])}: ${pick(SENTENCES)}\n`);
  const stats = "school: evocation\nlevel: wizard 1\nrange: touch\n";
  const cell = (text) => `"${text.replaceAll('"', '""')}"`;

  const files = {
    "site.conf": "[site]\nsecret_fields = twist\n[query all]\noutputs = page, cards, book\n",
    "content/lair.png": PICTURE,
    "content/pages/Town.md": `${prose()}## Quay\n\n${prose()}`,
    "content/pages/index.md": `${prose()}![[Town#Quay]]\n`,
    "content/spells/0.md": `---\nname: Spell 0\n${stats}${notes()}---\n${prose()}`,
    "content/spells/many.md": [1, 2]
      .map((n) => `## Spell ${n}\n**School** evocation; **Level** wizard ${n}\n\n${prose()}`)
      .join(""),
    "content/spells/sheet.csv": `name,school,level,description,GM notes,private
Sheet,evocation,wizard 2,${cell(`<p>${paragraph()}</p>`)},${hidden("Plot")},
${hidden("Scheme,necromancy,witch 9,Plot.,,yes\n")}`,
    "content/spells/tree.json": JSON.stringify({
      name: "Tree",
      school: "evocation",
      level: "wizard 2",
      description: [paragraph(), hidden("%%Plot%%")],
      lore: { age: "old", gm_notes: hidden("Plot") },
    }),
    "content/tables/a.txt": `Chart
Level: 1 Range: 30' Duration: 1 turn Casting time: 1 action Save: Will
1-11 Lost. ${hidden("%%Or 2d6 damage.%%")}
${hidden("::: secret\n12-13 Plot.\n:::\n")}12+ ${paragraph()}\n`,
    "content/npcs/a.txt": `Hound Profile
WS BS S T Ag Int Per WP Fel
42 20 54 41 22 12 33 38 10
Movement: 2/4/6/12 Wounds: 16
${hidden("> [!secret]\n> Traits: Daemonic\n")}
Gear: Collar${hidden('<span class="secret">, key</span>')}\n\n${block()}`,
  };
  const plotFile = hidden(`---\nname: Plot\n${stats}${pick(FLAGS)}\n---\n${plot()}`);
  const lineEnd = pick(["\n", "\r\n"]);
  files["content/pages/Town.md"] = files["content/pages/Town.md"].replaceAll("\n", lineEnd);
  return plotFile ? { ...files, "content/spells/plot.md": plotFile } : files;
}

function playersSite(files) {
  const site = new Site(files);
  site.run("build");
  return tree(site.path("out"));
}

for (let seed = 1; seed <= ROUNDS; seed++) {
  test(`the secrets of campaign ${seed} leave no trace`, () => {
    const [whole, bare] = [campaign(seed * 7919, true), campaign(seed * 7919, false)];
    assert.notDeepEqual(whole, bare);
    assertSameFiles(playersSite(whole), playersSite(bare));
  });
}
