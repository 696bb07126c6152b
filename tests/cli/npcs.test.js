// NPCs in a site: what does not depend on the paste's shape, queries, tags, pages and PDFs.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Site, attempt, pdfText, repository } from "../support/site.js";

const sample = (name) => fs.readFileSync(path.join(repository, "content/npcs", name), "utf8");
const crawler = sample("slagback-crawler.txt");

/** Reads each text as a block of one file, which must give no message. */
function parse(texts) {
  const site = new Site({ "all.txt": texts.join("\n") });
  const done = attempt(["parse", "npc", site.path("all.txt")]);
  assert.equal(done.stderr, "");
  return JSON.parse(done.stdout);
}

function assertAllAlike(texts) {
  const npcs = parse(texts);
  assert.equal(npcs.length, texts.length);
  npcs.forEach((npc, i) => assert.deepEqual(npc, npcs[0], texts[i]));
}

test("a paste needs no edits, and is none the worse for them", () => {
  const paste = fs.readFileSync(path.join(repository, "tests/data/stat-blocks/unedited-paste.txt"));
  const edits = [
    ["(10)", "0 0 (10)"],
    [" Wounds:", "\nWounds:"],
    ["Special Rules\n", "\n"],
  ];
  let texts = [`Reef Lurker Profile\n${paste}`];
  for (const [before, after] of edits) {
    assert.ok(texts[0].includes(before));
    texts = texts.flatMap((text) => [text, text.replace(before, after)]);
  }
  assertAllAlike(texts);
});

test("the width of the column makes no difference", () => {
  const head = "Pilot Profile\nWS BS S T Ag Int Per WP Fel\n(8)\n30 35 30 40 35 30 40 30 25\n";
  const fields = [
    "Movement: 3/6/9/18 Wounds: 12 Total TB: 8",
    "Skills: Silent Move (Ag) +10, Speak Language (Low Gothic, Reef Cant) (Int), Swim (S).",
    "Talents: Basic Weapon Training (SP), Psy Rating 1, Two Weapon Wielder (Melee), Mighty Shot.",
    "Traits: Natural Armour 1, Improved Natural Weapons, Unnatural Speed, Unnatural Toughness (x2).",
    "Armour: Mesh Body Armour (Arms 2, Body 3, Legs 2). Psychic Powers (Minor): Weather Eye.",
    "Weapons: Flare gun (20m; S/–/–; 1d10+4 E; Pen 1; Clip 1; Reload 2 Full), knife (1d5+3 R).",
    "Gear: Charts, lead line. Threat Rating: Obscuro Minima.",
    "Knows the Shoals: He gains Wounds and Armour as normal, but a ship he steers never grounds.",
  ];
  const wrap = (field, width) => field.replace(new RegExp(`(.{1,${width}})( |$)`, "g"), "$1\n");
  const widths = Array.from({ length: 70 }, (_, i) => 120 - i * 1.4).map(Math.round);
  const texts = widths.map((width) => head + fields.map((field) => wrap(field, width)).join(""));

  assertAllAlike([
    ...texts,
    texts[40].replaceAll("\n", "<br>"),
    texts[50].replaceAll("\n", "\r\n"),
    `${head}${fields.join(" ")}`.replaceAll("\n", " "),
  ]);
});

function campaign(files = {}) {
  return new Site({
    "content/npcs/crawler.txt": crawler,
    "content/npcs/witch.md": sample("mother-samphire.md"),
    "content/npcs/guard.txt": sample("lantern-guard.txt"),
    ...files,
  });
}

test("queries reach each part of a profile", () => {
  const site = campaign();
  for (const [query, names] of [
    ["kind is npc & wounds >= 20", "Slagback Crawler"],
    ['traits contains "fear"', "Slagback Crawler"],
    ["weapon skill > 30 & ag >= 30", "Lantern Guard"],
    ["willpower bonus = 10 & has unnatural wp & fate = 2", "Mother Samphire"],
    ["head armour = 0 | run move < 12", "Mother Samphire"],
    ['weapons contains "accurate" & tier is "troop"', "Lantern Guard"],
    ['special rules contains "molten" & text contains "grapples"', "Slagback Crawler"],
  ]) {
    assert.equal(site.run("query", query), `${names}\n`, query);
  }
});

test("formatter tags print each part of a profile", () => {
  const template =
    "[stat-s] [bonus-t] [movement] [wounds] [fatigue] [tier] | [talents] | [weapons]";
  assert.equal(
    campaign().run("format", "wounds = 36", "--template", template),
    "54 12 3/6/9/18 36 12 Elite | Crushing Blow, Iron Jaw, Resistance (Heat) | " +
      "Mandibles (1d10+14 R; Pen 3; Tearing), steam vent (10m; S/–/–; 1d10+2 E; Flame, Recharge)\n",
  );
});

test("a house rule changes its own fields, and what follows from them", () => {
  const rule = "---\namends: Lantern Guard\ntoughness: 52\n---\nVeterans, these days.\n";
  const site = campaign({ "content/npcs/rule.md": rule });
  const [guard] = JSON.parse(site.run("query", 'name contains "guard"', "--json"));

  assert.deepEqual(
    [guard.characteristics.T, guard.fatigue, guard.wounds, guard.text],
    [52, 5, 12, "Veterans, these days."],
  );
});

test("the page, the PDF and the index show the profile", () => {
  const site = campaign();
  site.run("build", "--strict");

  const page = site.read("out/npcs/slagback-crawler.html").replace(/<[^>]*>/g, " ");
  assert.match(page, /S\s+\(10\)\s+54\s+T\s+\(12\)\s+61/);
  assert.match(page, /Mandibles\s+Tearing\s+Melee\s*\*\s+–\s+–\s+1d10\+14 R\s+1d10\+2\s+3/);

  const pdf = pdfText(site.path("out/npcs/slagback-crawler.pdf"));
  assert.match(pdf, /\(10\) \(12\)\s+42 – 54 61 22 12 33 38 –/);
  assert.match(pdf, /Head Arms Body Legs\s+5 4 8 4/);
  assert.match(site.read("out/search-index.json"), /npcs\/slagback-crawler/);
});

test("links work in rules, give no secret away, and other text stays text", () => {
  const block = crawler
    .replace("Iron Jaw", "[[Hidden Queen|Loyal]], <script>x</script>")
    .replace(
      "Still Molten: A",
      "Still Molten: Fears [[Lantern Guard]] and [[Hidden Queen|her]]. A",
    );
  const queen = `---\nname: Hidden Queen\nsecret: true\n---\n${sample("lantern-guard.txt")}`;
  const site = campaign({ "content/npcs/crawler.txt": block, "content/npcs/queen.md": queen });
  site.run("build");

  const page = site.read("out/npcs/slagback-crawler.html");
  assert.match(page, /Fears <a href="[^"]*lantern-guard.html">/);
  assert.match(page, /Loyal, &lt;script&gt;/);
  assert.doesNotMatch(page + site.read("out/search-index.json"), /Hidden Queen/i);
});

test("a block past the limit is refused", () => {
  const site = new Site({ "long.txt": `${crawler}Gear: ${"rope, ".repeat(30000)}` });
  const done = attempt(["parse", "npc", site.path("long.txt")]);
  assert.equal(done.status, 1);
  assert.match(done.stderr, /long.txt:1.*past the limit of 131072 bytes/);
});

test("the page marks what was assumed, and shows a weapon's weight and availability", () => {
  const pageOf = (weapon) => {
    const site = new Site({
      "content/npcs/clerk.txt": `WS BS S T Ag Int Per WP Fel\n42 20 54 41 22 12 33 38 10
Movement: 2/4/6/12 Wounds: 16\nWeapons: ${weapon}`,
    });
    site.run("build", "--only", "html");
    return site.read("out/npcs/clerk.html");
  };

  const assumed = pageOf("Sleeve pistol (12m; S/-/-; 1d10+1 E)");
  assert.match(assumed, /Pistol<abbr class="assumed".*>0<abbr class="assumed"/);
  assert.match(assumed, /Assumed, because/);

  const given = pageOf("Sleeve gun (Pistol; 1d10+1 E; Pen 0; Wt 2kg; Availability Scarce)");
  assert.doesNotMatch(given, /assumed/i);
  assert.match(given, /Weight 2kg.*Availability Scarce/);
});

test("the PDF names what was assumed", () => {
  const site = new Site({
    "content/npcs/clerk.txt": `WS BS S T Ag Int Per WP Fel\n42 20 54 41 22 12 33 38 10
Movement: 2/4/6/12 Wounds: 16\nWeapons: Sleeve pistol (12m; S/-/-; 1d10+1 E)`,
  });
  site.run("build");
  assert.match(pdfText(site.path("out/npcs/clerk.pdf")), /Assumed: Sleeve pistol \(Class, Pen\)/);
});

test("text about another NPC stays between the markers that hide it", () => {
  const block = (name) => `## ${name} Profile\nWS BS S T Ag Int Per WP Fel
42 20 54 41 22 12 33 38 10\nMovement: 2/4/6/12 Wounds: 16\n`;
  const secret = "::: secret\n## Hound\nIt is the mayor.\n\n:::\n";
  for (const text of [secret + block("Reeve"), `${block("Reeve")}\n${secret}`]) {
    const site = new Site({ "content/npcs/flats.md": text + block("Hound") });
    assert.equal(site.attempt("build", "--only", "html").status, 0);
    assert.doesNotMatch(site.read("out/npcs/hound.html"), /mayor/);
  }
});
