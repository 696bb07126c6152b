// Drives the page of "My spellbook".
import { spell } from "./site.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const names = (page) => page.locator("#book .rows a").allTextContents();

/** The row of the list that has this name. */
export const row = (page, name) =>
  page.locator("#book .rows > li").filter({ has: page.getByRole("link", { name, exact: true }) });

/** Clicks a button that copies, and returns what is then on the clipboard. */
export async function copied(page, button, type = "text/plain") {
  await page.evaluate(() => document.querySelector(".toast").replaceChildren());
  await page.click(button);
  await page.waitForSelector(".toast:has-text('Copied')");
  return page.evaluate(async (wanted) => {
    const [item] = await navigator.clipboard.read();
    return (await item.getType(wanted)).text();
  }, type);
}

export const tick = (page, ...ids) =>
  page.evaluate((all) => window.Spellpress.ticks.set(all, true), ids);
export const ticked = (page) => page.evaluate(() => window.Spellpress.ticks.all());

export async function describeCharacter(page, name, className, level, stat) {
  await page.fill("#character-name", name);
  await page.selectOption("#character-class", className);
  await page.fill("#character-level", `${level}`);
  await page.fill("#character-stat", `${stat}`);
}

/** Has the page note the names on its cards each time that it prints, in `window.printed`. */
export const watchPrinting = (page) =>
  page.evaluate(() => {
    window.printed = [];
    const titles = () => [...document.querySelectorAll(".card > header h2")];
    window.print = () => window.printed.push(titles().map((title) => title.textContent));
  });

export const PATHFINDER_SPELLS = {
  "content/spells/cinder.md": spell(
    "Cinder Bloom",
    {
      level: "sorcerer/wizard 3",
      descriptors: "fire",
      domain: "Fire (3)",
      range: "long (400 ft. + 40 ft./level)",
      saving_throw: "Reflex half",
    },
    "Petals 🔥 of flame deal 1d6 points of fire damage per caster level (maximum 10d6) to all.",
  ),
  "content/spells/mend.md": spell(
    "Knit",
    {
      school: "conjuration",
      level: "cleric 1, bard 2, paladin 1",
      card_text: "Cures 1d8 points of damage + 1 point per caster level (maximum +5).",
    },
    "Your touch cures 1d8 points of damage + 1 point per caster level (maximum +5).",
  ),
  "content/spells/ward.md": spell("Ward", {
    school: "abjuration",
    level: "cleric 2, sorcerer/wizard 1",
    duration: "1 round/level",
    saving_throw: "Will negates",
  }),
};

const fifth = (name, level, text, more = "") =>
  `---\nname: ${name}\nlevel: ${level}\nschool: evocation\nclasses: wizard, cleric, warlock\n` +
  `casting_time: 1 action\nrange: 60 feet\ncomponents: V\nduration: Instantaneous\n` +
  `---\n${text}\n\n${more}\n`;

export const FIFTH_EDITION = {
  "site.conf": "[files spells/fifth]\ngame = dnd5e\n",
  "content/spells/fifth/cinder.md": fifth(
    "Cinder Bloom",
    2,
    "Each creature among the petals must make a Dexterity saving throw or take 4d6 fire damage.",
    "**At Higher Levels.** The damage increases by 1d6 for each slot level above 2nd.",
  ),
  "content/spells/fifth/mote.md": fifth(
    "Mote",
    0,
    "Make a ranged spell attack. The mote stings for 1d8 fire damage.",
    "The sting grows at 5th level (2d8), 11th level (3d8), and 17th level (4d8).",
  ),
  "content/spells/fifth/salve.md": fifth(
    "Salve",
    1,
    "A friend regains hit points equal to 1d6 + your spellcasting ability modifier.",
    "**At Higher Levels.** The healing increases by 1d6 for each slot level above 1st.",
  ),
};
