// A site may hold its own copy of any of release 1.0's search templates, and must still search.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { fileUrl, open } from "../support/browser.js";
import { choose } from "../support/filters.js";
import { Site, newFolder, repository, spell, tree } from "../support/site.js";

const folder = newFolder();
const archive = path.join(repository, "tests/data/search-templates-1.0.tar.gz");
execFileSync("tar", ["-xzf", archive, "-C", folder]);
const released = tree(folder);

const CONTENT = {
  "content/pages/Eelmarket.md": "Smugglers land here.",
  "content/spells/a.md": spell("Ash", { descriptors: "fire" }),
  "content/spells/b.md": spell("Brine", { level: "druid 1, wizard 2" }),
  "content/spells/c.md": spell("Coal", { level: "druid 2" }, "It glows.\n\nSmells of kippers."),
};

const cases = [
  ["all of them", released],
  ...Object.entries(released).map(([name, bytes]) => [name, { [name]: bytes }]),
];

for (const [title, copies] of cases) {
  test(`search works with a site's own copy of ${title}`, async (t) => {
    const site = new Site({ ...CONTENT, ...copies });
    site.run("build", "--only", "html,index");
    const page = await open(t, fileUrl(site, "index.html?q=kippers"));
    const names = () => page.locator("#results b").allTextContents();

    await page.click("#results >> text=Coal");
    await page.frameLocator("iframe:not(.loading)").getByText("Smells of kippers.").waitFor();
    await page.fill("#query", "is wizard & is drood");
    assert.match(await page.textContent("#verdict"), /^Syntax error: unknown phrase/);
    await page.fill("#query", "is wizard");
    assert.deepEqual(await names(), ["Ash", "Brine"]);

    await page.fill("#query", "");
    if (copies["templates/assets/app/filters.js"]) {
      await page.selectOption("#filter-class", "druid");
      await page.selectOption("#filter-level", "2");
    } else {
      await choose(page, "class", "Druid");
      await choose(page, "level", "2");
    }
    assert.deepEqual(await names(), ["Coal"]);
  });
}
