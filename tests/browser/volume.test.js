// A volume's page, as a browser shows it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileUrl, open, PHONE, violations } from "../support/browser.js";
import { Site } from "../support/site.js";

const site = Site.sample();
site.run("build", "--secrets", "--only", "html,index");

for (const colorScheme of ["light", "dark"]) {
  test(`a volume fits a phone and links its spells (${colorScheme})`, async (t) => {
    const url = fileUrl(site, "volumes/mother-brack.html");
    const page = await open(t, url, { viewport: PHONE, colorScheme });
    assert.deepEqual(await violations(page), []);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), PHONE.width);

    const slot = page.locator(".slots > li", { hasText: "Quicken Spell" });
    await slot.getByRole("link", { name: "Brine Lash" }).click();
    await page.waitForURL(/spells\/brine-lash\.html$/);
  });
}
