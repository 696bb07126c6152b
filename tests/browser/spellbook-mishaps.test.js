// "My spellbook" when files fail, records are renamed, tabs disagree or templates are old.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { fileUrl, open, serve } from "../support/browser.js";
import { Site, newFolder, repository, spell, tree } from "../support/site.js";
import { names, tick, ticked, watchPrinting } from "../support/spellbook.js";

const CONTENT = {
  "content/spells/a.md": spell("Ash", { saving_throw: "Will negates" }),
  "content/spells/b.md": spell("Brine's Bite"),
};
const IDS = ["spells/ash", "spells/brines-bite"];

function built(files = CONTENT) {
  const site = new Site(files);
  site.run("build", "--only", "html,index");
  return site;
}

async function openTicked(t, address) {
  const page = await open(t, address);
  await tick(page, ...IDS);
  await page.waitForSelector("#extent:has-text('2 entries')");
  return page;
}

test("a file that fails is reported, and its spells are kept", async (t) => {
  const page = await openTicked(t, `${await serve(t, built())}spellbook.html`);
  await page.route(/entries\/\d/, (route) => route.abort());
  await page.reload();
  await page.waitForSelector("#failed:has-text('2 entries could not be loaded')");
  assert.ok(await page.isHidden("#forget"));
  assert.deepEqual(await names(page), ["Ash", "Brine's Bite"]);

  await page.unroute(/entries\/\d/);
  await page.click("#retry");
  await page.waitForSelector("#extent:has-text('2 entries')");
  assert.ok(await page.isHidden("#failed"));
});

test("a cache's old files do not make a new spell gone", async (t) => {
  const old = built({ "content/spells/a.md": CONTENT["content/spells/a.md"] });
  const page = await openTicked(t, `${await serve(t, built())}spellbook.html`);
  await page.route(/(entries\/|versions\.js)/, (route) => {
    const name = new URL(route.request().url()).pathname.replace("/campaign", "out");
    return old.has(name) ? route.fulfill({ path: old.path(name) }) : route.abort();
  });
  await page.reload();
  await page.waitForSelector("#failed:has-text('1 entry could not be loaded')");
  assert.ok(await page.isHidden("#missing"));
});

test("a spell that is gone is named, and Forget spares one that has come back", async (t) => {
  const site = built();
  const page = await openTicked(t, `${await serve(t, site)}spellbook.html`);
  site.remove("content/spells/b.md");
  site.run("build", "--only", "html,index");
  await tick(page, "spells/never-was");
  await page.reload();
  await page.waitForSelector(`#missing:has-text("Brine's Bite; Never Was.")`);

  site.write("content/spells/b.md", CONTENT["content/spells/b.md"]);
  site.run("build", "--only", "html,index");
  await page.click("#forget");
  await page.waitForSelector("#extent:has-text('2 entries')");
  assert.deepEqual(await ticked(page), IDS);
});

test("a tick and its counts follow an alias and a house rule", async (t) => {
  const site = built();
  const page = await openTicked(t, fileUrl(site, "spellbook.html"));
  await page.selectOption("#character-class", "Wizard");
  await page.getByLabel("Prepare one more Ash").click();

  site.write("content/spells/a.md", spell("Soot", { aliases: "Ash" }));
  site.write("content/spells/rule.md", "---\namends: Brine's Bite\nname: Salt\n---\n");
  site.run("build", "--only", "html,index");
  await page.reload();
  await page.waitForSelector("h2:has-text('1 prepared')");
  assert.deepEqual(await ticked(page), ["spells/soot", "spells/salt"]);
  assert.doesNotMatch(Object.values(tree(site.path("out/entries"))).join(), /brine/i);

  await page.goto(fileUrl(site, "spellbook.html#spells/brines-bite"));
  await page.waitForSelector("#extent:text-is('1 entry')");
  assert.deepEqual(await names(page), ["Salt"]);
});

test("skipping to the content keeps a shared spellbook", async (t) => {
  const page = await open(t, fileUrl(built(), "spellbook.html#spells/ash"));
  await page.waitForSelector("#book .rows a");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.id), "main");
  assert.ok(page.url().endsWith("#spells/ash"));
});

test("a double click prints the whole deck once", async (t) => {
  const many = Array.from({ length: 120 }, (_, n) => `s${n}`);
  const text = "Word. ".repeat(90);
  const files = many.map((name) => [`content/spells/${name}.md`, spell(name, {}, text)]);
  const link = `spellbook.html#${many.map((name) => `spells/${name}`)}`;
  const page = await open(t, fileUrl(built(Object.fromEntries(files)), link));
  await watchPrinting(page);
  await page.dblclick("#print");
  await page.waitForFunction(() => window.printed.length);
  await page.waitForSelector(".tray[aria-busy=false]");
  assert.deepEqual(await page.evaluate(() => window.printed.map((deck) => deck.length)), [120]);
});

test("a spell that is unticked in another tab is not printed", async (t) => {
  const root = await serve(t, built());
  const page = await openTicked(t, `${root}spellbook.html`);
  await page.getByLabel("Cards").check();
  const other = await page.context().newPage();
  await other.goto(`${root}spells/ash.html`);
  await other.getByLabel("In my spellbook").uncheck();

  await page.waitForSelector("#extent:has-text('1 entry')");
  assert.equal(await page.locator(".card").count(), 1);
  await watchPrinting(page);
  await page.click("#print");
  await page.waitForFunction(() => window.printed.length);
  assert.deepEqual(await page.evaluate(() => window.printed), [["Brine's Bite"]]);
});

test("a site's own card formatter makes the browser's cards", async (t) => {
  const formatter = "[block-title][name][/block]\n[if][dc]Beat [dc].[else]No number.[endif]\n";
  const site = built({ ...CONTENT, "templates/spell.card.fmt": formatter });
  const character = "game=pathfinder&class=wizard&level=5&stat=16";
  const page = await open(t, fileUrl(site, `spellbook.html#${IDS}&${character}`));
  await page.getByLabel("Cards").check();
  assert.deepEqual(await page.locator(".card-body").allInnerTexts(), ["Beat 16.", "No number."]);
});

const folder = newFolder();
const archive = path.join(repository, "tests/data/spellbook-templates-1.0.tar.gz");
execFileSync("tar", ["-xzf", archive, "-C", folder]);
const released = tree(folder);

for (const [title, copies] of [
  ["all of them", released],
  ...Object.entries(released).map(([name, bytes]) => [name, { [name]: bytes }]),
]) {
  test(`it works with a site's own copy of release 1.0's files: ${title}`, async (t) => {
    const page = await openTicked(t, fileUrl(built({ ...CONTENT, ...copies }), "spellbook.html"));
    assert.deepEqual(await names(page), ["Ash", "Brine's Bite"]);
    await watchPrinting(page);
    await page.click("#print");
    await page.waitForFunction(() => window.printed.length);
    assert.deepEqual(await page.evaluate(() => window.printed), [["Ash", "Brine's Bite"]]);
    assert.match(await page.innerText(".card-body"), /Will negates.*A test spell\./s);
  });
}
