// The home page's application, in a browser.
import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, fileUrl, open, serve } from "../support/browser.js";
import { Site, spell } from "../support/site.js";

const FILLER = Array.from({ length: 200 }, (_, n) => `Zone ${n + 100},illusion,bard 6,Quiet.\n`);

const site = new Site({
  "site.conf": "[query hot-stuff]\nwhere = descriptor is fire\n",
  "content/pages/index.md": "Welcome ashore.",
  "content/spells/a.md": spell(
    "Ash",
    { descriptors: "fire", source: "PFRPG Core" },
    "See [[Coal]].",
  ),
  "content/spells/b.md": spell("Brine", { school: "conjuration", level: "druid 1, wizard 2" }),
  "content/spells/c.md": spell("Coal", { level: "druid 3", source: "APG" }, "Smells of kippers."),
  "content/spells/z.csv": `name,school,level,description\n${FILLER.join("")}`,
});
site.run("build", "--only", "html,index");

const home = (query) =>
  fileUrl(site, `index.html${query ? `?q=${encodeURIComponent(query)}` : ""}`);

async function openHome(t, url = home(), options = {}) {
  const page = await open(t, url, options);
  await page.waitForSelector(".finder[data-state]");
  return page;
}

const names = (page) => page.locator("#results b").allTextContents();

function viewerShows(page, name) {
  const frame = page.frameLocator(`iframe[title="${name}"]:not(.loading)`);
  return frame.locator(`h1:text-is("${name}")`).waitFor();
}

test("results follow the typing, and descriptions are searched too", async (t) => {
  const page = await openHome(t);
  await page.locator("#query").pressSequentially("brnie");
  assert.deepEqual(await names(page), ["Brine"]);
  await viewerShows(page, "Brine");

  await page.fill("#query", "kippers");
  await viewerShows(page, "Coal");
  assert.deepEqual(await names(page), ["Coal"]);
});

test("a tall window is filled at once, and a new search starts from the top", async (t) => {
  const page = await openHome(t, home(), { viewport: { width: 1400, height: 1600 } });
  const filled = await page.evaluate(() => {
    const box = document.querySelector("#query");
    box.value = "zone";
    box.dispatchEvent(new Event("input"));
    const bottomOf = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
    return bottomOf("#results li:last-child") >= bottomOf(".scroller");
  });
  assert.ok(filled);

  await page.$eval(".scroller", (scroller) => (scroller.scrollTop = 2000));
  await page.waitForSelector("#results li:nth-child(200)", { state: "attached" });
  await page.fill("#query", "is bard");
  assert.equal(await page.$eval(".scroller", (scroller) => scroller.scrollTop), 0);
});

test("a long list is drawn in full in the end", async (t) => {
  const page = await openHome(t, home("is bard"));
  await page.waitForSelector("#results li:nth-child(200)", { state: "attached" });
  assert.equal(await page.textContent("#extent"), "200 matches");
  assert.equal((await names(page)).at(-1), "Zone 299");
});

test("each state of a query has its own colour and words", async (t) => {
  const page = await openHome(t);
  const colours = new Set();
  for (const [query, verdict] of [
    ["is wizard", /^Valid query/],
    ["wizard level = 12", /^Syntax error: ./],
    ["(is wizard", /^Bracket mismatch: ./],
    ["wizard level = $", /^Invalid character: ./],
  ]) {
    await page.fill("#query", query);
    assert.match(await page.textContent("#verdict"), verdict);
    assert.deepEqual(await names(page), ["Ash", "Brine"]);
    colours.add(await page.$eval("#query", (box) => getComputedStyle(box).color));
  }
  assert.equal(colours.size, 4);
});

test("phrases and saved names are completed from the keyboard", async (t) => {
  const page = await openHome(t);
  for (const [typed, completed, expected] of [
    ["is wizard & school is conj", /^is wizard & school is conjuration/, ["Brine"]],
    ["#hot", /^#hot-stuff#/, ["Ash"]],
  ]) {
    await page.fill("#query", typed);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.match(await page.inputValue("#query"), completed);
    assert.deepEqual(await names(page), expected);
  }
});

test("filters write the query, and follow it", async (t) => {
  const page = await openHome(t, home('name contains "a" | name contains "&"'));
  const own = '(name contains "a" | name contains "&")';

  for (const [filter, value, query, expected] of [
    ["Class", "druid", `${own} & is druid`, ["Coal"]],
    ["Level", "3", `${own} & druid level = 3`, ["Coal"]],
    ["Class", "wizard", `${own} & wizard level = 3`, ["Ash"]],
    ["Class", "", `${own} & level = 3`, ["Ash", "Coal"]],
    ["Source", "apg", `${own} & level = 3 & source is apg`, ["Coal"]],
  ]) {
    await page.getByRole("combobox", { name: filter }).selectOption(value);
    assert.equal(await page.inputValue("#query"), query);
    assert.deepEqual(await names(page), expected);
  }

  await page.fill("#query", "brine & Druid level=1 & school is cnj");
  const values = await page.$$eval(".filters select", (all) => all.map(({ value }) => value));
  assert.deepEqual(values, ["", "druid", "1", "conjuration", ""]);
});

for (const place of ["from disk", "under a sub-path"]) {
  test(`the URL holds the query and the selection, ${place}`, async (t) => {
    const page = await openHome(t, place === "from disk" ? home() : await serve(t, site));
    await page.locator("#query").pressSequentially("is wizard");
    await page.click("#results >> text=Brine");
    await viewerShows(page, "Brine");
    await page.click("#results >> text=Ash");
    await viewerShows(page, "Ash");
    await page.frameLocator("iframe").getByRole("link", { name: "Coal" }).click();
    await viewerShows(page, "Coal");
    assert.match(page.url(), /\?q=is\+wizard&show=spells\/coal$/);

    await page.goBack();
    await viewerShows(page, "Ash");
    await page.reload();
    await viewerShows(page, "Ash");
    assert.equal(await page.textContent("#results [aria-current] b"), "Ash");

    await page.evaluate(() => history.go(-3));
    await page.getByText("Welcome ashore.").waitFor();
    assert.equal(await page.inputValue("#query"), "");
  });
}

test("the keyboard alone searches, moves, ticks and opens", async (t) => {
  const page = await openHome(t);
  await page.keyboard.press("/");
  await page.keyboard.type("is druid");
  for (const key of ["ArrowDown", "ArrowDown", "Space", "Enter"]) {
    await page.keyboard.press(key);
  }
  await viewerShows(page, "Coal");
  assert.ok(await page.frameLocator("iframe").getByLabel("In my spellbook").isChecked());

  await page.waitForFunction(() => document.activeElement.title === "Coal");
  await page.keyboard.press("/");
  await page.waitForSelector("#query:focus");
});

test("rows are coloured by school or by source", async (t) => {
  const page = await openHome(t, home("level = 3"));
  const edges = () =>
    page.$$eval("#results li", (rows) => rows.map((row) => getComputedStyle(row).borderLeftColor));
  const [lightCoral, lightBlue, lightGreen] = ["240, 128, 128", "173, 216, 230", "144, 238, 144"];

  assert.deepEqual(await edges(), [`rgb(${lightCoral})`, `rgb(${lightCoral})`]);
  await page.getByRole("radio", { name: "Source" }).check();
  assert.deepEqual(await edges(), [`rgb(${lightBlue})`, `rgb(${lightGreen})`]);
});

test("the names can be copied, and all ticked", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openHome(t, `${await serve(t, site)}?q=is+druid`, { permissions });
  await page.click("#copy-names");
  await page.waitForSelector(".toast:has-text('Copied')");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "Brine\nCoal\n");

  await page.click("#tick-all");
  assert.equal(await page.locator("#results :checked").count(), 2);
});

test("on a phone, any page's box leads to results, and a result to its page", async (t) => {
  const page = await open(t, fileUrl(site, "spells/ash.html"), { viewport: PHONE });
  await page.getByRole("searchbox").fill("is druid");
  await page.keyboard.press("Enter");
  await page.click("#results >> text=Coal");
  await page.waitForURL(/spells\/coal.html$/);

  await page.goBack();
  await page.waitForSelector("#results b");
  assert.deepEqual(await names(page), ["Brine", "Coal"]);
});

test("on a phone, a shared selection opens its page", async (t) => {
  const page = await open(t, `${home("is druid")}&show=spells/coal`, { viewport: PHONE });
  await page.waitForURL(/spells\/coal.html$/);
  assert.equal(await page.textContent("h1"), "Coal");
});

test("the list of everything is drawn as it is scrolled", async (t) => {
  const page = await openHome(t);
  await page.$eval(".scroller", (scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await page.click("#results >> text=Zone 299");
  await viewerShows(page, "Zone 299");
});

test("without JavaScript, the home page leads to every spell", async (t) => {
  const page = await open(t, home(), { javaScriptEnabled: false });
  assert.ok(await page.isHidden("#query"));
  await page.click("text=Druid");
  await page.click("text=Coal");
  assert.match(await page.innerText("article"), /Smells of kippers/);
});

test("the 404 page finds the site from inside a folder", async (t) => {
  const page = await open(t, `${await serve(t, site)}spells/gone.html`);
  await page.click("text=Search the compendium");
  await page.getByText("Welcome ashore.").waitFor();
});
