// The ways by which a secret could stay in the players' folder, or reach their preview.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import test from "node:test";
import { Site, binary, newFolder, pdfText, run, spell, tree } from "../support/site.js";

function campaign() {
  return new Site({
    "content/spells/a.md": spell("Ash", {}, "Oka. Zqlater."),
    "content/spells/b.md": spell("Zqname", { secret: true }),
  });
}

function published(site) {
  const contents = ([name, bytes]) =>
    name + (name.endsWith(".pdf") ? pdfText(site.path(`out/${name}`)) : bytes);
  return Object.entries(tree(site.path("out"))).map(contents).join("\n");
}

test("the game master's edition warns of going into the players' folder", () => {
  const site = campaign();
  const warning = /warning: the game master's edition.*players' folder/;
  const into = (folder) => site.attempt("build", "--secrets", "--out", site.path(folder)).stderr;

  assert.equal(site.attempt("build", "--secrets", "--strict").status, 1);
  assert.ok(!site.has("out"));
  assert.match(into("out/gm"), warning);
  assert.match(into("out/gm"), warning);
  assert.match(site.attempt("build").stderr, /warning: .*has a game master's edition.*out\/gm/);

  site.run("build", "--out", site.path("public"));
  assert.match(into("public/deep/gm"), warning);
  assert.equal(into("gm-edition") + into("gm-edition"), "");
});

test("a players' build replaces a game master's edition, and warns once", () => {
  const site = campaign();
  site.run("build", "--secrets");
  assert.match(site.attempt("build").stderr, /warning: .*held the game master's edition/);
  assert.equal(site.attempt("build").stderr, "");
  assert.doesNotMatch(published(site), /zqname/i);
});

test("a new site keeps the game master's edition out of Git", () => {
  const folder = `${newFolder()}/new`;
  run(["init", folder]);
  assert.match(String(tree(folder)[".gitignore"]), /^\/gm-edition\/$/m);
});

test("secret pages that the listing has lost are removed, or else warned of by every build", () => {
  const site = campaign();
  const loseListing = () => {
    site.run("build", "--secrets");
    site.write("out/.spellpress-files", "index.html\n");
  };

  loseListing();
  site.run("build");
  assert.doesNotMatch(published(site), /zqname/i);

  loseListing();
  site.remove(".cache");
  site.write("out/CNAME", "example.org");
  for (const { stderr } of [site.attempt("build"), site.attempt("build")]) {
    assert.match(stderr, /warning: this build did not make .*spells\/zqname.html/);
    assert.doesNotMatch(stderr, /CNAME|ash\.html/);
  }
});

test("a build of some kinds leaves nothing newly hidden in the others", () => {
  const edits = {
    "a slug taken over": {
      "content/spells/a.md": spell("Ash", { secret: true, slug: "old" }, "Zqlater."),
      "content/spells/c.md": spell("Cinder", { slug: "ash" }),
    },
    "a comment": { "content/spells/a.md": spell("Ash", {}, "Oka. %%Zqlater.%%") },
    "a passage": { "content/spells/a.md": spell("Ash", {}, "Oka.\n\n> [!gm] Zqlater.") },
    "a file": { "site.conf": "[files spells/a.md]\nsecret = yes\n" },
  };
  for (const [edit, files] of Object.entries(edits)) {
    for (const kinds of ["html", "pdf"]) {
      const site = campaign();
      site.run("build");
      Object.entries(files).forEach(([name, text]) => site.write(name, text));
      site.run("build", "--only", kinds);
      assert.doesNotMatch(published(site), /zqlater/i, `${edit}, ${kinds}`);
    }
  }
});

test("without a cache, only the files that are still right are left alone", () => {
  const site = campaign();
  site.write("content/pages/index.md", "Zqhome.");
  site.run("build");
  site.write("content/pages/index.md", "---\nsecret: true\n---\nZqhome.");
  site.remove(".cache");
  site.run("build", "--only", "pdf");
  assert.doesNotMatch(published(site), /zqhome/i);
  assert.ok(site.has("out/spells/ash.html"));

  site.remove(".cache");
  site.run("build", "--only", "html");
  assert.ok(site.has("out/spells/ash.pdf"));
});

/** What the preview's pages are told after its first build. */
async function previewState(site, ...flags) {
  const server = spawn(binary, ["serve", "-C", site.root, "--port", "0", ...flags]);
  try {
    for await (const line of readline.createInterface({ input: server.stdout })) {
      const address = line.match(/^Serving (\S+)/)?.[1];
      if (address) {
        return await (await fetch(`${address}.spellpress/state`)).json();
      }
    }
    throw new Error("the server stopped");
  } finally {
    server.kill("SIGINT");
    await once(server, "exit");
  }
}

test("the players' preview shows no message that tells of a secret", async () => {
  const site = campaign();
  site.write("content/spells/zqbroken.md", "---\nsecret: true\nname: Zqbroken");
  site.write("content/spells/c.md", spell("Cinder", { hp_damage: "perhaps" }, "[[Elsewhere]]"));
  site.write("content/pages/a.md", "[[Znqame]]");
  site.write("content/pages/b.md", "[[Nowhere]] %%zqplot%%");
  site.write("content/pages/c.md", "[[Nowhere]]\n\n## For the Dungeon Master\n\nzqplot");

  const { problems, warnings } = await previewState(site);
  assert.doesNotMatch(problems + warnings, /zq/i);
  assert.match(problems, /c\.md.*perhaps.*The terminal shows 1 error/s);
  assert.match(warnings, /Elsewhere.*The terminal shows 4 warnings/s);

  const master = await previewState(site, "--secrets", "--out", site.path("gm"));
  assert.match(master.problems, /zqbroken\.md:1/);
});
