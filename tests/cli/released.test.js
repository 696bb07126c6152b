// What worked in a release keeps working, and what was stored with it still opens.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { expected, folder, releasedSite } from "../support/release.js";
import { pdfText } from "../support/site.js";

const site = releasedSite();
site.run("build");

/** `now`, without the members that have been added since `then`. */
function withoutAdditions(now, then) {
  if (Array.isArray(now)) {
    return now.map((item, index) => withoutAdditions(item, then?.[index]));
  }
  if (now && then && typeof now === "object") {
    const keys = Object.keys(then);
    return Object.fromEntries(keys.map((key) => [key, withoutAdditions(now[key], then[key])]));
  }
  return now;
}

const assertKept = (json, then) => assert.deepEqual(withoutAdditions(JSON.parse(json), then), then);

test("every address is still there", () => {
  const gone = expected.addresses.filter((address) => !site.has(`out/${address}`));
  assert.deepEqual(gone, []);
});

test("queries and tags give what they gave", () => {
  for (const { args, output } of expected.commands) {
    assert.equal(site.run(...args), output, args.join(" "));
  }
});

test("JSON keeps its fields", () => {
  const query = expected.records.map(({ name, kind }) => `(name is "${name}" & kind is ${kind})`);
  assertKept(site.run("query", query.join(" | "), "--json"), expected.records);
  assertKept(site.read("out/search-index.json"), expected.index);
});

test("a volume rolls the same spells", () => {
  const rolled = site.run("generate", site.path("content/volumes/pilot.xml"), "--json");
  assertKept(rolled, expected.volume);
});

test("the site's own templates and theme are used, with the variables that they had", () => {
  const page = site.read("out/spells/brine-lash-greater.html");
  const parts = (line) => line.split(" | ");
  const [now, then] = [parts(/<p id="own">.*/.exec(page)[0]), parts(expected.ownTemplate)];

  // A record may be in more browsing lists than it was.
  const [listsNow, listsThen] = [now, then].map((all) => all.splice(2, 1)[0].split(","));
  assert.deepEqual(now, then);
  assert.ok(listsThen.every((list) => listsNow.includes(list)), listsNow.join());

  assert.match(site.read("out/browse/index.html"), /class=By class;school=By school;/);
  assert.match(site.read("out/assets/site.css"), /--category: #123456;.*--accent: #0b5d4b/s);
});

test("a deck's list of cards can be read for --changed-since", () => {
  const [earlier, deck] = [path.join(folder, "deck.pdf"), site.path("new.pdf")];
  site.run("cards", 'name is "ashfall" | name is "undertow"', "--changed-since", earlier, "-o", deck);
  assert.match(pdfText(deck), /Undertow/i);
});
