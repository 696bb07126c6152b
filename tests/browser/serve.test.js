// The preview server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import readline from "node:readline";
import test from "node:test";
import { PHONE, open } from "../support/browser.js";
import { Site, binary, spell } from "../support/site.js";

/** Starts `serve` on a free port for the length of a test. */
async function preview(t, site) {
  const server = spawn(binary, ["serve", "-C", site.root, "--port", "0"]);
  const exit = once(server, "exit");
  t.after(async () => {
    server.kill("SIGINT");
    assert.deepEqual(await exit, [0, null]);
  });
  for await (const line of readline.createInterface({ input: server.stdout })) {
    const port = line.match(/^Serving http:\/\/127\.0\.0\.1:(\d+)/)?.[1];
    if (port) {
      return port;
    }
  }
  throw new Error("the server stopped");
}

/** Sends the path as it is, where fetch would tidy it. */
async function statusOf(port, path, options = {}) {
  const request = http.request({ host: "127.0.0.1", port, path, agent: false, ...options }).end();
  const [response] = await once(request, "response");
  response.resume();
  return response.statusCode;
}

test("it serves the output and nothing else", async (t) => {
  const site = new Site({ "content/spells/a.md": spell("Žár") });
  const port = await preview(t, site);
  fs.symlinkSync("../site.conf", site.path("out/door"));

  for (const path of ["/", encodeURI("/spells/žár.pdf"), "/index.html?q=x"]) {
    assert.equal(await statusOf(port, path), 200, path);
  }
  for (const path of [
    "/../site.conf",
    "/%2e%2e/site.conf",
    "/door",
    "/.spellpress-files",
    "/spells",
  ]) {
    assert.equal(await statusOf(port, path), 404, path);
  }
  assert.equal(await statusOf(port, "/", { method: "DELETE" }), 405);
  assert.equal(await statusOf(port, "/", { headers: { host: "elsewhere.example" } }), 403);
  assert.match(site.attempt("serve", "--port", port).stderr, /cannot listen[^]*--port/);
});

test("a page reloads after a save, and shows an error until it is mended", async (t) => {
  const site = new Site({ "content/spells/a.md": spell("Ash", {}, "First words.") });
  const port = await preview(t, site);
  const page = await open(t, `http://127.0.0.1:${port}/spells/ash.html`);

  site.write("content/spells/a.md", spell("Ash", { hp_damage: "<b>perhaps" }));
  const problems = page.locator("#spellpress-problems");
  assert.match(await problems.textContent(), /content\/spells\/a.md:6:[^]*<b>perhaps/);
  assert.ok(await page.getByText("First words.").isVisible());

  site.write("content/spells/a.md", spell("Ash", {}, "Second words."));
  await page.getByText("Second words.").waitFor();
  assert.equal(await problems.count(), 0);
});

test("warnings show after a good build, below errors after a bad one, and wrap", async (t) => {
  const lost = `See [[Nowhere]]. ${"And so on. ".repeat(30)}`;
  const site = new Site({ "content/spells/a.md": spell("Ash", {}, lost) });
  const port = await preview(t, site);
  const page = await open(t, `http://127.0.0.1:${port}/spells/ash.html`, { viewport: PHONE });

  const problems = page.locator("#spellpress-problems");
  assert.match(await problems.textContent(), /built, with warnings[^]*warning:.*Nowhere/);
  assert.ok(await problems.evaluate((panel) => panel.scrollWidth <= panel.clientWidth));
  await problems.getByText("Hide").click();
  assert.equal(await problems.count(), 0);

  site.write("content/spells/z.md", spell("Zest", { hp_damage: "perhaps" }));
  assert.match(await problems.textContent(), /z.md:.*error:[^]*a.md:.*warning:/);
});

test("the preview keeps no offline copy, and removes one left at its address", async (t) => {
  const port = await preview(t, new Site({ "content/spells/a.md": spell("Ash") }));
  const page = await open(t, `http://127.0.0.1:${port}/`, { serviceWorkers: "allow" });
  assert.equal(await page.locator("link[rel=manifest]").count(), 0);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("/offline-worker.js");
    await navigator.serviceWorker.ready;
  });

  await page.reload();
  await page.waitForTimeout(3000);
  assert.equal(await page.evaluate(() => navigator.serviceWorker.getRegistration()), undefined);
});
