// What the scripts say in another language.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, fileUrl, open } from "../support/browser.js";
import { englishIn, madeUpSite } from "../support/labels.js";
import { Site } from "../support/site.js";
import { describeCharacter, tick } from "../support/spellbook.js";

/** Looks at hidden parts too. Queries in <code> are English in every language. */
async function assertNoEnglish(page) {
  const text = await page.evaluate(() => {
    const words = [document.title];
    for (const element of document.querySelectorAll("body :not(script, noscript, code, style)")) {
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      const spoken = ["aria-label", "title", "placeholder"].map((a) => element.getAttribute(a));
      words.push(...texts.map((node) => node.data), ...spoken);
      words.push(getComputedStyle(element, "::after").content.match(/".*"/));
    }
    return words.join(" ");
  });
  assert.deepEqual(englishIn(text), []);
}

for (const game of ["pathfinder", "dnd5e"]) {
  const site = madeUpSite(game);
  site.run("build", "--only", "html,index");

  test(`the search and its filters have no English, for ${game}`, async (t) => {
    const page = await open(t, fileUrl(site, "index.html?q=zz"));
    await page.waitForSelector("#results li");
    await assertNoEnglish(page);

    await page.click("#filter-all");
    for (const filter of await page.locator("[data-filter] summary").all()) {
      await filter.click();
      await assertNoEnglish(page);
    }
  });

  test(`My spellbook has no English, for ${game}`, async (t) => {
    const page = await open(t, fileUrl(site, "spellbook.html"));
    await tick(page, "spells/zza", "spells/zzb", "tables/zzt", "npcs/zzn");
    await page.waitForSelector("#book .rows");
    await describeCharacter(page, "Zz", `${game}:cleric`, 9, 18);
    await page.waitForSelector("h2.level");

    for (const [view, shown] of Object.entries({ list: ".rows", text: ".preview", cards: ".card" })) {
      await page.check(`#views [value=${view}]`);
      await page.waitForSelector(`#book ${shown}`);
      await assertNoEnglish(page);
    }
  });

  test(`a house rule's mark and the dice roller have no English, for ${game}`, async (t) => {
    const page = await open(t, fileUrl(site, "spells/zzb.html"));
    await assertNoEnglish(page);

    await page.goto(fileUrl(site, "tables/zzt.html"));
    await page.click(".roller button");
    await page.waitForSelector(".rolled b");
    await assertNoEnglish(page);
  });
}

test("German's longer words make no page wider than the screen", async (t) => {
  const site = Site.sample();
  site.write("site.conf", site.read("site.conf").replace("[site]", "[site]\nlanguage = de"));
  site.run("build", "--only", "html,index");

  const names = ["index", "spellbook", "lists/chaplain", "spells/breakwater", "tables/keepers-glare"];
  for (const viewport of [PHONE, DESKTOP]) {
    const page = await open(t, fileUrl(site, "index.html"), { viewport });
    for (const name of names) {
      await page.goto(fileUrl(site, `${name}.html`));
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.ok(width <= viewport.width, name);
    }
  }
});
