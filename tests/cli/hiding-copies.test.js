// Less usual places for hidden text. Hidden words start with "zq".
import assert from "node:assert/strict";
import test from "node:test";
import { Site, spell, tree } from "../support/site.js";

/** Builds the players' pages, and checks that they hold no hidden word. */
function built(files) {
  const site = new Site(files);
  site.run("build", "--only", "html,index");
  const leaks = Object.entries(tree(site.path("out"))).filter(([, bytes]) =>
    /zq[a-z]{4}/i.test(bytes.toString()),
  );
  assert.deepEqual(
    leaks.map(([name]) => name),
    [],
  );
  return site;
}

test("a second copy of a description does not give away what the first hides", () => {
  const copy = { description: "Open words. Zqcopy is the truth. More words." };
  const marked = 'Open words. <span class="secret">Zqcopy is the truth.</span> More words.';
  const site = built({
    "content/spells/a.md": spell("Ash", copy, marked),
    "content/spells/b.md": spell("Bog", copy, "Open words. %%Zqcopy is the truth.%% More words."),
    "content/spells/c.yaml":
      `- name: Cave\n  school: evocation\n  level: wizard 1\n  description: ${copy.description}\n` +
      `  description_html: <p>${marked}</p>\n`,
  });
  for (const slug of ["ash", "bog", "cave"]) {
    assert.match(site.read(`out/spells/${slug}.html`), /Open words\.\s+More words/);
  }
});

test("a heading for the game master's notes may be underlined, or have an emoji", () => {
  const site = built({
    "content/pages/a.md": "Open.\n\n## 🔒 GM notes\n\nZqfirst\n\nZqsecond\n\n## After\n\nShown.",
    "content/pages/b.md": "Open.\n\nGM Notes\n--------\n\nZqfirst\n\nZqsecond\n\n## After\n\nShown.",
  });
  assert.match(site.read("out/pages/a.html"), /Shown/);
  assert.match(site.read("out/pages/b.html"), /Shown/);
});

test("an HTML table with a column for the game master is hidden", () => {
  const table = "<table><tr><th>Who</th><th>GM notes</th></tr><tr><td>A</td><td>Zqcell</td></tr>";
  const site = built({ "content/pages/a.md": `Open words.\n\n${table}</table>\n` });
  assert.match(site.read("out/pages/a.html"), /Open words/);
});

test("comments are left out of the titles, descriptions and licence in site.conf", () => {
  const site = built({
    "site.conf":
      "[site]\nlicence = Free %%zqsite%%\n[query all]\ndescription = Every one <!-- zqlist -->\n",
    "content/spells/a.md": spell("Ash"),
  });
  assert.match(site.read("out/lists/all.html"), /Every one.*Free/s);
});

test("a secret class list neither hides its spells nor shows its class", () => {
  const note = (name) =>
    `## ${name}\n*1st-level evocation*\n\n**Casting Time:** 1 action\n**Range:** Touch\n` +
    "**Components:** V\n**Duration:** 1 hour\n\nIt hums.\n";
  const site = built({
    "site.conf": "[site]\ngame = dnd5e\n[files spells/gm]\nsecret = yes\n",
    "content/spells/dart.md": note("Dart"),
    "content/spells/gm/lists.md": `## Warlock Spells\n\n- Dart\n- Bolt\n\n${note("Zqspell")}`,
  });
  assert.doesNotMatch(site.read("out/spells/dart.html"), /warlock/i);
  assert.match(site.run("query", "is warlock"), /Dart/);
});

test("Homebrewery's {{gm}} block is hidden", () => {
  const site = built({
    "site.conf": "[site]\ngame = dnd5e\n",
    "content/spells/a.md":
      "#### Dart\n*1st-level evocation*\n**Casting Time:** :: 1 action\n**Range:** :: Touch\n" +
      "**Components:** :: V\n**Duration:** :: 1 hour\n\nIt hums.\n\n{{gm\nZqblock\n}}\n",
  });
  assert.match(site.read("out/spells/dart.html"), /It hums/);
});
