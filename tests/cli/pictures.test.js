// Pictures in PDFs: their resolution, orientation and coding.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";
import zlib from "node:zlib";
import { assertValid, countPixels, renderPage, tool } from "../support/pdf.js";
import { Site, spell } from "../support/site.js";

function pixels(width, height, colourAt) {
  const depth = colourAt(0, 0).length;
  const data = Buffer.alloc(width * height * depth);
  for (let i = 0; i < width * height; i++) {
    data.set(colourAt(i % width, Math.floor(i / width)), i * depth);
  }
  return { width, height, depth, data };
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  const checksum = Buffer.from(zlib.gzipSync(body, { level: 0 }).subarray(-8, -4)).reverse();
  return Buffer.concat([length, body, checksum]);
}

function png({ width, height, depth, data }, exif) {
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, 8, [0, 4, 2, 6][depth - 1], 0, 0, 0);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const size = width * depth;
  const rows = Buffer.alloc(height * (size + 1));
  for (let y = 0; y < height; y++) {
    data.copy(rows, y * (size + 1) + 1, y * size, (y + 1) * size);
  }
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    ...(exif ? [chunk("eXIf", exif)] : []),
    chunk("IDAT", zlib.deflateSync(rows, { level: 1 })),
    chunk("IEND", Buffer.of()),
  ]);
}

function jpeg({ width, height, data }, exif, ...options) {
  const input = Buffer.concat([Buffer.from(`P6 ${width} ${height} 255\n`), data]);
  const file = execFileSync("cjpeg", options, { input, maxBuffer: 1 << 26 });
  const marker = exif ? [Buffer.of(0xff, 0xe1, 0, exif.length + 8), Buffer.from("Exif\0\0"), exif] : [];
  return Buffer.concat([file.subarray(0, 2), ...marker, file.subarray(2)]);
}

const exifOf = (orientation) =>
  Buffer.from(`4d4d002a000000080001011200030000000100${"0" + orientation}000000000000`, "hex");

function printed(name, bytes) {
  const site = new Site({
    "content/spells/a.md": spell("A", {}, `![x](${name})`),
    [`content/spells/${name}`]: bytes,
    "templates/spell.pdf.fmt": "[text]",
  });
  site.run("build");
  const file = site.path("out/spells/a.pdf");
  assertValid(file);
  const columns = tool("pdfimages", "-list", file).split("\n")[2].trim().split(/ +/);
  return { site, file, coding: columns[8], dpi: Number(columns[12]) };
}

const isGreen = (r, g, b) => r < 60 && g > 200 && b < 60;
const isBlue = (r, g, b) => r < 60 && g < 60 && b > 200;

// Wide and blue, with a green corner at the start of its first row.
const flag = pixels(96, 48, (x, y) => (x < 16 && y < 16 ? [0, 255, 0] : [0, 0, 255]));

function appearance(file) {
  const { width, data } = renderPage(file, 1);
  const places = (wanted) => {
    const found = [];
    for (let i = 0; i < data.length / 3; i++) {
      if (wanted(data[3 * i], data[3 * i + 1], data[3 * i + 2])) {
        found.push([i % width, Math.floor(i / width)]);
      }
    }
    return found;
  };
  const mean = (points, axis) => points.reduce((sum, p) => sum + p[axis], 0) / points.length;
  const [green, blue] = [places(isGreen), places(isBlue)];
  const extent = (axis) => new Set(blue.map((point) => point[axis])).size;
  return [
    extent(0) > extent(1) ? "wide" : "tall",
    mean(green, 1) < mean(blue, 1) ? "top" : "bottom",
    mean(green, 0) < mean(blue, 0) ? "left" : "right",
  ].join(" ");
}

test("each EXIF orientation is applied, and a senseless one is not", () => {
  const shown = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((orientation) =>
    appearance(printed("a.jpg", jpeg(flag, exifOf(orientation))).file),
  );
  const corners = ["top left", "top right", "bottom right", "bottom left"];
  const expected = ["wide", "tall"].flatMap((shape) => corners.map((at) => `${shape} ${at}`));
  assert.deepEqual(shown, [...expected, "wide top left"]);
  assert.equal(appearance(printed("a.png", png(flag, exifOf(6))).file), "tall top right");
});

test("an arithmetic-coded JPEG is converted, for print and for the website", () => {
  const { site, file } = printed("a.jpg", jpeg(flag, exifOf(6), "-arithmetic"));
  assert.equal(appearance(file), "tall top right");

  const arithmetic = Buffer.of(0xff, 0xc9, 0, 17);
  const published = fs.readFileSync(site.path("out/images/spells/a.jpg"));
  assert.ok(fs.readFileSync(site.path("content/spells/a.jpg")).includes(arithmetic));
  assert.ok(!fs.readFileSync(file).includes(arithmetic) && !published.includes(arithmetic));
  assert.ok(published.includes(exifOf(6)));
});

test("a JPEG that is small enough goes in unchanged", () => {
  const bytes = jpeg(flag);
  assert.ok(fs.readFileSync(printed("a.jpg", bytes).file).includes(bytes));
});

test("a large photograph is reduced to 300 dpi, as a JPEG", () => {
  let seed = 1;
  const grain = () => (seed = (seed * 48271) % 2147483647) % 40;
  const photograph = pixels(3000, 400, () => [grain(), grain(), 215 + grain()]);
  for (const [name, bytes] of [
    ["a.png", png(photograph)],
    ["a.jpg", jpeg(photograph)],
  ]) {
    const { file, coding, dpi } = printed(name, bytes);
    assert.deepEqual([coding, dpi], ["jpeg", 300]);
    assert.ok(countPixels(file, 1, isBlue) > 20000);
  }
});

test("a large drawing is reduced without loss, and what is clear in it tints nothing", () => {
  const stripes = pixels(3000, 200, (x) => (x % 2 ? [0, 0, 255, 255] : [255, 0, 0, 0]));
  const { file, coding, dpi } = printed("a.png", png(stripes));
  assert.deepEqual([coding, dpi], ["image", 300]);
  assert.ok(countPixels(file, 1, (r, g, b) => b > 240 && r < 170 && Math.abs(r - g) < 9) > 10000);
});

test("a grey picture with opacity is drawn", () => {
  const { file } = printed("a.png", png(pixels(96, 96, (x) => [100, x < 48 ? 255 : 0])));
  const grey = countPixels(file, 1, (...colour) => colour.join() === "100,100,100", 96);
  assert.ok(Math.abs(grey - 48 * 96) < 300, `${grey} grey pixels`);
});

test("a theme's picture that changes makes the PDFs again", () => {
  const site = new Site({
    "content/spells/a.md": spell("A"),
    "themes/parchment/theme.conf": "[emblems]\nevocation = art/mark.png\n",
    "site.conf": "[query all]\noutputs = cards\n",
  });
  for (const [colour, shows] of [
    [[0, 255, 0], isGreen],
    [[0, 0, 255], isBlue],
  ]) {
    site.write("themes/parchment/art/mark.png", png(pixels(8, 8, () => colour)));
    site.run("build", "--only", "cards");
    assert.ok(countPixels(site.path("out/cards/all.pdf"), 1, shows) > 20);
  }
});
