// A DCC spell's page: rolling the spell check and the dice, with and without scripts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, fileUrl, open, violations } from "../support/browser.js";
import { Site } from "../support/site.js";

const site = new Site({
  "content/tables/gale.md": `---
name: Gale
level: 1
range: 30'
misfire: "Roll 1d4: (1) a breeze; (2-4) a sneeze."
---
- 1 Lost.
- 2-11 Failure.
- 12-19 It takes 2d6 + caster level cold damage, and must make a Fort save or be knocked prone.
- 20+ As result 12-19, and the caster heals 1d8+STA hit points.
`,
  "content/tables/sleet.txt": `Sleet
Level: 1 Range: 30'
1-11 Lost.
12 It takes 1d6 damage per caster level.
13 It takes 1d8 points of cold damage plus 2 per caster level.
14 It takes 1d4 damage plus the caster's level.
15 It is stunned for 1d4 rounds per caster level.
16 It heals 1d6 + Luck modifier hit points.
17 It takes 1d6 × CL damage, or 1d6 + 1/2 caster level damage, or CL x 1d4 damage.
18-21 As result 12.
`,
});
site.run("build", "--only", "html,index");
const url = fileUrl(site, "tables/gale.html");

/** Makes every die fall at this fraction of its sides. */
const loadDice = (page, fraction) => page.evaluate(`Math.random = () => ${fraction}; null`);
const litRows = (page) => page.locator("tr[aria-current] > th").allTextContents();
const announced = (page) => page.locator(".rolled").textContent();

test("the spell check lights the row for the die and the modifier", async (t) => {
  const page = await open(t, url);
  const cases = [
    [0.5, "0", "2–11", "Spell check: 11"],
    [0.5, "1", "12–19", "Spell check: 11 + 1 = 12"],
    [0.99, "15", "20+", "Spell check: 20 + 15 = 35"],
    [0.1, "-5", "1", "Spell check: 3 − 5 = -2"],
    [0, "15", "1", "Spell check: 1 (a natural 1)"],
  ];

  for (const [fraction, modifier, row, message] of cases) {
    await loadDice(page, fraction);
    await page.getByLabel("Modifier").fill(modifier);
    await page.getByRole("button", { name: "Roll the check" }).click();
    assert.deepEqual(await litRows(page), [row]);
    assert.equal(await announced(page), message);
  }
});

test("dice roll when clicked, with the caster's level and modifiers", async (t) => {
  const page = await open(t, url);
  await loadDice(page, 0.5);
  await page.getByLabel("Caster level").fill("3");
  await page.getByLabel("STA").fill("-1");

  await page.getByRole("button", { name: "2d6 + caster level" }).click();
  assert.equal(await announced(page), "2d6 + caster level: 4 + 4 + 3 = 11");
  await page.locator(".beside").getByRole("button", { name: "1d8+STA" }).click();
  assert.equal(await announced(page), "1d8+STA: 5 − 1 = 4");

  await page.getByRole("button", { name: "1d4" }).click();
  assert.deepEqual(await litRows(page), ["2–4"]);
});

for (const viewport of [PHONE, DESKTOP]) {
  const sleet = fileUrl(site, "tables/sleet.html");
  const at = `at ${viewport.width} pixels`;

  test(`a die in the text rolls what the label beside it rolls, ${at}`, async (t) => {
    const page = await open(t, sleet, { viewport });
    await loadDice(page, 0.5);
    await page.getByLabel("Caster level").fill("3");
    await page.getByLabel("LCK").fill("2");

    for (const [row, total] of Object.entries({ 12: 12, 13: 11, 14: 6, 15: 9, 16: 6 })) {
      for (const cell of [".prose", ".beside"]) {
        await page.locator(`#result-${row} ${cell} .dice`).click();
        assert.equal(await page.locator(".rolled b").textContent(), String(total), row + cell);
      }
    }
    assert.equal(await page.locator("#result-17 .dice").count(), 0);
  });

  test(`the roller keeps its values, and says when a roll has no row, ${at}`, async (t) => {
    const page = await open(t, url, { viewport });
    await page.getByLabel("Die").selectOption("d24");
    await page.getByLabel("Modifier").fill("4");
    await page.getByLabel("Caster level").fill("5");

    await page.goto(sleet);
    assert.equal(await page.getByLabel("Caster level").inputValue(), "5");
    await loadDice(page, 0.99);
    await page.getByRole("button", { name: "Roll the check" }).click();
    assert.equal(
      await announced(page),
      "Spell check: 24 + 4 = 28 (past the last row, which ends at 21)",
    );
    assert.deepEqual(await litRows(page), []);
  });

  test(`a link to a row does not load the page again, ${at}`, async (t) => {
    const page = await open(t, `${fileUrl(site, "index.html")}?q=sleet`, { viewport });
    await page.getByRole("link", { name: "Sleet" }).first().click();
    const shown = viewport === PHONE ? page : page.frameLocator("iframe:not(.loading)");

    await shown.getByLabel("Caster level").fill("3");
    await shown.getByRole("button", { name: "Roll the check" }).evaluate((button) => {
      button.id = "from-before";
    });
    await shown.getByRole("link", { name: "As result 12" }).click();
    assert.equal(await shown.locator("tr:target > th").textContent(), "12");
    assert.equal(await shown.locator("#from-before").count(), 1);
    assert.equal(await shown.getByLabel("Caster level").inputValue(), "3");
  });
}

test("on a phone, every control is large enough for a finger", async (t) => {
  const page = await open(t, url, { viewport: PHONE });
  const controls = await page.locator(".dice, .roller :is(button, input, select)").all();
  assert.ok(controls.length > 5);
  for (const control of controls) {
    const { width, height } = await control.boundingBox();
    assert.ok(Math.min(width, height) >= 44, `${await control.textContent()}: ${width}x${height}`);
  }
});

test("without scripts the table is whole, and a mention leads to its row", async (t) => {
  const page = await open(t, url, { javaScriptEnabled: false });
  assert.equal(await page.locator(".roller").isVisible(), false);
  assert.deepEqual(await page.locator("#result-12 li").allTextContents(), [
    "2d6+CL cold damage",
    "Fortitude save",
    "Prone",
  ]);

  await page.getByRole("link", { name: "As result 12–19" }).click();
  assert.equal(await page.locator("tr:target > th").textContent(), "12–19");
});

for (const [viewport, colorScheme] of [
  [DESKTOP, "light"],
  [PHONE, "dark"],
]) {
  test(`the page is accessible and fits ${viewport.width} pixels, ${colorScheme}`, async (t) => {
    const page = await open(t, url, { viewport, colorScheme });
    await loadDice(page, 0.7);
    await page.getByRole("button", { name: "Roll the check" }).click();

    assert.deepEqual(await violations(page), []);
    assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= viewport.width);
  });
}
