// The home page's filters.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, fileUrl, open, violations } from "../support/browser.js";
import { choose, closePanel, unfold } from "../support/filters.js";
import { Site, spell } from "../support/site.js";

const SPELLS = {
  Ash: { descriptors: "fire", level: "wizard 3, cleric 2", components: "V, S" },
  Blaze: { descriptors: "fire, evil", level: "wizard 2", components: "S" },
  Comet: { descriptors: "fire", level: "wizard 5, druid 1", range: "long", mythic: true },
  "Cure Burns": { school: "conjuration", level: "cleric 2" },
  "Cure Chills": { school: "conjuration", level: "cleric 4, druid 2", descriptors: "cold" },
  Drift: { school: "see text", level: "wizard 1", descriptors: "cold" },
};

const site = new Site();
for (const [name, fields] of Object.entries(SPELLS)) {
  site.write(`content/spells/${name}.md`, spell(name, fields));
}
site.run("build", "--only", "html,index");

async function openHome(t, options, query = "") {
  const page = await open(t, fileUrl(site, `index.html${query}`), options);
  await page.waitForSelector(".finder[data-state]");
  return page;
}

const names = (page) => page.locator("#results b").allTextContents();
const chips = (page) => page.locator(".chosen button").allTextContents();
const rowsOf = (section) => section.locator("li").allTextContents();

for (const viewport of [PHONE, DESKTOP]) {
  const size = `${viewport.width} pixels wide`;

  test(`a wizard finds fire spells up to level 3, ${size}`, async (t) => {
    const page = await openHome(t, { viewport });
    await choose(page, "class", "Wizard");
    await page.click("#filter-level");
    await page.getByRole("combobox", { name: /^to/ }).selectOption("3");
    await closePanel(page);
    await choose(page, "descriptor", "Fire");
    assert.deepEqual(await names(page), ["Ash", "Blaze"]);
    assert.deepEqual(await chips(page), ["Class: Wizard", "Level: 1–3", "Descriptor: Fire"]);

    const section = await unfold(page, "descriptor");
    assert.deepEqual(await rowsOf(section), ["Cold1", "Evil1", "Fire2"]);
    await section.getByLabel("Leave out Evil").click();
    assert.deepEqual(await names(page), ["Ash"]);
    assert.deepEqual(await violations(page), []);

    const { x, y, width, height } = await page.locator("#filter-panel").boundingBox();
    assert.ok(x >= 0 && x + width <= viewport.width && y + height <= viewport.height + 1);
  });

  test(`filters and typing work together, ${size}`, async (t) => {
    const page = await openHome(t, { viewport });
    await choose(page, "class", "Cleric");
    await choose(page, "level", "2");
    await page.locator("#query").pressSequentially(" cure");
    assert.deepEqual(await names(page), ["Cure Burns"]);

    await page.fill("#query", "comet");
    await page.click("#offers >> text=Show 1 match without the filters");
    assert.deepEqual([await names(page), await chips(page)], [["Comet"], []]);
  });
}

test("the Level filter means the class that was typed", async (t) => {
  const page = await openHome(t);
  await choose(page, "level", "2");
  assert.deepEqual(await names(page), ["Ash", "Blaze", "Cure Burns", "Cure Chills"]);
  for (const query of ["wizard level <= 3", "#sl_wizard#"]) {
    await page.fill("#query", query);
    assert.deepEqual(await names(page), ["Blaze"], query);
  }
});

test("several values of a filter are alternatives, each class with its own level", async (t) => {
  const page = await openHome(t);
  await choose(page, "class", "Wizard", "Druid");
  await choose(page, "level", "1", "3");
  assert.deepEqual(await names(page), ["Ash", "Comet", "Drift"]);

  await choose(page, "mythic", "Mythic");
  assert.deepEqual(await names(page), ["Comet"]);
  await page.getByLabel("Remove Mythic").click();
  assert.deepEqual(await names(page), ["Ash", "Comet", "Drift"]);
});

test("the address keeps the filters, as a query that the program takes too", async (t) => {
  const page = await openHome(t);
  await choose(page, "class", "Wizard", "Cleric");
  await choose(page, "level", "2", "5");
  await (await unfold(page, "descriptor")).getByLabel("Leave out Evil").click();
  const before = [await chips(page), await names(page)];
  const query = new URL(page.url()).searchParams.get("filters");
  assert.equal(site.run("query", query), "Ash\nComet\nCure Burns\n");

  await page.reload();
  await page.waitForSelector(".chosen button");
  assert.deepEqual([(await chips(page)).length, await names(page)], [3, before[1]]);
  await page.goBack();
  await page.waitForSelector("#results >> text=Blaze");
});

test("a filter that the site no longer has goes into the box, with its fault", async (t) => {
  const page = await openHome(t, {}, "?filters=is+tidecaller+%26+descriptor+is+fire");
  assert.equal(await page.inputValue("#query"), "is tidecaller");
  assert.match(await page.textContent("#verdict"), /^Syntax error/);
  assert.deepEqual(await chips(page), ["Descriptor: Fire"]);
});

test("descriptors have browsing lists, and “see text” is no school", async (t) => {
  assert.match(site.read("out/browse/descriptor-cold.html"), /Cure Chills[^]*Drift/);
  assert.doesNotMatch(site.read("out/browse/index.html"), /see.text/i);
  const page = await openHome(t);
  assert.deepEqual(await rowsOf(await unfold(page, "school")), ["Conjuration2", "Evocation3"]);
});

test("a site with spells of one game has no Game filter, whatever else it has", async (t) => {
  const campaign = Site.sample();
  campaign.run("build", "--only", "html,index");
  const page = await open(t, fileUrl(campaign, "index.html"));
  await unfold(page, "kind");
  assert.equal(await page.locator("#filter-game, [data-filter=game]").count(), 0);
});

test("a site with spells of two games has a Game filter, of those two", async (t) => {
  const both = Site.sample();
  both.write("site.conf", `${both.read("site.conf")}\n[files spells/fifth]\ngame = dnd5e\n`);
  for (const [name, ritual] of Object.entries({ Wick: true, Wax: false })) {
    const fields = { level: 1, classes: "wizard", ritual };
    both.write(`content/spells/fifth/${name}.md`, spell(name, fields));
  }
  both.run("build", "--only", "html,index");

  const page = await open(t, fileUrl(both, "index.html"));
  await page.click("#filter-game");
  const games = await page.locator("[data-filter=game] input + span").allTextContents();
  assert.deepEqual(games.sort(), ["D&D 5e (2014)", "Pathfinder"]);
  await closePanel(page);

  await choose(page, "game", "D&D 5e (2014)");
  assert.deepEqual(await names(page), ["Wax", "Wick"]);
  await (await unfold(page, "ritual")).getByLabel("Leave out Ritual").click();
  assert.deepEqual(await names(page), ["Wax"]);
});
