// A site as release 1.0 had it, and what that release made of it. Never update these files.
import fs from "node:fs";
import path from "node:path";
import { Site, repository, tree } from "./site.js";

export const folder = path.join(repository, "tests/data/release-1.0");
export const expected = JSON.parse(fs.readFileSync(path.join(folder, "expected.json"), "utf8"));
export const releasedSite = () => new Site(tree(path.join(folder, "site")));
