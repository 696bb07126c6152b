// Makes throw-away sites and runs the program on them.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.SPELLPRESS ?? path.join(repository, "build/spellpress");

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "spellpress-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export function newFolder() {
  return fs.mkdtempSync(path.join(scratch, "site-"));
}

/** Runs the program, whatever comes of it. Returns {status, stdout, stderr}. */
export function attempt(args, options = {}) {
  const done = spawnSync(binary, args.map(String), {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    ...options,
  });
  assert.equal(done.signal, null, `killed by ${done.signal}: ${done.stderr}`);
  assert.doesNotMatch(String(done.stderr), /Sanitizer|runtime error:/);
  return done;
}

/** Runs the program, which must succeed, and returns what it printed. */
export function run(args, options) {
  const done = attempt(args, options);
  assert.equal(done.status, 0, done.stderr);
  return done.stdout;
}

/** Every file under a folder, as {relative path: bytes}. */
export function tree(folder, prefix = "") {
  const files = {};
  for (const entry of fs.readdirSync(path.join(folder, prefix), { withFileTypes: true })) {
    const name = path.join(prefix, entry.name);
    if (entry.isDirectory()) {
      Object.assign(files, tree(folder, name));
    } else {
      files[name] = fs.readFileSync(path.join(folder, name));
    }
  }
  return files;
}

export class Site {
  /** Extra environment variables for its commands. */
  env = {};

  /** `files` maps paths from the site's root to their contents. site.conf is empty by default. */
  constructor(files = {}) {
    this.root = newFolder();
    for (const [name, contents] of Object.entries({ "site.conf": "", ...files })) {
      this.write(name, contents);
    }
  }

  /** A copy of the repository's own campaign. */
  static sample() {
    const site = new Site();
    for (const name of ["site.conf", "content"]) {
      fs.cpSync(path.join(repository, name), site.path(name), { recursive: true });
    }
    return site;
  }

  path(name) {
    return path.join(this.root, name);
  }

  write(name, contents) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), contents);
  }

  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }

  has(name) {
    return fs.existsSync(this.path(name));
  }

  remove(name) {
    fs.rmSync(this.path(name), { recursive: true });
  }

  attempt(command, ...args) {
    return attempt([command, "-C", this.root, ...args], { env: { ...process.env, ...this.env } });
  }

  run(command, ...args) {
    return run([command, "-C", this.root, ...args], { env: { ...process.env, ...this.env } });
  }
}

/** Runs `parse spell` on one file, which is written as JSON unless it is text or bytes. */
export function parseSpells(name, contents) {
  const isRaw = typeof contents === "string" || Buffer.isBuffer(contents);
  const site = new Site({ [name]: isRaw ? contents : JSON.stringify(contents) });
  const done = attempt(["parse", "spell", site.path(name)]);
  return { ...done, spells: done.status === 0 ? JSON.parse(done.stdout) : [] };
}

/** A spell's Markdown file. */
export function spell(name, fields = {}, body = "A test spell.") {
  const all = { name, school: "evocation", level: "wizard 3", range: "touch", ...fields };
  const lines = Object.entries(all).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  return `---\n${lines.join("")}---\n${body}\n`;
}

export function pdfText(file) {
  return execFileSync("pdftotext", ["-raw", file, "-"], { encoding: "utf8" });
}

/** Returns a function that gives seeded whole numbers below its argument. */
export function seeded(seed) {
  let state = seed >>> 0;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
