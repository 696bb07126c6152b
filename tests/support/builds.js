// What the tests of rebuilding share.
import assert from "node:assert/strict";
import fs from "node:fs";
import { Site, spell, tree } from "./site.js";

/** Some spells, with a list, a deck and a book of them. */
export function smallSite(count = 5) {
  const site = new Site({ "site.conf": "[query all]\noutputs = page, cards, book\n" });
  for (let number = 0; number < count; number++) {
    site.write(`content/spells/${number}.md`, spell(`Spell ${number}`, {}, `Body ${number}.`));
  }
  return site;
}

export function assertSameFiles(actual, expected) {
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort());
  assert.deepEqual(
    Object.keys(actual).filter((file) => !actual[file].equals(expected[file])),
    [],
  );
}

/** What a first build makes of the same input, in another folder, locale and time zone. */
export function cleanBuild(site) {
  const clean = new Site();
  clean.env = { ...site.env, LC_ALL: "tr_TR.UTF-8", TZ: "Pacific/Kiritimati" };
  for (const part of ["site.conf", "content", "templates", "themes"].filter((name) =>
    site.has(name),
  )) {
    fs.cpSync(site.path(part), clean.path(part), { recursive: true });
  }
  clean.run("build", "-j", 1);
  return tree(clean.path("out"));
}

/** Builds, and asserts that the output is that of a clean build, byte for byte. */
export function assertClean(site, ...flags) {
  site.run("build", ...flags);
  assertSameFiles(tree(site.path("out")), cleanBuild(site));
}
