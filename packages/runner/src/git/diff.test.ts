import { expect, test } from "vitest";
import { createRepositories } from "../../test/repositories.ts";

const headings = (patch) => patch.match(/(?<=^diff --git a\/)\S+/gm);

test("a patch is cut between files, and names what is left out or generated", async () => {
  const { run } = createRepositories({ first: "echo text >link; seq 50 >old.md" });
  const { diff } = await run(String.raw`
    rm link; ln -s index.ts link; mv old.md größe.md; seq 200000 >huge.txt; echo {} >yarn.lock
    echo 'api.ts linguist-generated' >.gitattributes; echo a >api.ts; printf 'end  \n' >z.md`);

  expect(diff).toMatchObject({
    complete: false,
    omitted: ["huge.txt"],
    generated: ["api.ts", "yarn.lock"],
    patch: expect.stringMatching(/rename to größe.md\n[^]*\+end {2}\n$/),
  });
  expect(headings(diff.patch).join(" ")).toBe(
    ".gitattributes api.ts old.md link link yarn.lock z.md",
  );
});

test("the changes since a review leave out the base's, and show how a conflict was resolved", async () => {
  const { open, run, sh, moveBase } = createRepositories();
  const { pushed } = await run("echo ours >>index.ts; echo a >reviewed.md");
  moveBase("echo theirs >>index.ts; echo b >base.md");
  const workspace = await open();
  sh(workspace.directory, "echo both >index.ts; echo c >asked.md");
  await workspace.commit("Work");
  await workspace.push();

  const { patch, sinceReview } = await workspace.diff(pushed.head);

  expect(headings(patch)).toEqual(["asked.md", "index.ts", "reviewed.md"]);
  expect(headings(sinceReview.patch)).toEqual(["asked.md", "index.ts"]);
  expect(sinceReview.patch).toMatch(/-ours[^]*-theirs[^]*\+both/);
});
