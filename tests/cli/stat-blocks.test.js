// Each file in tests/data/stat-blocks/ is read, and compared with the NAME.expected beside it.
// After a change that is meant, UPDATE=1 writes those files anew.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { attempt, repository } from "../support/site.js";

const folder = path.join(repository, "tests/data/stat-blocks");
const unshown = ["name", "kind", "game", "slug", "subtitle", "summary", "secret", "html"];

function show(value) {
  if (Array.isArray(value)) {
    return value.map(show).join(" / ");
  }
  if (typeof value !== "object") {
    return String(value).replaceAll("\n", "¶");
  }
  return Object.entries(value)
    .filter(([, member]) => show(member) !== "")
    .map(([key, member]) => (key === "name" ? member : `${key}=${show(member)}`))
    .join(", ");
}

function digest(npc) {
  const lines = Object.entries(npc)
    .filter(([key, value]) => !unshown.includes(key) && show(value) !== "")
    .flatMap(([key, value]) => [value].flat().map((entry) => `  ${key}: ${show(entry)}\n`));
  return `${npc.name}\n${lines.join("")}`;
}

function read(name) {
  const done = attempt(["parse", "npc", name], { cwd: folder });
  const messages = done.stderr.split("\n").filter((line) => line.startsWith(name));
  const npcs = done.status === 0 ? JSON.parse(done.stdout) : [];
  return (
    npcs.map(digest).join("") + messages.map((line) => `${line.slice(name.length + 1)}\n`).join("")
  );
}

const inputs = fs.readdirSync(folder).filter((name) => !name.endsWith(".expected"));

for (const name of inputs) {
  test(`reads ${name}`, () => {
    const expected = path.join(folder, `${path.parse(name).name}.expected`);
    if (process.env.UPDATE) {
      fs.writeFileSync(expected, read(name));
    }
    assert.equal(read(name), fs.readFileSync(expected, "utf8"));
  });
}
