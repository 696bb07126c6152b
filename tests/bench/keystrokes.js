// Usage: node keystrokes.js OUT. Types into the search box of a built site, and measures the CPU
// time that the page's main thread spends on each key and on the frame that shows its results.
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

const TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/** The milliseconds of each key in a trace: the tasks that handle it, and the next that draws. */
function keyTimes(events) {
  const isEvent = (event, type) => event.name === "EventDispatch" && event.args.data.type === type;
  const keys = events.filter((event) => isEvent(event, "keydown"));
  const main = events.filter(({ pid, tid }) => pid === keys[0].pid && tid === keys[0].tid);
  main.sort((a, b) => a.ts - b.ts);

  const after = (earlier, test) => main.find((event) => event.ts >= earlier.ts && test(event));
  const taskOf = (event) =>
    main.find(({ name, ts, dur }) => name === "RunTask" && ts <= event.ts && event.ts < ts + dur);

  return keys.map((key) => {
    const input = after(key, (event) => isEvent(event, "input"));
    const frame = after(input, ({ name }) => name === "Layerize");
    const tasks = new Set([key, input, frame].map(taskOf));
    return [...tasks].reduce((sum, task) => sum + task.tdur, 0) / 1000;
  });
}

/** Opens a page afresh, and returns the milliseconds of each key. */
async function typeAll(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(url);
  await page.click("[data-state] #query");
  await page.waitForTimeout(MILLISECONDS_TO_FIRST_KEY);

  await browser.startTracing(page, { categories: TRACED });
  for (const text of TYPED) {
    await page.keyboard.type(text, { delay: MILLISECONDS_BETWEEN_KEYS });
    await page.$eval("#query", (box) => box.select());
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  return keyTimes(traceEvents);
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
const bare = await typeAll(browser, "data:text/html,<form data-state><input id=query></form>");
await browser.close();

console.log("| Keys | Count | Median ms | 95th percentile | Slowest |\n|---|---|---|---|---|");
printRow("All", rounds.flat());
printRow(
  `The first ${FIRST_KEYS} after loading`,
  rounds.flatMap((times) => times.slice(0, FIRST_KEYS)),
);
printRow("A text box alone on a page", bare);
