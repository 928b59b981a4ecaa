import { expect, test } from "vitest";
import { stepChange, stepLine } from "./cursor.ts";
import { type DiffFile, readPatch } from "./read-patch.ts";

const read = (...lines: string[]): Promise<DiffFile[]> =>
  readPatch({ patch: `${lines.join("\n")}\n`, generated: [], omitted: [] });

const header = (path: string): string[] => [
  `diff --git a/${path} b/${path}`,
  `--- a/${path}`,
  `+++ b/${path}`,
];

test("lines are numbered on both sides, and codes that could hide text are marked", async () => {
  const [file] = await read(
    ...header("a.sql"),
    "@@ -9,2 +11,2 @@",
    " same\r",
    "--- a comment",
    "+if (\u202Eadmin)",
    String.raw`\ No newline at end of file`,
  );
  expect(file?.lines).toMatchObject([
    { kind: "same", oldNumber: 9, newNumber: 11, text: "same", followsGap: true },
    { kind: "removed", oldNumber: 10, newNumber: null, text: "-- a comment" },
    { kind: "added", oldNumber: null, newNumber: 12, text: "if (\uFFFDadmin)", lacksBreak: true },
  ]);
});

test("quoted paths, deletions and modes are read, and a file that was cut short spoils no other", async () => {
  const files = await read(
    String.raw`diff --git "a/caf\303\251.sh" "b/caf\303\251.sh"`,
    "old mode 100644",
    "new mode 100755",
    "diff --git a/gone b/gone",
    "deleted file mode 100644",
    "--- a/gone",
    "+++ /dev/null",
    "@@ -1 +0,0 @@",
    "-diff --git a/x b/x",
    ...header("cut.ts"),
    "@@ -1,5 +1,5 @@",
    "-one",
  );
  expect(files).toMatchObject([
    { path: "café.sh", mode: "100644 → 100755" },
    { path: "gone", change: "deleted", removed: 1 },
    { path: "cut.ts", hidden: "unreadable" },
  ]);
});

test("the cursor crosses files, stops at one with no lines, and stays at either end", async () => {
  const hunk = ["@@ -1,3 +1,3 @@", " a", "-b", "+c", " d"];
  const files = await read(...header("a"), ...hunk, "diff --git a/b b/b", ...header("c"), ...hunk);
  const first = stepChange(files, null, 1);
  const second = stepChange(files, first, 1);
  const last = stepChange(files, second, 1);
  expect([first, second, last]).toEqual([
    { file: 0, line: 1 },
    { file: 1, line: null },
    { file: 2, line: 1 },
  ]);
  expect(stepChange(files, last, 1)).toBe(last);
  expect(stepChange(files, first, -1)).toBe(first);
  expect(stepLine(files, second, -1)).toEqual({ file: 0, line: 3 });
});
