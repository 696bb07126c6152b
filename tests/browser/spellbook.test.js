// "My spellbook", in a browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { fileUrl, open, serve } from "../support/browser.js";
import { Site, pdfText, spell } from "../support/site.js";
import { CLIPBOARD, copied, names } from "../support/spellbook.js";

const numbered = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n}x`);
const LONG_TEXT = [
  numbered("prose", 300).join(" "),
  numbered("item", 60)
    .map((word, n) => `${n + 1}. ${word}`)
    .join("\n"),
  ["| Roll | Result |", "|---|---|", ...numbered("row", 50).map((word) => `| 1 | ${word} |`)].join(
    "\n",
  ),
  `| A | B |\n|---|---|\n| 1 | ${numbered("cell", 400).join(" ")} |`,
  "火".repeat(900),
].join("\n\n");

const site = new Site({
  "content/spells/a.md": spell("Ash", {}, "Grey **flakes** fall. See [[Tome]]."),
  "content/spells/b.md": spell("Žár; <Hot>", { card_text: "In short." }, "At great length."),
  "content/spells/c.md": spell("Tome", {}, LONG_TEXT),
});
site.run("build", "--only", "html,index");


test("ticks from a list and from a page are kept, and an untick can be undone", async (t) => {
  const page = await open(t, fileUrl(site, "browse/spells.html"));
  await page.getByLabel("Žár; <Hot> in my spellbook").check();
  await page.goto(fileUrl(site, "spells/ash.html"));
  await page.getByLabel("In my spellbook").check();
  assert.equal(await page.textContent(".tally"), "2");

  await page.click("nav >> text=spellbook");
  await page.waitForSelector("#book .rows a");
  assert.deepEqual(await names(page), ["Ash", "Žár; <Hot>"]);

  await page.getByLabel("Ash in my spellbook").uncheck();
  await page.waitForSelector("#extent:has-text('1 entry')");
  assert.deepEqual(await names(page), ["Ash", "Žár; <Hot>"]);

  await page.reload();
  await page.waitForSelector("#book .rows a");
  assert.deepEqual(await names(page), ["Žár; <Hot>"]);
});

test("a link shares a spellbook without touching the reader's own", async (t) => {
  const root = await serve(t, site);
  const owner = await open(t, `${root}browse/spells.html`, CLIPBOARD);
  await owner.getByLabel("Žár; <Hot> in my spellbook").check();
  await owner.goto(`${root}spellbook.html`);
  const link = await copied(owner, "#share");

  const friend = await open(t, `${link},spells/gone`);
  await friend.waitForSelector("#book .rows a");
  assert.deepEqual(await names(friend), ["Žár; <Hot>"]);
  assert.match(await friend.innerText("#missing"), /: Gone\./);
  assert.equal(await friend.textContent(".tally"), "");

  await friend.click("#adopt");
  await friend.waitForSelector("#extent:has-text('1 entry, kept')");
  assert.equal(await friend.textContent(".tally"), "1");
});

test("it copies as rich text, and as a saved query that selects the same spells", async (t) => {
  const root = await serve(t, site);
  const page = await open(t, `${root}spellbook.html#spells/ash,spells/žár-hot`, CLIPBOARD);

  const html = await copied(page, "#copy-text", "text/html");
  assert.match(html, /<h2>Ash<\/h2>.*<b>Range<\/b> touch.*<strong>flakes<\/strong>/s);
  assert.ok(html.includes(`href="${root}spells/tome.html"`));
  assert.match(await copied(page, "#copy-text"), /^Ash\n.*\nRange touch\n.*Žár; <Hot>\n/s);

  site.write("site.conf", await copied(page, "#copy-query"));
  assert.equal(site.run("query", "#my-spellbook#"), "Ash\nŽár; <Hot>\n");
});

test("a saved query tells apart the kinds that share a name", async (t) => {
  const namesakes = new Site({
    "content/spells/fly.md": spell("Fly"),
    "content/spells/odd.md": spell("???", { slug: "riddle" }),
    "content/tables/fly.md":
      "---\nname: Fly\nlevel: 3\n---\n1-11 Failure.\n12+ The caster soars.\n",
  });
  namesakes.run("build", "--only", "html,index");
  const root = await serve(t, namesakes);

  for (const id of ["spells/fly", "tables/fly", "spells/riddle"]) {
    const page = await open(t, `${root}spellbook.html#${id}`, CLIPBOARD);
    namesakes.write("site.conf", await copied(page, "#copy-query"));
    const selected = namesakes.run("query", "#my-spellbook#", "--json");
    assert.deepEqual(
      JSON.parse(selected).map(({ kind, slug }) => `${kind}s/${slug}`),
      [id],
    );
  }
});

test("a card shows card_text, and the preview the whole description", async (t) => {
  const page = await open(t, fileUrl(site, "spellbook.html#spells/žár-hot"));
  await page.getByLabel("Text", { exact: true }).check();
  assert.match(await page.innerText(".preview"), /At great length\.$/);
  await page.getByLabel("Cards").check();
  assert.match(await page.innerText(".card-body"), /In short\.$/);
});

for (const size of ["poker", "3x5"]) {
  test(`a long spell continues over ${size} cards, and loses nothing`, async (t) => {
    const page = await open(t, fileUrl(site, "spellbook.html#spells/ash,spells/tome"));
    await page.getByLabel("Cards").check();
    await page.selectOption("#size", size);
    await page.waitForSelector(".tray[aria-busy=false]");
    await page.emulateMedia({ media: "print" });

    const cards = await page.$$eval(".card-body", (bodies) =>
      bodies.map((body) => ({
        spills: body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth,
        headless: [...body.querySelectorAll("table")].some((table) => !table.tHead),
        misnumbered: [...body.querySelectorAll("ol")].some(
          (list) => list.firstChild.textContent !== `item${list.start - 1}x`,
        ),
      })),
    );
    assert.ok(cards.length > 4);
    assert.deepEqual(
      cards.filter((card) => Object.values(card).includes(true)),
      [],
    );

    fs.writeFileSync(site.path("cards.pdf"), await page.pdf());
    const printed = pdfText(site.path("cards.pdf"));
    const words = (text) => text.match(/[a-z]+\d+x|火/g).sort();
    assert.deepEqual(words(printed), words(LONG_TEXT));
  });
}
