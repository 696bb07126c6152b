// A downloaded file stays untouched: [files PATH], [terms] and house rules deal with it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, attempt, spell } from "../support/site.js";

const header = "name,school,level\n";
const tooHigh = `${header}Brine,evocation,paladin 6\n`;
const call = (site, ...args) => attempt([args[0], "-C", site.path("."), ...args.slice(1)]);
const spells = (site) => JSON.parse(site.run("query", "kind is spell", "--json"));

test("accepted warnings are hidden and pass --strict, and check --all lists them", () => {
  const site = new Site({
    "site.conf": "[files spells/old]\nwarnings = accept\n",
    "content/spells/old/a.csv": tooHigh,
  });
  for (const args of [["query", "kind is spell"], ["build", "--strict"], ["build", "--strict"]]) {
    const { status, stderr } = call(site, ...args);
    assert.deepEqual([status, stderr], [0, ""]);
  }

  const all = call(site, "check", "--all", "--strict");
  assert.equal(all.status, 0);
  assert.match(all.stderr, /warning: a spell is above level 4/);
  assert.match(all.stdout, /0 warnings, 1 accepted/);
});

test("a warning about a secret cannot be accepted, even when a build repeats it", () => {
  const site = new Site({
    "site.conf": "[files spells]\nwarnings = accept\n",
    "content/spells/a.md": spell("Brine", {}, "It rains. %% The crab did it."),
  });
  for (let round = 0; round < 2; round++) {
    assert.match(call(site, "build", "--only", "html").stderr, /warning:/);
  }
});

test("a house rule that mends a spell takes its warning away, but not another spell's", () => {
  const files = {
    "content/spells/a.csv": tooHigh,
    "content/spells/rule.md": "---\namends: Brine\nlevel: paladin 4\n---\n",
  };
  assert.equal(call(new Site(files), "check", "--strict").status, 0);

  files["content/spells/a.csv"] += "Foam,evocation,paladin 7\n";
  assert.match(call(new Site(files), "check").stderr, /a.csv:3:1: warning: a spell is above/);
});

test("duplicates keeps the first or the last, and the error offers it", () => {
  const twice = { "content/spells/a.csv": `${header}Brine,evocation,bard 1\nBrine,evocation,bard 2` };
  assert.match(call(new Site(twice), "check").stderr, /'duplicates = first' under \[files spells\/a.csv\]/);

  for (const [which, bard] of [["first", 1], ["last", 2]]) {
    const site = new Site({ ...twice, "site.conf": `[files spells]\nduplicates = ${which}\n` });
    assert.deepEqual(spells(site).map(({ levels }) => levels.bard), [bard]);
  }

  const mistyped = new Site({ ...twice, "site.conf": "[files spells]\nduplicates = yes\n" });
  assert.match(call(mistyped, "check").stderr, /'duplicates' must be 'first' or 'last'/);
});

test("duplicates does not publish the twin of a secret record", () => {
  const site = new Site({
    "site.conf": "[files spells]\nduplicates = first\n",
    "content/spells/a.md": spell("Brine"),
    "content/spells/b.md": spell("Brine", { secret: true }),
  });
  assert.equal(call(site, "check").status, 1);
});

test("one file may have its own encoding, and a byte order mark states one", () => {
  const files = {
    "content/spells/a.csv": Buffer.from(`${header}Café,evocation,bard 1`, "latin1"),
    "content/spells/b.csv": `${header}Crème,evocation,bard 1`,
    "content/spells/c.txt": Buffer.from("\ufeffname\tschool\tlevel\r\nÉcume\tevocation\tbard 1", "utf16le"),
  };
  assert.match(call(new Site(files), "check").stderr, /'encoding = windows-1252' under \[files spells\/a.csv\]/);

  const site = new Site({ ...files, "site.conf": "[files spells/a.csv]\nencoding = windows-1252\n" });
  assert.deepEqual(spells(site).map(({ name }) => name), ["Café", "Crème", "Écume"]);
});

test("a text file that is no sheet only draws a warning", () => {
  const { status, stderr } = call(new Site({ "content/spells/README.txt": '"Read me' }), "check");
  assert.equal(status, 0);
  assert.match(stderr, /README.txt.*warning/);
});

test("[terms] gives the game's words for schools, descriptors and classes", () => {
  const site = new Site({
    "site.conf": "[terms]\nÉvocation = evocation\nEns/Mag = sorcerer/wizard\nМаг = magus\nfeu = fire\n",
    "content/spells/a.csv": 'name,school,level,range\nFeu,évocation [Feu],"ens/mag 3, маг 2",feu',
  });
  const [{ name, subtitle, levels, range }] = spells(site);
  assert.deepEqual([name, subtitle, levels, range],
    ["Feu", "Evocation [fire]", { sorcerer: 3, wizard: 3, magus: 2 }, "feu"]);
});

test("a name in amends or include that fits two records draws a warning, and a slug settles it", () => {
  const site = (name) => new Site({
    "site.conf": `[query kit]\ninclude = ${name}\n`,
    "content/spells/a.md": spell("Brine"),
    "content/spells/b.md": spell("Brine", { slug: "old-brine" }),
    "content/spells/rule.md": `---\namends: ${name}\nrange: close\n---\n`,
  });
  assert.equal(call(site("Brine"), "check").stderr.match(/'Brine' fits two records/g).length, 2);
  for (const slug of ["brine", "old-brine"]) {
    assert.equal(call(site(slug), "check").stderr, "");
  }
});

test("a short stat block takes the lines that it lacks from a base spell that is not secret", () => {
  const full = { casting_time: "1 round", duration: "1 hour", save: "Will negates" };
  const lines = (fields, text) => {
    const site = new Site({
      "content/spells/a.md": spell("Brine", { ...full, ...fields }),
      "content/spells/b.md": spell("Brine, Greater", { range: "close" }, text),
    });
    const { range, duration, saving_throw } = spells(site)[1];
    return [range, duration, saving_throw];
  };
  const text = "This spell functions like brine, except that it is";
  assert.deepEqual(lines({}, `${text} wetter.`), ["close", "1 hour", "Will negates"]);
  assert.deepEqual(lines({}, `${text} permanent.`), ["close", undefined, "Will negates"]);
  assert.deepEqual(lines({ secret: true }, `${text} wetter.`), ["close", undefined, undefined]);
});

test("the players' page of a short stat block has no line of an unpublished base spell", () => {
  const page = (conf) => {
    const site = new Site({
      "site.conf": conf,
      "content/spells/a.md": spell("Brine", { casting_time: "1 round", duration: "77 tides" }),
      "content/spells/b.md": spell("Foam", {}, "This spell functions like brine, but wetter."),
    });
    site.run("build", "--only", "html");
    return site.read("out/spells/foam.html");
  };
  assert.match(page(""), /77 tides/);
  assert.doesNotMatch(page('[site]\npublish = name is "Foam"\n'), /77 tides/);
});

test("a note of another game gets the line that reads it", () => {
  const note = "---\ntitle: Brine\n---\n**3rd-level evocation**\n\n**Casting Time**: 1 minute\n\nIt rains.";
  assert.match(call(new Site({ "content/spells/a.md": note }), "check").stderr,
    /'game = dnd5e' under \[files spells\/a.md\]/);
});
