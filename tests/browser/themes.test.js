// The built-in themes: accessible in both schemes, and no wider than a phone.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, fileUrl, open, violations } from "../support/browser.js";
import { Site } from "../support/site.js";

// Each page, and what shows that its scripts have finished.
const PAGES = [
  ["index.html", ".finder[data-state]"],
  ["index.html?q=is+wizard", "#results b"],
  ["index.html?q=(is+wizard", "#verdict b"],
  ["spells/brine-lash-greater.html", ".base"],
  ["spells/undertow.html", ".amended"],
  ["lists/first-voyage.html", ".tick"],
  ["browse/class-wizard.html", ".tick"],
  ["pages/a-newcomers-guide.html", ".story"],
  ["spellbook.html#spells/undertow,spells/ashfall", "#book .rows a"],
];

function sampleIn(theme) {
  const site = Site.sample();
  site.write("site.conf", site.read("site.conf").replace(/^theme = .*/m, `theme = ${theme}`));
  site.run("build", "--only", "html,index");
  return site;
}

const sites = { parchment: sampleIn("parchment"), slate: sampleIn("slate") };

for (const [theme, colorScheme, viewport] of [
  ["parchment", "light", DESKTOP],
  ["parchment", "dark", PHONE],
  ["slate", "light", PHONE],
  ["slate", "dark", DESKTOP],
]) {
  test(`${theme} passes axe-core in ${colorScheme}, ${viewport.width} pixels wide`, async (t) => {
    const page = await open(t, fileUrl(sites[theme], "404.html"), { colorScheme, viewport });
    for (const [name, ready] of PAGES) {
      await page.goto(fileUrl(sites[theme], name));
      await page.waitForSelector(ready);
      assert.deepEqual(await violations(page), [], name);
      assert.ok(await page.evaluate(() => document.body.scrollWidth <= innerWidth), name);
    }
  });
}

test("a stat's label keeps clear of a phone's edge", async (t) => {
  for (const site of Object.values(sites)) {
    const page = await open(t, fileUrl(site, "spells/undertow.html"), { viewport: PHONE });
    const { x } = await page.locator(".stats dt").first().boundingBox();
    assert.ok(x >= 12, `the label is at ${x}`);
  }
});

test("the reader's choice of scheme beats the system's, and lasts", async (t) => {
  const url = fileUrl(sites.parchment, "spells/undertow.html");
  const page = await open(t, url, { colorScheme: "light" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

  const light = await paper();
  await page.getByLabel("Dark mode").click();
  await page.reload();
  assert.notEqual(await paper(), light);

  await page.emulateMedia({ media: "print" });
  assert.equal(
    await page.$eval(".sheet", (sheet) => getComputedStyle(sheet).color),
    "rgb(39, 30, 21)",
  );
  assert.ok(await page.isHidden(".masthead"));
});
