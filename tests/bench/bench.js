// Usage: node bench.js [SPELL_FILE]. Measures builds, beside Hugo if that is installed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { Site, binary } from "../support/site.js";
import { generatedSpells, spellsOf } from "./spells.js";

const ROUNDS = 5;
const GENERATED = 2905;

// The least that gives a page for each spell, a list for each class and a JSON index.
const HUGO_SITE = {
  "hugo.toml": `baseURL = "/"
uglyURLs = true
disableKinds = ["rss", "sitemap", "404"]
taxonomies.list = "lists"
outputs.home = ["html", "json"]
`,
  "layouts/_default/single.html": `<h1>{{ .Title }}</h1>
{{ range $key, $value := .Params }}<p>{{ $key }}: {{ $value }}</p>{{ end }}{{ .Content }}`,
  "layouts/_default/list.html": `{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}`,
  "layouts/index.json": `[{{ range site.RegularPages }}{{ jsonify (slice .Title .Plain) }},{{ end }}null]`,
};

const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** Bash's clock has the finer grain, and GNU time knows the peak memory. */
function measure(...command) {
  const script = 'TIMEFORMAT="%R %U %S"; time env time -f %M "$@" > /dev/null';
  const done = spawnSync("bash", ["-c", script, "bash", ...command], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  assert.equal(done.status, 0, `${done.stderr}\n(The benchmark needs GNU time.)`);
  const [kilobytes, wall, user, system] = done.stderr.trim().split(/\s+/).slice(-4).map(Number);
  return { cpu: user + system, wall, megabytes: kilobytes / 1024 };
}

function siteOf(copies) {
  const [file] = process.argv.slice(2);
  const spells = file ? spellsOf(file, copies) : generatedSpells(GENERATED * copies);
  const site = new Site(HUGO_SITE);
  for (const [name, text] of Object.entries(spells)) {
    site.write(`content/spells/${name}`, text);
  }
  return site;
}

function stepsFor(site) {
  const clear = (...names) => {
    names.forEach((name) => fs.rmSync(site.path(name), { recursive: true, force: true }));
  };
  const build = (...flags) => measure(binary, "build", "-C", site.root, ...flags);
  const [first] = fs.readdirSync(site.path("content/spells"));

  return {
    "Hugo: pages and index": () => {
      clear("public");
      return measure("hugo", "--quiet", "-s", site.root);
    },
    "Pages and index, cold": () => {
      clear("out", ".cache");
      return build("--only", "html,index");
    },
    "With all PDFs, cold": () => {
      clear("out", ".cache");
      return build();
    },
    "Nothing changed": () => build(),
    "One spell edited": () => {
      fs.appendFileSync(site.path(`content/spells/${first}`), "\nMore.\n");
      return build();
    },
    "A deck of all": () =>
      measure(binary, "cards", "-C", site.root, "#sl_all#", "-o", site.path("all.pdf")),
    "A query": () => measure(binary, "query", "-C", site.root, "is hp damage spell & is wizard"),
  };
}

function printRow(name, runs, hugo) {
  const [cpu, wall, megabytes] = ["cpu", "wall", "megabytes"].map((key) =>
    median(runs.map((each) => each[key])),
  );
  const ratio = hugo ? (hugo / cpu).toFixed(1) : "";
  console.log(
    `| ${name} | ${cpu.toFixed(3)} | ${wall.toFixed(3)} | ${megabytes.toFixed(0)} | ${ratio} |`,
  );
}

const site = siteOf(1);
const hasHugo = !spawnSync("hugo", ["version"]).error;
const steps = Object.entries(stepsFor(site)).slice(hasHugo ? 0 : 1);
const rounds = Array.from({ length: ROUNDS }, () => steps.map(([, step]) => step()));
const hugo = hasHugo && median(rounds.map((round) => round[0].cpu));

console.log(
  `${fs.readdirSync(site.path("content/spells")).length} spells, median of ${ROUNDS} rounds\n`,
);
console.log("| Run | CPU s | Wall s | Peak MB | Hugo's CPU ÷ this |\n|---|---|---|---|---|");
steps.forEach(([name], i) =>
  printRow(
    name,
    rounds.map((round) => round[i]),
    i < steps.length - 2 && hugo,
  ),
);
printRow("Ten times the spells, with PDFs, cold (once)", [
  stepsFor(siteOf(10))["With all PDFs, cold"](),
]);

const pdfs = fs.readdirSync(site.path("out/spells")).filter((name) => name.endsWith(".pdf"));
const size = median(pdfs.map((name) => fs.statSync(site.path(`out/spells/${name}`)).size));
console.log(`\nMedian PDF: ${(size / 1000).toFixed(1)} KB`);
