// What a site needs in order to be built and published by a workflow.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { Site, attempt, newFolder, repository, run, spell } from "../support/site.js";

test("the origin that a program remembers can be cloned by anyone, and has no credentials", () => {
  const cwd = newFolder();
  const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();
  const printed = () =>
    execFileSync("sh", [path.join(repository, "src/origin.sh")], { cwd, encoding: "utf8" }).trim();
  assert.equal(printed(), "");

  git("init", "--quiet", "--initial-branch=main");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  git(...author, "commit", "--quiet", "--allow-empty", "--no-gpg-sign", "-m", "Start");
  assert.equal(printed(), "");

  const plain = `https://example.org/team/tool.git ${git("rev-parse", "HEAD")}`;
  const cases = {
    "https://example.org/team/tool.git": plain,
    "https://user:p@ss@example.org/team/tool.git": plain,
    "https://example.org/team/tool.git?token=abc": plain,
    "git@example.org:team/tool.git": plain,
    "ssh://git@example.org:2222/team/tool.git": plain,
    "/home/user/tool": "",
    "../tool": "",
    "file:///srv/tool.git": "",
    "http://localhost:3000/tool.git": "",
    'https://example.org/a"b': "",
  };
  for (const [origin, expected] of Object.entries(cases)) {
    git("config", "remote.origin.url", origin);
    assert.equal(printed(), expected, origin);
  }
});

test("init pins the workflow, or else says what to fill in", () => {
  const site = new Site();
  site.remove("site.conf");
  const { stderr } = attempt(["init", site.root]);
  const workflow = site.read(".github/workflows/publish.yml");

  const isPinned = /SOURCE: "http[^"]+"\n {2}SPELLPRESS_COMMIT: "[0-9a-f]{40,}"/.test(workflow);
  assert.equal(/fill in SPELLPRESS_SOURCE and SPELLPRESS_COMMIT/.test(stderr), !isPinned);
});

test("annotations name real files, from the repository's root", () => {
  const outer = new Site({
    ".git/HEAD": "",
    "game/site.conf": "",
    "game/content/spells/a.md": spell("Ash", {}, "See [[Nowhere]]."),
  });
  const printed = run(["check", "-C", outer.path("game"), "--format", "github"]);
  assert.match(printed, /^::warning file=game\/content\/spells\/a.md,line=7/);

  // The fault is reported where a built-in template asks for the partial.
  outer.write("game/templates/partials/footer.html", "{{> layout}}");
  const { stdout } = attempt(["check", "-C", outer.path("game"), "--format", "github"]);
  assert.match(stdout, /^::error/m);
  for (const [, file] of stdout.matchAll(/^::\w+ file=([^,:]+)/gm)) {
    assert.ok(outer.has(file), file);
  }
});

test("an excerpt of a file is never a workflow command", () => {
  const lines = ["::error title=one [[Zed]]", "\u00a0 ::stop-commands::x [[B]]", "So ##[error]two [[C]]"];
  const site = new Site({ "content/spells/a.md": spell("Ash", {}, lines.join("\n\n")) });
  const { stderr } = site.attempt("build");
  assert.match(stderr, /one.*stop-commands.*two/s);
  assert.doesNotMatch(stderr, /^\s*::|##\[/m);
});

test("base_url is encoded and escaped in the sitemap", () => {
  const site = new Site({ "site.conf": "[site]\nbase_url = https://example.org/R&D é/\n" });
  site.run("build", "--only", "html");
  assert.match(site.read("out/sitemap.xml"), /<loc>https:\/\/example.org\/R&amp;D%20%C3%A9\/index/);
});
