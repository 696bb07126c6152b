// Opens built sites in a real Chromium, from disk or from a server of its own.
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./chromium.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1400, height: 900 };

let launched;
after(async () => (await launched)?.close());

/** The address of a file under a site's out/. `name` may end in a query or a fragment. */
export function fileUrl(site, name) {
  return new URL(name, pathToFileURL(site.path("out/"))).href;
}

/**
 * Opens a page with storage of its own, for the length of the test `t`. The test fails if a script
 * throws, or if the page asks for anything from another host. `options` are those of Playwright's
 * newContext, such as viewport, colorScheme and javaScriptEnabled. Unless they say otherwise, the
 * site gets no service worker, which would hide its requests from page.route.
 */
export async function open(t, url, options = {}) {
  launched ??= launch();
  const settings = { viewport: DESKTOP, serviceWorkers: "block", ...options };
  const context = await (await launched).newContext(settings);
  context.setDefaultTimeout(20000);

  const faults = [];
  context.on("weberror", (thrown) => faults.push(thrown.error().stack));
  await context.route(
    (address) => address.host !== new URL(url).host,
    (route) => {
      faults.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/**
 * Serves a site's out/ under a sub-path, for the length of the test `t`. Returns its address. While
 * `network.down` is set, every connection is cut.
 */
export async function serve(t, site, network = {}) {
  const prefix = "/campaign/";
  const server = http.createServer((request, response) => {
    if (network.down) {
      request.destroy();
      return;
    }

    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = path.join(
      "out",
      decodeURIComponent(pathname.slice(prefix.length)) || "index.html",
    );
    const found = pathname.startsWith(prefix) && site.has(name);
    const file = found ? name : "out/404.html";
    response.writeHead(found ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "" });
    response.end(fs.readFileSync(site.path(file)));
  });

  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}${prefix}`;
}

/** What axe-core finds wrong with the page as it stands, one line for each element. */
export async function violations(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const report = await page.evaluate(() =>
    window.axe.run({ iframes: false, preload: false, resultTypes: ["violations"] }),
  );
  return report.violations.flatMap((rule) =>
    rule.nodes.map((node) => `${rule.id}: ${node.target} ${node.any[0]?.message ?? ""}`),
  );
}
