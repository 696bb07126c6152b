// Opens built sites in the machine's own Firefox. Playwright drives only its own build of Firefox,
// so this uses Puppeteer, which speaks WebDriver BiDi.
import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./programs.js";

let launched;
after(async () => (await launched)?.close());

/** Opens a page with storage of its own, for the length of the test `t`. No script may throw. */
export async function openInFirefox(t, url, viewport) {
  const executablePath = findProgram("Firefox", ["firefox-esr", "firefox"]);
  launched ??= puppeteer.launch({ browser: "firefox", executablePath, timeout: 120000 });
  const context = await (await launched).createBrowserContext();
  const page = await context.newPage();

  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  await page.setViewport(viewport);
  await page.goto(url);
  return page;
}
