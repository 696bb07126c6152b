// The preview keeps records from one build to the next. Whatever is edited, and in whatever order,
// its files and its messages must be those of a clean build.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { attempt, binary, newFolder, seeded, Site, spell, tree } from "../support/site.js";

const ROUNDS = 25;
const NAMES = ["Ash", "Birch", "Cedar", "Dogwood", "Elm"];

/** A running `serve`. Its edits are renamed into place, so that each is one change. */
class Preview {
  static async start(site, ...flags) {
    const preview = new Preview();
    preview.site = site;
    preview.log = path.join(newFolder(), "messages");
    preview.process = spawn(binary, ["serve", "-C", site.root, "--port", "0", ...flags], {
      stdio: ["ignore", "pipe", fs.openSync(preview.log, "a")],
    });
    preview.ended = once(preview.process, "exit");
    for await (const line of readline.createInterface({ input: preview.process.stdout })) {
      preview.address = line.match(/^Serving (\S+)/)?.[1];
      if (preview.address) {
        preview.process.stdout.resume();
        return preview;
      }
    }
    throw new Error("the server stopped");
  }

  async #state() {
    return (await fetch(`${this.address}.spellpress/state`)).text();
  }

  /** Saves a file, or removes it if `text` is null. */
  async save(name, text) {
    this.earlier = { state: await this.#state(), log: fs.readFileSync(this.log, "utf8") };
    if (text === null) {
      this.site.remove(name);
    } else {
      this.site.write(".saving", text);
      fs.renameSync(this.site.path(".saving"), this.site.path(name));
    }
  }

  /**
   * Waits for the build that follows a save, and returns its messages. A build that fails just as
   * the one before did leaves the state as it was, so only its messages tell that it is over.
   */
  async messages({ fails = false } = {}) {
    const printed = () => fs.readFileSync(this.log, "utf8").slice(this.earlier.log.length);
    const failedBefore = JSON.parse(this.earlier.state).problems !== "";
    do {
      await sleep(10);
    } while ((await this.#state()) === this.earlier.state && !(fails && failedBefore && printed()));

    if (fails) {
      await sleep(100);
    }
    return printed();
  }

  async stop() {
    this.process.kill("SIGINT");
    const [status] = await this.ended;
    assert.equal(status, 0, fs.readFileSync(this.log, "utf8"));
  }
}

/** For each file that is edited, a function that makes up a new text for it. */
function writers(random) {
  const pick = (choices) => choices[random(choices.length)];
  const name = () => pick(NAMES);
  const body = () =>
    [
      pick([`This spell functions like ${name().toLowerCase()}, except louder.`, "Leaves fall."]),
      pick([`See *${name()}* and [[${name()}|a rumour]].`, `![[${name()}]]`, "![[Grove#Roots]]"]),
      pick(["> [!secret]\n> A dryad listens.", "%%A plot.%%", "It deals 2d6 points of fire damage."]),
      pick(["## Roots\n\nThey run deep.", "![a map](map.svg)", "[[Nowhere]]", "[[Grove]]"]),
    ].join("\n\n");
  const fields = () =>
    pick([
      {},
      { secret: true },
      { casting_time: `${1 + random(3)} rounds`, duration: "1 hour", saving_throw: "Will negates" },
      { level: pick(["druid 2", "paladin 7", "wizzard 1"]), aliases: "Oak" },
      { school: pick(["Necromancy", "hedge"]), durration: "1 day", gm_notes: "A trap." },
    ]);
  const sheet = () =>
    `name,school,level,description\n${NAMES.slice(2)
      .filter(() => random(4))
      .map((own) => `${own},illusion,bard ${random(8)},"<p>As <i>${name()}</i>.</p>"\n`)
      .join("")}Fir,illusion,bard 1,It functions like ash.\n`;

  return {
    "content/spells/ash.md": () => spell("Ash", fields(), body()),
    "content/spells/birch.md": () => spell(pick(["Birch", "Beech"]), fields(), body()),
    "content/spells/sheet.csv": sheet,
    "content/spells/rule.md": () => `---\namends: Fir\nrange: ${1 + random(9)}0 ft.\n---\n`,
    "content/spells/fifth/yew.md": () => spell("Yew", { level: 1 + random(3) }),
    "content/spells/fifth/lists.md": () => `# ${pick(["Bard", "Druid", "Cleric"])} Spells\n\n## 1st Level\n\n- Yew\n`,
    "content/pages/grove.md": () => `---\nsecret: ${!random(4)}\n---\n# Grove\n\n${body()}\n`,
    "content/pages/map.svg": () => `<svg xmlns="http://www.w3.org/2000/svg" id="m${random(9)}"/>`,
    "templates/labels/en.conf": () => `[values school]\nillusion = ${pick(["glamour", "trick"])}\n`,
    "site.conf": () =>
      "[files spells/fifth]\ngame = dnd5e\n" +
      pick([
        "[site]\npublish = is bard | is wizard\n",
        "[site]\nlanguage = de\nclasses = wizzard\n",
        "[files spells/ash.md]\nsecret = yes\n",
        "[terms]\nhedge = abjuration\n[query all]\nwhere = #sl_all#\noutputs = page, cards\n",
      ]),
  };
}

function cleanBuild(site, flags) {
  const root = newFolder();
  for (const part of ["site.conf", "content", "templates"]) {
    fs.cpSync(site.path(part), path.join(root, part), { recursive: true });
  }
  const out = path.join(root, "preview");
  const { status, stderr } = attempt(["build", "-C", root, "--out", out, ...flags]);
  return { messages: stderr, files: status === 0 ? tree(out) : null };
}

async function editAtRandom(seed, flags) {
  const random = seeded(seed);
  const files = Object.entries(writers(random));
  const site = new Site(Object.fromEntries(files.map(([name, write]) => [name, write()])));
  site.write("content/spells/oak.md", spell("Acorn", {}, "It functions like birch. ![[Ash]]"));
  const preview = await Preview.start(site, "--out", site.path("preview"), ...flags);

  let compared = 0;
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const [name, write] = files[random(files.length)];
      const removes = name !== "site.conf" && site.has(name) && random(6) === 0;
      await preview.save(name, removes ? null : write());

      const clean = cleanBuild(site, flags);
      const step = `seed ${seed}, round ${round}, ${name}`;
      assert.equal(await preview.messages({ fails: !clean.files }), clean.messages, step);
      if (clean.files) {
        const shown = tree(site.path("preview"));
        const differing = Object.keys({ ...shown, ...clean.files }).filter(
          (file) => !shown[file] || !clean.files[file]?.equals(shown[file]),
        );
        assert.deepEqual(differing, [], step);
        compared++;
      }
    }
  } finally {
    await preview.stop();
  }
  assert.ok(compared > ROUNDS / 3, `only ${compared} builds succeeded`);
}

test("after any edits, the players' preview equals a clean build", async () => {
  await editAtRandom(1, []);
  await editAtRandom(2, []);
});

test("after any edits, the game master's preview equals a clean build", async () => {
  await editAtRandom(3, ["--secrets"]);
});

test("the preview mends its folder after a file is removed or put into it", async () => {
  const site = new Site({ "content/spells/a.md": spell("Ash"), "content/spells/b.md": spell("Elm") });
  const preview = await Preview.start(site);
  const edit = async (words) => {
    await preview.save("content/spells/a.md", spell("Ash", {}, words));
    return preview.messages();
  };

  try {
    await edit("One.");
    site.remove("out/spells/elm.html");
    await edit("Two.");
    assert.ok(site.has("out/spells/elm.html"));

    site.write("out/spells/stray.html", "Left over.");
    assert.match(await edit("Three."), /did not make .*stray\.html/);
    assert.match(await edit("Four."), /did not make .*stray\.html/);

    site.remove("out/spells/stray.html");
    site.write("out/mine/index.html", "A page of my own.");
    assert.doesNotMatch(await edit("Five."), /players' folder|did not make/);
    site.run("build", "--secrets", "--out", site.path("gm"));
    fs.renameSync(site.path("gm"), site.path("out/mine/gm"));
    assert.match(await edit("Six."), /has a game master's edition/);
  } finally {
    await preview.stop();
  }
});

test("a page stays while its file is empty in the middle of a slow save", async () => {
  const site = new Site({ "content/spells/0.md": spell("Ash", {}, "One.") });
  const preview = await Preview.start(site);
  try {
    await preview.save("content/spells/0.md", "");
    await sleep(200);
    site.write("content/spells/0.md", spell("Ash", {}, "Two."));
    while (!site.read("out/spells/ash.html").includes("Two.")) {
      await sleep(10);
    }
    assert.doesNotMatch(await preview.messages(), /this file is empty/);

    await preview.save("content/spells/0.md", "");
    assert.match(await preview.messages(), /this file is empty/);
    assert.ok(!site.has("out/spells/ash.html"));
  } finally {
    await preview.stop();
  }
});

/** Sanitizers hold on to freed memory on purpose. */
function canMeasureMemory() {
  return fs.existsSync("/proc/self/status") && !/__[at]san_init/.test(fs.readFileSync(binary, "latin1"));
}

test("the preview's memory stays level", { skip: !canMeasureMemory() }, async () => {
  const note = (round) => spell("Ash", {}, `${round} Leaves fall. %%${"x".repeat(900000)}%%`);
  const site = new Site({ "content/spells/0.md": note(0) });
  const preview = await Preview.start(site);
  const megabytes = () =>
    Number(fs.readFileSync(`/proc/${preview.process.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]) / 1024;

  const editMany = async (count) => {
    for (let round = 0; round < count; round++) {
      await preview.save("content/spells/0.md", note(round + count));
      await preview.messages();
      if (round % 5 === 0) {
        await preview.save("site.conf", `[site]\ntitle = Trees ${round + count}\n`);
        await preview.messages();
      }
    }
  };
  try {
    await editMany(5);
    const before = megabytes();
    await editMany(30);
    assert.ok(megabytes() < before + 10, `it grew from ${before} MB to ${megabytes()} MB`);
  } finally {
    await preview.stop();
  }
});
