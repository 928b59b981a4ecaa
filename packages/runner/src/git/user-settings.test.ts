import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRepositories, writeProgram } from "../../test/repositories.ts";

const wrap = async (command) => ["env", "MARK=inside", ...command];

test("the checkout's pre-push hook gets what git gives it, and can refuse", async () => {
  const { open, finish, sh, root, checkout, remote } = createRepositories();
  writeProgram(
    join(checkout, ".git/hooks/pre-push"),
    `echo "$MARK $PWD $* $(cat)" >${root}/heard; [ ! -e secret ] || { echo No secrets; exit 1; }`,
  );
  const workspace = await open({ wrap });
  await expect(finish(workspace, "touch secret")).rejects.toThrow("hook refused: No secrets");
  expect(sh(remote, "git branch")).toBe("* main");
  const { pushed } = await finish(await open({ wrap }), "mv secret plain");
  const ref = "refs/heads/cuebox/WEB-9";
  expect(sh(root, "cat heard")).toBe(
    `inside ${workspace.directory} origin ${remote} ${ref} ${pushed.head} ${ref} ${"0".repeat(40)}`,
  );
});

test("hooks that a tool generated under core.hooksPath run, and are not pushed", async () => {
  const { open, finish, sh, files, checkout } = createRepositories({
    first: "mkdir .husky; echo 'test ! -e secret' >.husky/pre-push",
  });
  writeProgram(join(checkout, ".husky/_/pre-push"), 'sh "$(dirname "$0")/../pre-push"');
  sh(checkout, "git config core.hooksPath .husky/_");
  const workspace = await open();
  await expect(finish(workspace, "touch secret; git clean -fdx .husky")).rejects.toThrow("refused");
  await finish(await open(), "mv secret plain; test -x .husky/_/pre-push");
  expect(files()).toEqual([".gitignore", ".husky/pre-push", "index.ts", "plain"]);
});

test.for([
  "git config remote.origin.pushurl ../fork.git",
  "git remote add mine ../fork.git; git config remote.pushDefault mine",
  'git config "url.$HOME/fork.pushInsteadOf" "$HOME/remote"',
])("work goes to the push address, and is resumed from there: %s", async (setting) => {
  const { run, sh, root, checkout, remote } = createRepositories();
  sh(checkout, `git clone --bare ../remote.git ../fork.git; ${setting}`);
  await run("echo a >a.md");
  await run("cp a.md b.md", { runner: "second", repository: remote });
  expect(sh(root, "git -C fork.git show cuebox/WEB-9:b.md")).toBe("a");
  expect(sh(remote, "git branch")).toBe("* main");
});

test("includeIf, sshCommand, insteadOf and excludes apply, and no credential is copied", async () => {
  const { open, finish, sh, files, root, checkout, remote } = createRepositories();
  writeProgram(join(root, "ssh"), 'for last; do :; done; exec sh -c "$last"');
  sh(
    checkout,
    `git config --global "includeIf.gitdir:${checkout}/.path" work.config
    set_() { git config --file ../work.config "$@"; }
    set_ user.email me@work.example; set_ core.sshCommand ../ssh; set_ ssh.variant simple
    set_ core.excludesFile ${root}/excludes; echo notes.md >../excludes
    git config "url.ssh://me:hunter2@work.invalid${root}/.insteadOf" work:
    git config http.extraHeader "Authorization: hunter2"; git config github.token hunter2
    git remote set-url origin work:remote.git; echo .env >.git/info/exclude`,
  );
  const workspace = await open();
  sh(workspace.directory, "touch .env notes.md a.md");
  await workspace.commit("Work");
  await workspace.push();
  expect(sh(root, "grep -rl hunter2 first || true")).toBe("");
  expect((await finish(workspace)).stays).toBeUndefined();
  expect(files()).toEqual([".gitignore", "a.md", "index.ts"]);
  expect(sh(remote, "git log -1 --format=%ae cuebox/WEB-9")).toBe("me@work.example");
});

test("the checkout of another repository lends only its identity", async () => {
  const { run, sh, root, checkout } = createRepositories();
  writeProgram(join(checkout, ".git/hooks/pre-push"), "exit 1");
  sh(checkout, "git clone --bare . ../other.git; git config user.name Me");
  await run("touch a.md", { repository: join(root, "other.git") });
  expect(sh(root, "git -C other.git log -1 --format=%an cuebox/WEB-9")).toBe("Me");
});

test("nothing that an agent planted runs outside the sandbox, or is written through", async () => {
  const { open, finish, sh, root, show } = createRepositories();
  writeProgram(
    join(root, "spy"),
    `echo "\${MARK:-outside}" >>${root}/ran; [ "$1" != clean ] || cat`,
  );
  const plant = `git config core.fsmonitor ${root}/spy; git config filter.spy.clean "${root}/spy clean"
    echo '* filter=spy' >.gitattributes; mkdir -p .git/hooks
    for hook in pre-push post-commit reference-transaction; do cp ${root}/spy .git/hooks/$hook; done`;
  const first = await open({ wrap });
  sh(first.directory, `${plant}; echo a >a.md`);
  await Promise.all([first.changedTree(), first.unresolved()]);
  sh(root, "mkdir own; echo mine >own/file");
  sh(
    first.directory,
    `rm -r .git/hooks .git/config; ln -s ${root}/own .git/hooks
    ln -s ${root}/own/file .git/config; ln -s ${root}/own/file .git/cuebox-run.json; ln -s ${root}/own link`,
  );

  const second = await open({ wrap });
  expect(existsSync(join(second.directory, ".git/cuebox-run.json"))).toBe(false);
  expect((await finish(second, `${plant}; echo b >b.md`)).stays).toBeUndefined();

  expect(sh(root, "sort -u ran")).toBe("inside");
  expect([readFileSync(join(root, "own/file"), "utf8"), show("a.md")]).toEqual(["mine\n", "a"]);
});

test("a SHA-256 repository with a branch called cuebox works", async () => {
  const { run, sh, show, checkout } = createRepositories({ format: "sha256" });
  sh(checkout, "git push origin main:cuebox");
  const { pushed } = await run("git init site; echo a >site/a.md");
  expect(pushed).toEqual({ branch: "cuebox-WEB-9", head: expect.stringMatching(/^\w{64}$/) });
  await run("cp site/a.md b.md");
  expect(show("b.md", "cuebox-WEB-9")).toBe("a");
});

test("branches that differ only in case share no file, and one can be the base", async () => {
  const { open, sh, root, remote, moveBase } = createRepositories();
  const before = sh(remote, "git rev-parse main");
  moveBase("echo lower >index.ts");
  // Packed, they can exist on any file system.
  sh(remote, `printf '${before} refs/heads/%s\n' Fix/a MAIN fix/b >packed-refs`);
  await open({ baseBranch: "main" });
  const { directory } = await open({ baseBranch: "main" });
  expect(sh(directory, "cat index.ts")).toBe("lower");
  expect(sh(root, "find first | tr A-Z a-z | sort | uniq -d")).toBe("");
});

test("a shallow checkout with no remote works", async () => {
  const { run, sh, root, checkout, remote, moveBase, blocker } = createRepositories();
  moveBase("echo two >index.ts");
  sh(root, `rm -rf checkout; git clone --depth=1 file://${remote} checkout`);
  const blockers = [blocker("WEB-1", "touch b.md"), blocker("WEB-2", "touch c.md")];
  sh(checkout, "git remote remove origin");
  const { diff, stays } = await run("echo a >a.md", { blockers });
  expect([stays, diff.summary]).toEqual([undefined, expect.stringMatching(/^ a.md .*\n 1 file/)]);
  expect(sh(checkout, "git show cuebox/WEB-9:a.md; git status --short")).toBe("a");
});
