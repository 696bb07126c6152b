// The command line itself: usage, help, init and completion.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { Site, attempt, binary, newFolder, repository, run } from "../support/site.js";

const commands = [...run(["--help"]).matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)].map(
  (match) => match[1],
);

test("bad usage exits with 2 and says what is wrong", () => {
  const cases = [
    [[], /no command/],
    [["biuld"], /did you mean 'build'/],
    [["build", "--secret"], /did you mean '--secrets'/],
    [["build", "--strict=no"], /takes no value/],
    [["build", "--out"], /needs a value/],
    [["build", "-j0"], /from 1 to/],
    [["build", "--only", "html,epub"], /--only takes/],
    [["check", "--format=xml"], /one of: text, json, github/],
    [["query"], /QUERY is missing/],
    [["query", "is", "wizard"], /put quotes/],
  ];
  for (const [args, message] of cases) {
    const done = attempt(args);
    assert.deepEqual([done.status, done.stdout], [2, ""], args.join(" "));
    assert.match(done.stderr, message);
  }
});

test("a folder without site.conf is an error, and gains no files", () => {
  const site = new Site();
  site.remove("site.conf");
  const done = site.attempt("build");
  assert.equal(done.status, 1);
  assert.match(done.stderr, /there is no .*site.conf[^]*spellpress init/);
  assert.ok(!site.has(".cache"));
});

test("every command has help with examples, and a place in the man page", () => {
  assert.equal(commands.length, 11);
  const man = run(["--man"]);
  for (const command of commands) {
    assert.match(run([command, "--help"]), new RegExp(`Examples:\\n.*spellpress ${command}`));
    assert.match(man, new RegExp(`^\\.SS .*spellpress ${command}`, "m"));
  }
  assert.match(run(["--version"]), /^spellpress \d+\.\d+\.\d+\n$/);
});

test("init writes a site that builds without a warning, and overwrites nothing", () => {
  const site = new Site({ ".gitignore": "mine\n" });
  site.remove("site.conf");
  assert.match(attempt(["init", site.root]).stderr, /\.gitignore: warning/);
  site.run("build", "--strict");

  assert.equal(site.read(".gitignore"), "mine\n");
  assert.ok(site.has(".github/workflows/publish.yml") && site.has("out/cards/spellbook.pdf"));
  assert.equal(attempt(["init", site.root]).status, 1);
  run(["init", path.join(newFolder(), "new/folder")]);
});

test("an empty site and the sample campaign build without a warning", () => {
  assert.match(new Site().run("build", "--strict"), /^\d+ written, 0 unchanged/);
  assert.match(Site.sample().run("check", "--strict", "--secrets"), /0 errors, 0 warnings/);
});

test("bash completes commands, options and values", () => {
  const complete = (...words) => {
    const script = `source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
      _spellpress "$1" "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"; echo "\${COMPREPLY[*]}"`;
    const file = path.join(repository, "src/cli/completion.bash");
    return execFileSync("bash", ["-c", script, file, binary, ...words], {
      encoding: "utf8",
    }).trim();
  };
  assert.equal(complete("c"), "check cards");
  assert.equal(complete("build", "--s"), "--secrets --strict");
  assert.equal(complete("cards", "--paper", "l"), "letter legal");
  assert.equal(complete("init", "--game", "d"), "dnd5e dnd5e-2024");
  assert.equal(complete("cards", "--format", "j"), "");
});
