// The characters of "My spellbook": their numbers, counts, links and saved queries.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, fileUrl, open, serve, violations } from "../support/browser.js";
import { Site, spell } from "../support/site.js";
import {
  CLIPBOARD,
  FIFTH_EDITION,
  PATHFINDER_SPELLS,
  copied,
  describeCharacter,
  names,
  row,
  tick,
  ticked,
} from "../support/spellbook.js";

const site = new Site({
  ...PATHFINDER_SPELLS,
  ...FIFTH_EDITION,
  "content/spells/a-twin.md": spell("Ward", { slug: "a-lesser-ward", level: "wizard 2" }),
});
site.run("build", "--only", "html,index");
const CONF = site.read("site.conf");

async function openAsMira(t, address, options) {
  const page = await open(t, address, options);
  await tick(page, "spells/cinder-bloom", "spells/knit", "spells/ward");
  await describeCharacter(page, "Mira", "pathfinder:wizard", 7, 18);
  await page.waitForSelector(".numbers:has-text('DC 17')");
  return page;
}

/** What the saved query that the page copies selects, as the command line prints it. */
async function selectedBy(page) {
  const query = await copied(page, "#copy-query");
  site.write("site.conf", `${CONF}\n${query}`);
  const spells = JSON.parse(site.run("query", `#${/\[query (.*)\]/.exec(query)[1]}#`, "--json"));
  return { query, spells };
}

for (const viewport of [PHONE, DESKTOP]) {
  test(`the list, text and cards have the caster's numbers, at ${viewport.width}`, async (t) => {
    const page = await openAsMira(t, fileUrl(site, "spellbook.html"), { viewport });
    assert.deepEqual(await names(page), ["Ward", "Cinder Bloom", "Knit"]);
    assert.deepEqual(await page.locator("h2.level").allTextContents(), [
      "Level 1 5 slots a day",
      "Level 3 3 slots a day",
      "Not on this character’s list",
    ]);
    assert.match(await row(page, "Cinder Bloom").innerText(), /DC 17 · 7d6 .*Range 680 ft\./);
    assert.match(await row(page, "Knit").innerText(), /Cleric 1/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(await violations(page), []);

    await page.getByLabel("Prepare one more Cinder Bloom").dblclick();
    await page.getByLabel("Text", { exact: true }).check();
    assert.match(await page.innerText(".preview"), /7 rounds.*DC 17.*10d6\) \[7d6\] to all/s);

    await page.getByLabel("Cards").check();
    const [ward, cinder, knit] = await page.locator(".card").allInnerTexts();
    assert.match(ward, /^Ward\s+Abjuration\s+1\s+Wizard.*DC 15 Will negates/s);
    assert.match(cinder, /680 ft\. long.*DC 17 Reflex half.*☐ ☐.*10d6\) 7d6 to all/s);
    assert.match(knit, /1\s+Cleric.*\(maximum \+5\)\./s);
    assert.doesNotMatch(ward + knit, /☐|Slot|Area/);
  });
}

test("a class that borrows its list has its levels", async (t) => {
  const page = await openAsMira(t, fileUrl(site, "spellbook.html"));
  await page.selectOption("#character-class", "pathfinder:warpriest");
  await page.waitForSelector("h2:has-text('Level 2') + ul :text-is('Ward')");
  await page.selectOption("#character-class", "pathfinder:arcanist");
  await page.waitForSelector("h2:has-text('Level 3') + ul :text-is('Cinder Bloom')");
});

test("a domain puts a spell on the list", async (t) => {
  const page = await openAsMira(t, fileUrl(site, "spellbook.html"));
  await page.selectOption("#character-class", "pathfinder:cleric");
  await page.click(".character summary");
  await page.getByLabel("Fire", { exact: true }).check();
  await page.fill("#character-dc_bonus", "fire 1");
  await page.waitForSelector(".numbers:has-text('Fire domain · DC 18')");
});

test("a level or a score that cannot be is explained", async (t) => {
  const page = await openAsMira(t, fileUrl(site, "spellbook.html"));
  await page.fill("#character-level", "25");
  await page.waitForSelector("#character-problem:has-text('from 1 to 20')");
  assert.equal(await page.locator(".mark-value").count(), 0);
  await describeCharacter(page, "Mira", "pathfinder:paladin", 2, 14);
  await page.waitForSelector("#character-problem:has-text('cannot cast')");
});

test("each character keeps its own spells and counts", async (t) => {
  const page = await openAsMira(t, fileUrl(site, "spellbook.html"));
  await page.getByLabel("Prepare one more Ward").focus();
  await page.keyboard.press("Enter");
  await page.waitForSelector("h2:has-text('1 prepared')");
  await page.keyboard.press("Enter");
  await page.getByLabel("Use Ward").click();

  await page.click("#new-character");
  await describeCharacter(page, "Odo", "pathfinder:cleric", 3, 14);
  await page.goto(fileUrl(site, "spells/knit.html"));
  await page.getByLabel("In my spellbook").check();
  await page.goto(fileUrl(site, "spellbook.html"));
  await page.waitForSelector(".numbers:has-text('1d8+3')");
  assert.deepEqual(await names(page), ["Knit"]);

  await page.selectOption("#character-character", "Mira");
  await page.waitForSelector("h2:has-text('2 prepared · 1 used')");
  await page.click("#new-day");
  await page.waitForSelector("h2 small:text-is('5 slots a day · 2 prepared')");

  page.on("dialog", (dialog) => dialog.accept());
  await page.click("#delete-character");
  await page.waitForSelector("h1:text-is('Odo')");
  assert.deepEqual(await ticked(page), ["spells/knit"]);
});

test("a full storage does not lose the spellbook that it holds", async (t) => {
  const page = await openAsMira(t, fileUrl(site, "spellbook.html"));
  const before = await ticked(page);

  // Like a full storage, this refuses whatever would take more room.
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (value.length > (this.getItem(key) ?? "").length) {
        throw new DOMException("full", "QuotaExceededError");
      }
      setItem.call(this, key, value);
    };
  });
  await page.click("#new-character");
  await describeCharacter(page, "Odo", "pathfinder:cleric", 3, 14);

  await page.reload();
  await page.waitForSelector("h1:text-is('Mira')");
  assert.deepEqual(await ticked(page), before);
});

test("a link carries the character, who is added beside the reader's own", async (t) => {
  const root = await serve(t, site);
  const owner = await openAsMira(t, `${root}spellbook.html`, CLIPBOARD);
  await owner.fill("#character-name", "Mira & <Žofie>");
  await owner.getByLabel("Prepare one more Ward").click();
  await owner.waitForSelector("h2:has-text('1 prepared')");

  const friend = await open(t, await copied(owner, "#share"));
  await tick(friend, "spells/a-lesser-ward");
  await friend.waitForSelector("h1:text-is('Mira & <Žofie>')");
  assert.match(await row(friend, "Ward").innerText(), /DC 15.*1 prepared/s);

  await friend.click("#adopt");
  await friend.waitForSelector("#extent:has-text('Wizard 7 · 3 entries, kept')");
  await friend.selectOption("#character-character", "Unnamed");
  assert.deepEqual(await ticked(friend), ["spells/a-lesser-ward"]);
});

test("a saved query carries the character, and picks the right one of a name", async (t) => {
  const root = await serve(t, site);
  const ids = ["ward", "a-lesser-ward", "cinder-bloom", "dnd5e/cinder-bloom"];

  for (const id of ids) {
    const game = id.includes("/") ? "dnd5e" : "pathfinder";
    const character = `name=Mira&game=${game}&class=wizard&level=7&stat=18&prepared=2`;
    const page = await open(t, `${root}spellbook.html#spells/${id}&${character}`, CLIPBOARD);
    const [, dc] = /DC (\d+)/.exec(await page.innerText(".numbers")) ?? [];

    const { query, spells } = await selectedBy(page);
    assert.match(query, /^title = Mira$.*^prepared = .* x2$/ms);
    assert.deepEqual(
      spells.map((found) => [found.game, found.slug, found.cast.dc]),
      [[game, id.split("/").pop(), dc && Number(dc)]],
    );
  }
});

test("a 5th edition caster has an attack bonus, and dice for each slot", async (t) => {
  const page = await open(t, fileUrl(site, "spellbook.html"));
  await tick(page, "spells/dnd5e/cinder-bloom", "spells/dnd5e/mote", "spells/dnd5e/salve");
  await describeCharacter(page, "Odo", "dnd5e:cleric", 5, 16);
  await page.waitForSelector(".numbers:has-text('DC 14 · 3rd 5d6')");
  await page.getByLabel("Cards").check();
  const [mote, salve, cinder] = await page.locator(".card").allInnerTexts();
  assert.match(mote, /\+6 to hit.*2d8/s);
  assert.match(salve, /1d6\+3.*2nd\s2d6\+3 3rd\s3d6\+3/s);
  assert.match(cinder, /DC 14 Dex/i);
});
