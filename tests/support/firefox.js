// Opens built sites in the machine's own Firefox. Playwright drives only its own build of Firefox,
// so this uses Puppeteer, which speaks WebDriver BiDi.
import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./programs.js";

// Firefox logs this when a page is left in the middle of a download through the service worker.
// The icon often is one, since it loads after the page. A worker that fails has other messages.
const CANCELLED = /A ServiceWorker intercepted the request and encountered an unexpected error/;

let launched;
after(async () => (await launched)?.close());

/** Opens a page with storage of its own, for the length of the test `t`. No script may throw. */
export async function openInFirefox(t, url, viewport) {
  const executablePath = findProgram("Firefox", ["firefox-esr", "firefox"]);
  launched ??= puppeteer.launch({ browser: "firefox", executablePath, timeout: 120000 });
  const context = await (await launched).createBrowserContext();
  const page = await context.newPage();

  const faults = [];
  page.on("pageerror", ({ message }) => {
    if (!CANCELLED.test(message)) {
      faults.push(message);
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  await page.setViewport(viewport);
  await page.goto(url);
  return page;
}
