// Usage: node keystrokes.js OUT. Types into the search box of a built site, and measures the CPU
// time of the page's main thread from each key to the end of the frame that shows its results.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "../support/chromium.js";

const ROUNDS = 3;
const FIRST_KEYS = 5;
const MILLISECONDS_TO_FIRST_KEY = 1500;
const MILLISECONDS_BETWEEN_KEYS = 100;

const TYPED = [
  "fireball",
  "greater invisibilty",
  "the creature takes damage",
  "bat guano",
  "is wizard & school is evocation",
  'cleric level <= 3 & name contains "cure"',
];

const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** Opens the home page afresh, and returns the milliseconds of each key. */
async function typeAll(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };

  await page.goto(url);
  await page.click(".finder[data-state] #query");
  await page.waitForTimeout(MILLISECONDS_TO_FIRST_KEY);

  const times = [];
  for (const text of TYPED) {
    for (const key of text) {
      const start = await clock();
      await page.keyboard.press(key);
      await session.send("Runtime.evaluate", {
        expression: `(${nextFrame})()`,
        awaitPromise: true,
      });
      times.push((await clock()) - start);
      await page.waitForTimeout(MILLISECONDS_BETWEEN_KEYS);
    }
    await page.fill("#query", "");
  }
  await page.close();
  return times;
}

function printRow(name, times) {
  const sorted = [...times].sort((a, b) => a - b);
  const figures = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1]);
  console.log(`| ${name} | ${times.length} | ${figures.map((ms) => ms.toFixed(1)).join(" | ")} |`);
}

const url = pathToFileURL(path.resolve(process.argv[2] ?? "out", "index.html")).href;
const browser = await launch();
const rounds = [];
while (rounds.length < ROUNDS) {
  rounds.push(await typeAll(browser, url));
}
await browser.close();

console.log("| Keys | Count | Median ms | 95th percentile | Slowest |\n|---|---|---|---|---|");
printRow("All", rounds.flat());
printRow(
  `The first ${FIRST_KEYS} after loading`,
  rounds.flatMap((times) => times.slice(0, FIRST_KEYS)),
);
