// Names that look like code stay text, in every part of the site that a script draws.
import assert from "node:assert/strict";
import test from "node:test";
import { fileUrl, open, serve } from "../support/browser.js";
import { choose } from "../support/filters.js";
import { Site, spell } from "../support/site.js";

const NAMES = [
  "</script><u>Tag</u>",
  "__proto__",
  "constructor",
  `"Double" 'single' \\ back`,
  "Line\u2028Break",
  "{{title}} [name] $& ${x}",
  "100% #1? a=b&c+d, e",
  "&amp; %41 <!- open",
];

const fieldsOf = (name) => ({
  level: "wizard 1, constructor 2",
  school: name === "constructor" ? name : "evocation",
  summary: name,
  source: name,
  tags: [name],
  ["__proto__"]: name,
  constructor: name,
});

const site = new Site({
  "site.conf": "[site]\ntitle = <u>&\n[query __proto__]\nformat = [name]: [tags]\ngroup = source\n",
  ...Object.fromEntries(
    NAMES.map((name, i) => [`content/spells/${i}.md`, spell(name, fieldsOf(name))]),
  ),
});
site.run("build", "--only", "html,index");

// Pages have curly quotes and real dashes, while what a script draws is as it was written.
const typed = (text) => text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace("—", "--");
const spaced = (text) => typed(text).replace(/\s+/g, " ");
const sorted = (names) => names.map(spaced).sort();

async function assertShows(page, selector) {
  await page.waitForFunction(
    ([wanted, count]) => document.querySelectorAll(wanted).length === count,
    [selector, NAMES.length],
  );
  assert.deepEqual(sorted(await page.locator(selector).allTextContents()), sorted(NAMES));
  assert.equal(await page.locator("u").count(), 0);
}

test("each is found, shown in the viewer, and kept in the address", async (t) => {
  const page = await open(t, await serve(t, site));
  await assertShows(page, "#results b");

  for (const name of NAMES) {
    await page.fill("#query", name);
    await page.press("#query", "Enter");
    await page.reload();
    const heading = page.frameLocator("iframe:not(.loading)").locator("h1");
    assert.equal(spaced(await heading.textContent()), spaced(name));
    assert.equal(await page.inputValue("#query"), name);
  }
});

test("they work as values of the filters, and in queries", async (t) => {
  const page = await open(t, fileUrl(site, "index.html"));
  await choose(page, "school", "Constructor");
  await choose(page, "class", "Constructor");
  assert.deepEqual(await page.locator("#results b").allTextContents(), ["constructor"]);
  await page.getByLabel("Remove School").click();

  await page.fill("#query", '#__proto__# | tag is "__proto__"');
  await assertShows(page, "#results b");
});

test("they stay text in lists, and in each view of the spellbook", async (t) => {
  const page = await open(t, fileUrl(site, "lists/proto.html"));
  await assertShows(page, ".rows a");
  for (const tick of await page.locator(".tick").all()) {
    await tick.check();
  }

  await page.goto(fileUrl(site, "spellbook.html"));
  await assertShows(page, "#book .rows a");
  await page.getByLabel("Text", { exact: true }).check();
  await assertShows(page, ".block-title p");
  await page.getByLabel("Cards").check();
  await assertShows(page, ".card h2");
});
