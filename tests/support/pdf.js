// Looks at PDFs as a reader's software would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

export const MM = 72 / 25.4;

export function tool(name, ...args) {
  return execFileSync(name, args.map(String), { encoding: "utf8", maxBuffer: 1 << 26 });
}

export function assertValid(file) {
  assert.match(tool("qpdf", "--check", file), /No syntax or stream encoding errors/);
}

/** Prints the cards of all the site's spells, and returns the path of the valid PDF. */
export function deck(site, ...options) {
  const file = site.path("deck.pdf");
  site.run("cards", "kind is spell", "-o", file, ...options);
  assertValid(file);
  return file;
}

/** Each page as {width, height, words: [{text, x, y, height}]}, with x and y at a word's middle. */
export function pdfPages(file) {
  const word = /xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">([^<]*)/g;
  return tool("pdftotext", "-bbox", file, "-")
    .split("<page ")
    .slice(1)
    .map((page) => {
      const [width, height] = page.match(/[\d.]+/g).map(Number);
      const words = [...page.matchAll(word)].map((found) => {
        const [left, top, right, bottom] = found.slice(1, 5).map(Number);
        return {
          text: found[5],
          x: (left + right) / 2,
          y: (top + bottom) / 2,
          height: bottom - top,
        };
      });
      return { width, height, words };
    });
}

/** A page as {width, data}, with three bytes for each pixel. */
export function renderPage(file, page, resolution = 72) {
  const args = ["-r", resolution, "-f", page, "-l", page, file].map(String);
  const image = execFileSync("pdftoppm", args, { maxBuffer: 1 << 28 });
  const width = parseInt(image.subarray(3, 12).toString());
  return { width, data: image.subarray(image.indexOf("\n255\n") + 5) };
}

/** Renders a page, and counts the pixels whose red, green and blue pass a test. */
export function countPixels(file, page, test, resolution = 72) {
  const { data } = renderPage(file, page, resolution);
  let count = 0;
  for (let at = 0; at < data.length; at += 3) {
    count += test(data[at], data[at + 1], data[at + 2]) ? 1 : 0;
  }
  return count;
}
