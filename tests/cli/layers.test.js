// The table in docs/architecture.md says what each folder may include. This holds the source to it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { repository, tree } from "../support/site.js";

test("includes point one way", () => {
  const page = fs.readFileSync(path.join(repository, "docs/architecture.md"), "utf8");
  const allowed = new Map();
  for (const [, folder, list] of page.matchAll(/^\| `(\w+)\/` \|.*\|(.*)\|$/gm)) {
    const others = list.includes("all above") ? [...allowed.keys()] : (list.match(/[\w/]+/g) ?? []);
    allowed.set(folder, ["base", folder, ...others]);
  }

  const strays = [];
  for (const [file, bytes] of Object.entries(tree(path.join(repository, "src")))) {
    for (const [, header] of bytes.toString().matchAll(/^#include "(.*)"/gm)) {
      if (!allowed.get(file.split("/")[0]).some((folder) => header.startsWith(`${folder}/`))) {
        strays.push(`${file} includes ${header}`);
      }
    }
  }
  assert.deepEqual(strays, []);
});
