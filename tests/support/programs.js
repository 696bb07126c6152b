// Finds the browsers that the machine has.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

/** The path in the environment variable of its title, such as FIREFOX, or else one on the PATH. */
export function findProgram(title, names) {
  const variable = title.toUpperCase();
  const folders = process.env.PATH.split(path.delimiter);
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env[variable] ?? places.find((place) => fs.existsSync(place));
  assert.ok(found, `The tests need ${title}: run 'make deps', or set ${variable} to its path.`);
  return found;
}
