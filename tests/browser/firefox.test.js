// The main jobs of the website, in Firefox.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, fileUrl, serve } from "../support/browser.js";
import { openInFirefox } from "../support/firefox.js";
import { Site, spell } from "../support/site.js";

const site = new Site({
  "content/pages/Eelmarket.md": "Smugglers land here.",
  "content/spells/a.md": spell("Ash", { descriptors: "fire" }, "See [[Coal]]."),
  "content/spells/b.md": spell("Brine", { level: "druid 1, wizard 5", descriptors: "fire" }),
  "content/spells/c.md": spell("Coal", { level: "druid 3" }, "It glows.\n\nSmells of kippers."),
});
site.run("build", "--only", "html,index");

const sample = Site.sample();
sample.run("build", "--only", "html,index");

/** Waits until the elements that match a selector have these texts. */
function shows(page, selector, ...texts) {
  const matches = (selector, wanted) =>
    [...document.querySelectorAll(selector)].map((node) => node.textContent).join() === wanted;
  return page.waitForFunction(matches, { polling: 50 }, selector, texts.join());
}

const click = (page, selector) => page.locator(selector).click();

async function retype(page, text) {
  await page.focus("#query");
  await page.$eval("#query", (box) => box.select());
  await page.keyboard.type(text);
}

async function openHome(t, viewport, url = fileUrl(site, "index.html")) {
  const page = await openInFirefox(t, url, viewport);
  await page.waitForSelector(".finder[data-state]");
  return page;
}

for (const viewport of [PHONE, DESKTOP]) {
  const size = `${viewport.width} pixels wide`;

  test(`words, queries and mistakes, from disk, ${size}`, async (t) => {
    const page = await openHome(t, viewport);
    for (const [typed, ...found] of [
      ["brnie", "Brine"],
      ["kippers", "Coal"],
      ["smugglers", "Eelmarket"],
      ["is druid", "Brine", "Coal"],
      ["wizard 3", "Ash"],
    ]) {
      await retype(page, typed);
      await shows(page, "#results b", ...found);
    }

    await retype(page, "is wizard & not evil");
    await shows(page, ".underline mark", "evil");
  });

  test(`filters, with typing and with Back, ${size}`, async (t) => {
    const page = await openHome(t, viewport, await serve(t, site));
    await click(page, "#filter-class");
    await click(page, "[data-filter=class] [value=wizard]");
    await click(page, "[data-filter=level] summary");
    await page.select(".range label + label select", "3");
    await click(page, "#filter-panel .primary");
    await shows(page, "#results b", "Ash");

    await page.evaluate(() => history.back());
    await shows(page, "#results b", "Ash", "Brine");
    await retype(page, "bri");
    await shows(page, "#results b", "Brine");
  });

  test(`pages are styled, and no wider than the window, ${size}`, async (t) => {
    const page = await openInFirefox(t, fileUrl(sample, "404.html"), viewport);
    for (const name of ["index", "spells/undertow", "lists/first-voyage", "tables/keepers-glare"]) {
      await page.goto(fileUrl(sample, `${name}.html`));
      const [fits, paper] = await page.evaluate(() => [
        document.body.scrollWidth <= innerWidth,
        getComputedStyle(document.body).backgroundColor,
      ]);
      assert.ok(fits, name);
      assert.notEqual(paper, "rgba(0, 0, 0, 0)", name);
    }
  });
}

test("the keyboard moves, ticks and opens, and My spellbook has the tick", async (t) => {
  const root = await serve(t, site);
  const page = await openHome(t, DESKTOP, root);
  await retype(page, "is druid");
  for (const key of ["ArrowDown", "ArrowDown", " ", "Enter"]) {
    await page.keyboard.press(key);
  }
  await page.waitForFunction(() => document.activeElement.title === "Coal", { polling: 50 });
  await page.keyboard.press("Escape");
  await shows(page, "#results a:focus b", "Coal");

  await page.goto(`${root}spellbook.html`);
  await shows(page, "#book .rows a", "Coal");
  await click(page, "#views [value=cards]");
  await page.waitForSelector("#book .card");
});

test("search and My spellbook work without a connection", async (t) => {
  const network = {};
  const root = await serve(t, site, network);
  const page = await openHome(t, PHONE, root);
  await page.evaluate(() => window.Spellpress.ticks.set(["spells/ash"], true));
  await page.waitForSelector("html[data-offline=ready]");
  network.down = true;

  await page.goto(`${root}index.html?q=kippers`);
  await shows(page, "#results b", "Coal");
  await page.goto(`${root}spellbook.html`);
  await shows(page, "#book .rows a", "Ash");
  await page.goto(`${root}spells/ash.html`);
  await shows(page, "h1", "Ash");
});
