// Starts the machine's own Chromium.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
];

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const places = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find((place) => fs.existsSync(place));
  assert.ok(found, "The tests need Chromium: run 'make deps', or set CHROMIUM to its path.");
  return found;
}

export function launch() {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS });
}
