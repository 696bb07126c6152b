// Builds that fail, are killed, run out of room or race each other lose nothing.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { assertClean, assertSameFiles, cleanBuild, smallSite } from "../support/builds.js";
import { binary, newFolder, seeded, spell, tree } from "../support/site.js";

const start = (site) => spawn(binary, ["build", "-C", site.root], { stdio: "ignore" });
const retitle = (site, title) => site.write("site.conf", `[site]\ntitle = ${title}\n`);

test("bad input leaves the last good output as it was", () => {
  const site = smallSite();
  site.run("build");
  const before = tree(site.path("out"));
  retitle(site, "Changed");

  // One fault shows in loading, one only in rendering, and one only under --strict.
  site.write("content/spells/bad.md", "---\nname: [\n---\n");
  assert.equal(site.attempt("build").status, 1);
  site.write("content/spells/bad.md", spell("Bad", {}, "![](torn.png)"));
  site.write("content/spells/torn.png", Buffer.from("89504e470d0a1a0a0000", "hex"));
  assert.equal(site.attempt("build").status, 1);
  site.write("content/spells/bad.md", spell("Bad", {}, "\u{10FFFD}"));
  assert.equal(site.attempt("build", "--strict").status, 1);

  assertSameFiles(tree(site.path("out")), before);
});

test("a build that is killed leaves only whole files, and the next is right", async () => {
  const site = smallSite(40);
  const titles = ["One", "Two"];
  const versions = titles.map((title) => {
    retitle(site, title);
    return cleanBuild(site);
  });
  site.run("build");

  // Killed at its first change to the output, or a little after it starts to stage files.
  const random = seeded(7);
  for (let round = 0; round < 8; round++) {
    retitle(site, titles[round % 2]);
    const build = start(site);
    const kill = () => build.kill("SIGKILL");
    const watcher =
      round < 4
        ? fs.watch(site.path("out/spells"), kill)
        : fs.watch(site.path(".cache"), () => setTimeout(kill, random(80)));
    await once(build, "exit");
    watcher.close();

    for (const [file, bytes] of Object.entries(tree(site.path("out")))) {
      assert.ok(
        versions.some((version) => version[file]?.equals(bytes)),
        file,
      );
    }
    site.run("build");
    assertSameFiles(tree(site.path("out")), versions[round % 2]);
  }
});

test("a write that fails part-way changes nothing", () => {
  const site = smallSite();
  site.run("build");
  const before = tree(site.path("out"));
  retitle(site, "Changed");

  const script = 'ulimit -f 2 && exec "$0" build -C "$1"';
  const done = spawnSync("sh", ["-c", script, binary, site.root], { encoding: "utf8" });
  assert.equal(done.status, 1);
  assert.match(done.stderr, /error: cannot write/);
  assertSameFiles(tree(site.path("out")), before);
  assertClean(site);
});

test("a damaged cache means only a full build", () => {
  const site = smallSite();
  site.run("build");
  const [name] = fs.readdirSync(site.path(".cache")).filter((file) => file.endsWith(".manifest"));
  const good = fs.readFileSync(site.path(`.cache/${name}`));
  const flipped = Buffer.from(good);
  flipped[100] ^= 1;

  for (const damaged of [flipped, good.subarray(0, 200), ""]) {
    site.write(`.cache/${name}`, damaged);
    site.write("content/spells/1.md", spell(`Spell of ${damaged.length}`));
    assertClean(site);
  }
});

test("builds at the same time all succeed", async () => {
  const site = smallSite(30);
  const exits = await Promise.all([1, 2, 3].map(() => once(start(site), "exit")));
  assert.deepEqual(
    exits.map(([status]) => status),
    [0, 0, 0],
  );
  assertSameFiles(tree(site.path("out")), cleanBuild(site));
});

test("pruning removes only what Spellpress wrote, with or without the cache or the listing", () => {
  for (const lost of [".cache", "out/.spellpress-files"]) {
    const site = smallSite();
    site.run("build");
    site.write("out/spells/mine.html", "mine");
    site.remove("content/spells/1.md");
    site.remove(lost);

    site.run("build");
    assert.ok(site.has("out/spells/mine.html"));
    assert.ok(!site.has("out/spells/spell-1.html"), lost);
  }
});

test("no path in the listing and no link in the output leads outside it", () => {
  const site = smallSite();
  site.run("build");
  const outside = newFolder();
  const keep = path.join(outside, "keep");
  fs.writeFileSync(keep, "mine");

  fs.symlinkSync(outside, site.path("out/door"));
  fs.appendFileSync(site.path("out/.spellpress-files"), `../site.conf\n${keep}\ndoor/keep\n`);
  site.remove("out/index.html");
  fs.symlinkSync(keep, site.path("out/index.html"));
  site.run("build");
  assert.ok(site.has("site.conf"));

  site.remove("out/spells");
  fs.symlinkSync(outside, site.path("out/spells"));
  assert.match(site.attempt("build").stderr, /symbolic link stands where a folder must be/);

  site.remove("out");
  fs.symlinkSync(outside, site.path("out"));
  assert.match(site.attempt("build").stderr, /leads outside the site/);
  assert.deepEqual(tree(outside), { keep: Buffer.from("mine") });
});

test("the output cannot go among the site's own files", () => {
  const site = smallSite();
  for (const out of [".", "content/out", "new/../templates"]) {
    assert.match(site.attempt("build", "--out", `${site.root}/${out}`).stderr, /site's own files/);
  }
});

test("the output may be on another file system", { skip: !fs.existsSync("/dev/shm") }, (t) => {
  const out = fs.mkdtempSync("/dev/shm/spellpress-");
  t.after(() => fs.rmSync(out, { recursive: true }));
  const site = smallSite();
  site.run("build", "--out", out);
  assertSameFiles(tree(out), cleanBuild(site));
});
