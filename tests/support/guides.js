// Follows a guide in docs/guides/ as its reader would, in a throw-away home folder.
//
// A `sh` block is run, and a `text` block is what the commands before it print. Any other block is
// a file, which the paragraph before it names: "Save this as `FILE`" or "Add this to the end of
// `FILE`". The sentence "In `FILE`, change `A` to `B`" is an edit.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { binary, newFolder, repository } from "./site.js";

export const guides = path.join(repository, "docs/guides");

export class Reader {
  home = newFolder();
  folder = this.home;

  /** What the last commands printed, until the guide has shown it. */
  #printed = "";

  /** The reader's Downloads folder has the guides' examples. */
  constructor() {
    fs.cpSync(path.join(guides, "examples"), path.join(this.home, "Downloads"), { recursive: true });
    fs.mkdirSync(path.join(this.home, "bin"));
    fs.symlinkSync(path.resolve(binary), path.join(this.home, "bin/spellpress"));
  }

  path(name) {
    return path.join(this.folder, name);
  }

  /** Runs commands, which must succeed, and returns all that they print. A `cd` lasts. */
  type(commands) {
    const env = {
      ...process.env,
      HOME: this.home,
      XDG_CONFIG_HOME: path.join(this.home, ".config"),
      PATH: `${this.home}/bin:${process.env.PATH}`,
    };
    const script = `exec 2>&1\n${commands}\npwd >&3`;
    const done = spawnSync("bash", ["-ec", script], {
      cwd: this.folder,
      env,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    });
    assert.equal(done.status, 0, `${commands}\n${done.stdout}`);
    this.folder = done.output[3].trim();
    return done.stdout;
  }

  /** Follows the whole guide. Every file that an "Open" table names must be there by then. */
  follow(name) {
    const pieces = fs.readFileSync(path.join(guides, name), "utf8").split(/^```(\w*)\n/m);
    for (let at = 0; at < pieces.length; at += 4) {
      const [prose, language, block] = pieces.slice(at, at + 3);
      if (language !== "text") {
        assert.doesNotMatch(this.#printed, /warning:|error:/, "the guide does not show this");
      }
      this.#read(prose);
      if (block) {
        this.#use(language, block, prose.trim().split("\n\n").at(-1).replaceAll("\n", " "));
      }
    }
    return this;
  }

  #read(prose) {
    for (const [, file] of prose.matchAll(/^\| `((?:out|gm-edition)\/.*?)` \|/gm)) {
      assert.ok(fs.existsSync(this.path(file)), `${file} was not made`);
    }

    const edits = prose.matchAll(/[Ii]n\s`([^`]+)`,\schange\s`([^`]+)`\sto\s`([^`]+)`/g);
    for (const [, file, from, to] of edits) {
      const text = fs.readFileSync(this.path(file), "utf8");
      assert.ok(text.includes(from), `${file} lacks ${from}`);
      fs.writeFileSync(this.path(file), text.replace(from, to));
    }
  }

  #use(language, block, paragraph) {
    if (language === "sh") {
      this.#printed = this.type(block);
    } else if (language === "text") {
      assert.equal(this.#printed, block);
      this.#printed = "";
    } else {
      const named = paragraph.match(/(Save this as|Add this to the end of) `(.*?)`/);
      assert.ok(named, `no file is named for:\n${block}`);
      const file = this.path(named[2]);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, block, { flag: named[1].startsWith("Add") ? "a" : "w" });
    }
  }
}
