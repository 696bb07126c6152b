// Input for casters that is odd or wrong.
import assert from "node:assert/strict";
import test from "node:test";
import { Site, spell } from "../support/site.js";

test("two rules that share a word do not stop a build", () => {
  const duration = "For every two levels, 1 round extra 1 round per level";
  const site = new Site({ "content/spells/a.md": spell("Ash", { duration }) });
  site.run("build");
  assert.ok(site.read("out/spells/ash.html").includes(duration));
});

test("a character cannot prepare another game's spell", () => {
  const site = new Site({
    "site.conf":
      "[files spells/fifth]\ngame = dnd5e\n" +
      "[query mine]\ngame = dnd5e\nclass = wizard\nlevel = 9\nprepared = Ash +empower\n",
    "content/spells/a.md": spell("Ash"),
    "content/spells/fifth/b.md": spell("Bog", { level: 1, classes: "wizard" }),
  });
  assert.match(site.attempt("check").stderr, /site.conf:7:\d+: error: no spell is called 'Ash'/);
});

test("wide cards are made without a leak that a sanitizer would report", () => {
  const site = new Site({ "content/spells/a.md": spell("Ash") });
  assert.match(site.run("cards", "is wizard", "--size", "127x76mm", "-o", site.path("a.pdf")), /1 card/);
});
