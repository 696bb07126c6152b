// A spellbook that was stored or shared with release 1.0 still opens.
import assert from "node:assert/strict";
import test from "node:test";
import { open, serve } from "../support/browser.js";
import { expected, releasedSite } from "../support/release.js";

const site = releasedSite();
site.run("build", "--only", "html,index");
const { storageKey, stored, link, names } = expected.spellbook;

async function listed(page) {
  const rows = page.locator("#book .rows a");
  await rows.nth(names.length - 1).waitFor();
  return (await rows.allTextContents()).sort();
}

test("a stored spellbook opens whole", async (t) => {
  const page = await open(t, `${await serve(t, site)}spellbook.html`);
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [storageKey, stored]);
  await page.reload();
  assert.deepEqual(await listed(page), names);
});

test("a shared link opens whole", async (t) => {
  const page = await open(t, (await serve(t, site)) + link);
  assert.deepEqual(await listed(page), names);
});
