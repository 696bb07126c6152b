// Holds the source to the structure that docs/architecture.md describes.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { repository, tree } from "../support/site.js";

const MOST_FILES_IN_A_FOLDER = 34;

// Words that only some games use. Code outside a game's folder learns them from its tables.
const GAME_WORDS =
  /pathfinder|dnd5e|\bdcc|\binq(?![a-z])|\bpf_|wizard|cleric|druid|school|evocation|cantrip|metamagic|\bdomain|source_group/i;

// The commands' help names the games, volumes are Pathfinder's alone, and a caster's keys are
// fixed.
const NAMES_GAMES = /^src\/((systems|cli|site\/volumes)\/|casting\/caster_keys\.c)/;

function sources(folder, pattern) {
  return Object.entries(tree(repository, folder))
    .filter(([file]) => pattern.test(file))
    .map(([file, bytes]) => ({ file, text: bytes.toString() }));
}

const cFiles = sources("src", /\.[ch]$/);
const includes = cFiles.flatMap(({ file, text }) =>
  [...text.matchAll(/^#include "(.*)"/gm)].map(([, header]) => ({ file, header })),
);
const described = (found) => found.map(({ file, header }) => `${file} includes ${header}`);
const gameOf = (file) => /^(?:src\/)?systems\/(\w+)\//.exec(file)?.[1];

test("includes point one way", () => {
  const page = fs.readFileSync(path.join(repository, "docs/architecture.md"), "utf8");
  const allowed = new Map();
  for (const [, folder, list] of page.matchAll(/^\| `(\w+)\/` \|.*\|(.*)\|$/gm)) {
    const others = list.includes("all above") ? [...allowed.keys()] : (list.match(/[\w/]+/g) ?? []);
    allowed.set(folder, ["base", folder, ...others]);
  }

  const strays = includes.filter(
    ({ file, header }) =>
      !allowed.get(file.split("/")[1]).some((folder) => header.startsWith(`${folder}/`)),
  );
  assert.deepEqual(described(strays), []);
});

test("no game includes another, and generic code includes none", () => {
  const strays = includes.filter(
    ({ file, header }) =>
      gameOf(header) && (gameOf(file) ? gameOf(file) !== gameOf(header) : !NAMES_GAMES.test(file)),
  );
  assert.deepEqual(described(strays), []);
});

test("generic code names no game's word, outside its comments", () => {
  const generic = [...cFiles, ...sources("templates", /\.js$/)].filter(
    ({ file }) => !NAMES_GAMES.test(file),
  );
  const strays = generic.flatMap(({ file, text }) =>
    text
      .replaceAll(/\/\*.*?\*\/|(?<![:"])\/\/[^\n]*/gs, "")
      .split("\n")
      // Every game's spells have a school, so the code that they share may say so.
      .map((line) => (file.startsWith("src/spells/") ? line.replaceAll("school", "") : line))
      .filter((line) => GAME_WORDS.test(line))
      .map((line) => `${file}: ${line.trim()}`),
  );
  assert.deepEqual(strays, []);
});

test("no folder has grown too big to take in", () => {
  const counts = new Map();
  for (const { file } of cFiles) {
    counts.set(path.dirname(file), (counts.get(path.dirname(file)) ?? 0) + 1);
  }
  assert.deepEqual(
    [...counts].filter(([, count]) => count > MOST_FILES_IN_A_FOLDER),
    [],
  );
});
