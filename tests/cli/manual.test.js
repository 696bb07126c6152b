// Holds the manual together: its links lead somewhere, and it leaves out no page, option or key.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Site, repository, run, tree } from "../support/site.js";

const pages = new Map([["README.md", fs.readFileSync(path.join(repository, "README.md"), "utf8")]]);
const files = tree(repository, "docs");
for (const [name, bytes] of Object.entries(files)) {
  if (name.endsWith(".md")) {
    pages.set(name, String(bytes));
  }
}

const withoutBlocks = (text) => text.replace(/^ *```.*?^ *```/gms, "");

/** Each link and picture that stays in the project, as {file, anchor}. */
function linksOf(page) {
  const prose = withoutBlocks(pages.get(page)).replace(/`[^`]*`/g, "");
  return [...prose.matchAll(/(?:\]\(|src=")([^)"]+)/g)]
    .filter(([, address]) => !/^https?:/.test(address))
    .map(([, address]) => {
      const [file, anchor] = address.split("#");
      return { file: file ? path.join(path.dirname(page), file) : page, anchor };
    });
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  return [...withoutBlocks(pages.get(page)).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every link leads to a file, and to a heading in it", () => {
  const dead = [];
  for (const page of pages.keys()) {
    for (const { file, anchor } of linksOf(page)) {
      const exists = fs.existsSync(path.join(repository, file));
      if (!exists || (anchor && !anchorsOf(file).includes(anchor))) {
        dead.push(`${page}: ${file}#${anchor ?? ""}`);
      }
    }
  }
  assert.deepEqual(dead, []);
});

test("the README lists every page, and some page uses every other file", () => {
  const listed = linksOf("README.md").map((link) => link.file);
  const used = [...pages.keys()].flatMap(linksOf).map((link) => link.file);
  const isLost = (name) => !(pages.has(name) ? listed : used).includes(name);
  assert.deepEqual(Object.keys(files).filter(isLost), []);
});

test("the manual mentions every option of every command", () => {
  const manual = [...pages.values()].join("\n");
  const missing = [];
  for (const [, command] of run(["--help"]).matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)) {
    for (const [, option] of run([command, "--help"]).matchAll(/^ {2}(-[-A-Za-z]+)/gm)) {
      if (!new RegExp(`[ \`[]${option}(?![-a-z])`).test(manual)) {
        missing.push(`${command} ${option}`);
      }
    }
  }
  assert.deepEqual(missing, []);
});

test("the manual mentions every key of site.conf", () => {
  const manual = [...pages.values()].join("\n");
  for (const section of ["site", "query a", "files spells"]) {
    const { stderr } = new Site({ "site.conf": `[${section}]\nzzzzzz = 1\n` }).attempt("check");
    const keys = stderr.match(/the keys here are (.*)/)[1].split(", ");
    const missing = keys.filter((key) => !new RegExp(`\`${key}[\` ]|^${key} =`, "m").test(manual));
    assert.deepEqual(missing, [], section);
  }
});

test("only the developers' pages send the reader to the source", () => {
  const forDevelopers = ["docs/architecture.md", "docs/developing.md", "docs/performance.md"];
  const guilty = [...pages].filter(
    ([name, text]) => !forDevelopers.includes(name) && /`(src|tests)\/|\w\.[ch]`/.test(text),
  );
  assert.deepEqual(
    guilty.map(([name]) => name),
    [],
  );
});
