// Follows each guide in docs/guides/, and checks what the guide says of the results.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Reader, guides } from "../support/guides.js";
import { pdfPages, tool } from "../support/pdf.js";
import { pdfText, tree } from "../support/site.js";

const wordsOf = (reader, file) => pdfText(reader.path(file)).replace(/\s+/g, " ");

function assertHas(text, ...phrases) {
  for (const phrase of phrases) {
    assert.ok(text.toLowerCase().includes(phrase.toLowerCase()), `"${phrase}" is not in: ${text}`);
  }
}

const checks = {
  "write-a-spell.md"(reader) {
    assertHas(wordsOf(reader, "salt-ward.pdf"), "Salt Ward", "abjuration", "boils away");
    assertHas(wordsOf(reader, "out/cards/spellbook.pdf"), "Salt Ward");
    assertHas(reader.type("cat out/spells/salt-ward.html"), "kettle-call.html");
  },

  "character-cards.md"(reader) {
    const deck = wordsOf(reader, "printed.pdf");
    assertHas(deck, "Boiling Surf", "DC 17", "680 ft.", "7d6");
    assert.doesNotMatch(deck, /False Harbour|Sail of Bones/i);
    assertHas(wordsOf(reader, "out/cards/today.pdf"), "Empower");
    assertHas(wordsOf(reader, "new.pdf"), "720 ft.", "8d6");
  },

  "vault-site.md"(reader) {
    const secrets = ["smugglers", "casks", "Buried Town", "Forty houses"];
    const textOf = (folder) => Object.values(tree(reader.path(folder))).join("\n");
    assert.doesNotMatch(textOf("out"), new RegExp([...secrets, "snacks"].join("|"), "i"));
    assertHas(textOf("out"), "eel pie");
    assertHas(textOf("gm-edition"), ...secrets);
    assert.doesNotMatch(textOf("gm-edition"), /snacks/);
  },

  "5e-deck.md"(reader) {
    const deck = wordsOf(reader, "out/cards/cleric.pdf");
    assertHas(deck, "Anchor Chain", "DC 14", "+6", "2d8");
    assert.doesNotMatch(deck, /Fog Bank Ferry|Lamplighter/i);
    assert.equal(pdfPages(reader.path("out/sheets/cleric.pdf")).length, 1);
  },

  "fonts-and-art.md"(reader) {
    const deck = reader.path("out/cards/shop.pdf");
    assert.match(tool("pdffonts", deck), /LinLibertine/);
    assert.doesNotMatch(tool("pdffonts", deck), /Gentium/);
    assert.match(tool("pdfimages", "-list", deck), /^ +2 +\d+ image +825 +1125/m);

    const png = fs.readFileSync(reader.path("card-1.png"));
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [825, 1125]);
    assertHas(wordsOf(reader, "shop-cmyk.pdf"), "jet of steam");
  },

  "publish.md"(reader) {
    reader.type("git clone --quiet --branch main ~/github/campaign.git ~/clone; cd ~/clone");
    assert.ok(fs.existsSync(reader.path(".github/workflows/publish.yml")));
    assert.ok(!fs.existsSync(reader.path("out")));
    assertHas(reader.type("spellpress build; cat out/index.html"), "The Salt Marches");
  },
};

/** A reader for whom a folder at home stands in for GitHub. */
function newReader() {
  const reader = new Reader();
  reader.type(`git init --quiet --bare github/campaign.git
    git config --global protocol.https.allow never
    git config --global "url.$HOME/github/.insteadOf" https://github.com/YOU/`);
  return reader;
}

for (const name of fs.readdirSync(guides).filter((file) => file.endsWith(".md"))) {
  test(`the guide ${name} does its job`, () => {
    checks[name](newReader().follow(name));
  });
}
