// Installing a site, and using it without a connection.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, fileUrl, open, serve } from "../support/browser.js";
import { Site, spell } from "../support/site.js";

function newSite() {
  const site = new Site({
    "site.conf": "[site]\ntitle = Tides\n",
    "content/pages/Eelmarket.md": "Smugglers land here.",
    "content/spells/a.md": spell("Žár", {}, "It falls.\n\nGrey flakes."),
    "content/spells/b.md": spell("Brine", {}, "It stings.\n\nZqxplot."),
    "content/spells/c.md": spell("Coal", {}, "It glows.\n\nSmells of kippers."),
  });
  site.run("build", "--only", "html,index");
  return site;
}

/** Visits the home page with some spells ticked, until the device has its copy. */
async function visit(page, root, ticked) {
  await page.goto(root);
  await page.evaluate((ids) => window.Spellpress.ticks.set(ids, true), ticked);
  await page.waitForSelector("html[data-offline=ready]");
}

async function openKept(t, site, ticked, viewport = DESKTOP) {
  const network = {};
  const root = await serve(t, site, network);
  const page = await open(t, `${root}404.html`, { serviceWorkers: "allow", viewport });
  await visit(page, root, ticked);
  return { page, root, network };
}

/** The address and the text of everything that the device keeps. */
const keptText = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const textOf = async (request) => request.url + (await (await cache.match(request)).text());
    return (await Promise.all((await cache.keys()).map(textOf))).join("\n");
  });

for (const viewport of [PHONE, DESKTOP]) {
  test(`search, My spellbook and its spells work offline, at ${viewport.width}`, async (t) => {
    const { page, root, network } = await openKept(t, newSite(), ["spells/žár"], viewport);
    network.down = true;

    await page.goto(`${root}spellbook.html`);
    await page.click("#book >> text=Žár");
    await page.waitForSelector(".stats");
    assert.match(await page.innerText("article"), /Grey flakes/);

    // A spell that is not ticked is shown in its short form.
    await page.goto(`${root}?q=kippers`);
    await page.click("#results >> text=Coal");
    const reader = viewport === PHONE ? page : page.frameLocator("iframe:not(.loading)");
    await reader.getByText("Smells of kippers.").waitFor();

    await page.goto(`${root}pages/eelmarket.html`);
    assert.match(await page.innerText("main"), /Smugglers/);
    await page.goto(`${root}browse/class-wizard.html`);
    assert.equal(await page.innerText("h1"), "No connection");
  });
}

test("the copy follows the site, and drops what is no longer published", async (t) => {
  const site = newSite();
  const { page, root, network } = await openKept(t, site, ["spells/brine", "spells/coal"]);
  assert.match(await keptText(page), /Zqxplot/);

  site.write("content/spells/b.md", spell("Brine", { secret: true }, "Zqxplot."));
  site.write("content/spells/c.md", spell("Coal", {}, "It glows.\n\nSmells of tar."));
  site.run("build", "--only", "html,index");
  await visit(page, root, []);
  assert.doesNotMatch(await keptText(page), /zqxplot|spells\/brine|kippers/i);

  network.down = true;
  await page.goto(`${root}spells/coal.html`);
  assert.match(await page.innerText("article"), /Smells of tar/);
});

test("with a connection, a page is the server's and not the copy", async (t) => {
  const site = newSite();
  const { page, root } = await openKept(t, site, ["spells/coal"]);
  site.write("content/spells/c.md", spell("Coal", {}, "Smells of tar."));
  site.run("build", "--only", "html,index");
  await page.goto(`${root}spells/coal.html`);
  assert.match(await page.innerText("article"), /Smells of tar/);
});

test("the browser finds nothing against installing the site", async (t) => {
  const { page } = await openKept(t, newSite(), []);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).name], [[], "Tides"]);

  // Each test has a private window, from which nothing can be installed.
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("from disk, a page asks for none of it", async (t) => {
  const page = await open(t, fileUrl(newSite(), "index.html"), { serviceWorkers: "allow" });
  assert.equal(await page.locator("link[rel=manifest]").count(), 0);
});
