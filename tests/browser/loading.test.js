// The search when its files are slow, missing, or from another build.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, open, serve } from "../support/browser.js";
import { Site, spell } from "../support/site.js";

function newSite() {
  const rows = Array.from({ length: 90 }, (_, n) => `Mist ${n + 100},illusion,bard 6,Quiet.\n`);
  const site = new Site({
    "content/spells/c.md": spell("Coal", {}, "It glows.\n\nSmells of kippers in the mist."),
    "content/spells/z.csv": `name,school,level,description\n${rows.join("")}`,
  });
  site.run("build", "--only", "html,index");
  return site;
}

const site = newSite();
const extentIs = (page, words) => page.waitForSelector(`#extent:text-is("${words}")`);

/** Opens a search, with `handle` answering for the files that match a pattern. */
async function search(t, query, pattern, handle, viewport = DESKTOP) {
  const root = await serve(t, site);
  const page = await open(t, `${root}404.html`, { viewport });
  await page.route(pattern, handle);
  await page.goto(`${root}?q=${query}`, { waitUntil: "commit" });
  return page;
}

for (const viewport of [PHONE, DESKTOP]) {
  for (const [file, extent] of [
    ["search-data.js", "The search index could not be loaded."],
    ["search-text-0.js", "The search could not be finished"],
  ]) {
    test(`${file} is named when it fails, and tried again, at ${viewport.width}`, async (t) => {
      let failing = true;
      const handle = (route) => (failing ? route.abort() : route.continue());
      const page = await search(t, "kippers", new RegExp(file), handle, viewport);
      await page.waitForSelector(`#search-notice:has-text("${file} could not be loaded")`);
      await extentIs(page, extent);
      assert.ok(await page.isHidden(".scroller .empty"));

      failing = false;
      await page.click("text=Try again");
      await extentIs(page, "1 match");
      assert.ok(await page.isHidden("#search-notice"));
    });
  }

  test(`a growing count says so, and the list stays put, at ${viewport.width}`, async (t) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const handle = (route) => released.then(() => route.continue());
    const page = await search(t, "mist", /search-text/, handle, viewport);
    await extentIs(page, "90 matches so far…");

    const row = page.locator("#results >> text=Mist 160");
    await row.scrollIntoViewIfNeeded();
    const before = await row.boundingBox();
    release();
    await extentIs(page, "91 matches");
    assert.deepEqual(await row.boundingBox(), before);
  });
}

test("a file that fails once is loaded again unasked, past any cache", async (t) => {
  const asked = [];
  const page = await search(t, "kippers", /search-text/, (route) =>
    asked.push(new URL(route.request().url()).search) === 1 ? route.abort() : route.continue(),
  );
  await extentIs(page, "1 match");
  assert.match(asked.join(" "), /^\?v=\w+ \?t=\d+$/);
});

test("a file's version changes with its bytes, and only then", () => {
  const own = newSite();
  const versions = () => JSON.parse(own.read("out/offline-files.json"));
  const before = versions();
  own.write("content/spells/c.md", spell("Coal", {}, "It glows.\n\nSmells of tar."));
  own.run("build", "--only", "html,index");

  const after = versions();
  const text = "assets/search-text-0.js";
  assert.notEqual(after[text], before[text]);
  assert.equal(after["assets/search-data.js"], before["assets/search-data.js"]);
  assert.ok(own.read("out/assets/versions.js").includes(`"${text}":"${after[text]}"`));
});

test("a site that is republished while it is open is searched as it now is", async (t) => {
  const own = newSite();
  const page = await open(t, await serve(t, own));
  await page.waitForSelector(".finder[data-state]");
  own.write("content/spells/a.md", spell("Ash", {}, "It falls.\n\nMore kippers."));
  own.run("build", "--only", "html,index");

  await page.fill("#query", "kippers");
  await extentIs(page, "2 matches");
  assert.deepEqual(await page.locator("#results b").allTextContents(), ["Ash", "Coal"]);
});
