// The home page's application, in a browser.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, fileUrl, open, serve } from "../support/browser.js";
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
  "content/spells/m.md": spell("Mend Light Scrapes", { level: "cleric 1" }),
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

test("rows take a colour that the theme changes or adds, unless it gives a swatch", async (t) => {
  const own = new Site({
    "themes/parchment/theme.conf":
      "[colours]\nevocation = #010203\ntides = #040506\nillusion = #070809\n" +
      "[swatches]\nillusion = #0a0b0c\n",
    "content/spells/a.md": spell("Ash"),
    "content/spells/b.md": spell("Brine", { school: "tides" }),
    "content/spells/c.md": spell("Coal", { school: "illusion" }),
  });
  own.run("build", "--only", "html,index");
  const page = await openHome(t, fileUrl(own, "index.html"));
  assert.deepEqual(
    await page.$$eval("#results li", (rows) => rows.map((row) => getComputedStyle(row).borderLeftColor)),
    ["rgb(1, 2, 3)", "rgb(4, 5, 6)", "rgb(10, 11, 12)"],
  );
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

test("on a phone, a link to a selection alone opens its page", async (t) => {
  const page = await open(t, `${home()}?show=spells/coal`, { viewport: PHONE });
  await page.waitForURL(/spells\/coal.html$/);
  assert.equal(await page.textContent("h1"), "Coal");
});

test("on a phone, a shared search keeps its results and offers its selection", async (t) => {
  const page = await openHome(t, `${home("is druid")}&show=spells/coal`, { viewport: PHONE });
  assert.deepEqual(await names(page), ["Brine", "Coal"]);
  await page.click("#search-notice >> text=Coal");
  await page.waitForURL(/spells\/coal.html$/);
});

test("on a phone, Back returns to the row that was opened", async (t) => {
  const page = await openHome(t, home("is bard"), { viewport: PHONE });
  await page.click("#results >> text=Zone 250");
  await page.waitForURL(/zone-250.html$/);
  await page.goBack();
  const { y } = await page.locator("#results >> text=Zone 250").boundingBox();
  assert.ok(y > 0 && y < PHONE.height, `the row is at ${y}`);
});

test("Back returns to each search that was read, and the title follows", async (t) => {
  const page = await openHome(t);
  const siteTitle = await page.title();
  await page.fill("#query", "brine");
  await page.waitForTimeout(1600);
  await page.fill("#query", "coal");
  await page.click("#results >> text=Coal");
  assert.equal(await page.title(), `Coal · coal · ${siteTitle}`);

  await page.evaluate(() => history.go(-2));
  await viewerShows(page, "Brine");
  assert.equal(await page.inputValue("#query"), "brine");
  assert.equal(await page.title(), `brine · ${siteTitle}`);
});

test("Esc leads from the viewer to the results, and from them to the box", async (t) => {
  const page = await openHome(t);
  await page.fill("#query", "brine");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.activeElement.title === "Brine");
  await page.keyboard.press("Escape");
  await page.waitForSelector("#results a:focus");
  await page.keyboard.press("Escape");
  await page.waitForSelector("#query:focus");
});

test("an unknown selection is named, and no other is shown for it", async (t) => {
  const page = await openHome(t, `${home("is druid")}&show=spells/gone`);
  assert.match(await page.textContent("#search-notice"), /nothing at “spells\/gone”/);
  assert.equal(await page.locator("iframe, #results .current").count(), 0);
});

for (const viewport of [PHONE, DESKTOP]) {
  const size = `${viewport.width} pixels wide`;

  test(`a class and a number mean its level, and Enter stays there, ${size}`, async (t) => {
    const page = await openHome(t, home(), { viewport });
    await page.fill("#query", "bard 6");
    await page.keyboard.press("Enter");
    assert.equal(await page.textContent("#extent"), "200 matches");
    await page.waitForSelector("#query:not(:focus)");
    assert.match(page.url(), /index.html/);
  });

  test(`a mistake is underlined, with the command line's hint, ${size}`, async (t) => {
    const query = "is wizard & not evil";
    const page = await openHome(t, home(query), { viewport });
    const [, hint] = site.attempt("query", query).stderr.match(/hint: (.*)/);
    assert.ok((await page.textContent("#verdict")).endsWith(hint));
    assert.equal(await page.textContent(".underline mark"), "evil");

    await page.fill("#query", "is wizard");
    assert.ok(await page.isHidden(".underline"));
  });

  test(`words that find nothing are offered a similar name, ${size}`, async (t) => {
    const page = await openHome(t, home("mend lite scrapes"), { viewport });
    await page.click("#offers >> text=Mend Light Scrapes");
    assert.deepEqual(await names(page), ["Mend Light Scrapes"]);
  });
}

test("words find campaign pages and volumes, and queries do not", async (t) => {
  const campaign = Site.sample();
  campaign.write("content/pages/places/Eelmarket.md", "Smugglers land here.");
  campaign.run("build", "--only", "html,index");
  const page = await openHome(t, fileUrl(campaign, "index.html?q=smugglers"));
  await page.click("#results >> text=Eelmarket");
  await viewerShows(page, "Eelmarket");
  assert.ok(await page.isHidden("#results .current .tick"));

  await page.fill("#query", "apprentice");
  await page.waitForSelector("#results a[href^='volumes/']");
  await page.fill("#query", 'name contains "eelmarket"');
  assert.deepEqual(await names(page), []);
  assert.doesNotMatch(campaign.read("out/search-index.json"), /Eelmarket/);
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
