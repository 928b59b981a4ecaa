import { expect, test } from "vitest";
import { keepUnchanged } from "./keep-unchanged.ts";

const row = (id, title = "Import") => ({ id, ticket: { title }, tags: ["a"], answer: null });

test("a row that only moved stays the same object, and one that changed does not", () => {
  const before = { nodes: [row("1"), row("2"), row("3")] };
  const now = { nodes: [row("2"), row("3", "Export"), row("4")] };
  const kept = keepUnchanged(before, now);
  expect(kept).toEqual(now);
  expect(kept.nodes[0]).toBe(before.nodes[1]);
  expect(kept.nodes[1].tags).toBe(before.nodes[2].tags);
  expect(keepUnchanged(now, structuredClone(now))).toBe(now);
});

test.each([
  [[1, 2], [1]],
  [
    [row("1"), row("2")],
    [row("2"), row("1")],
  ],
  [{ a: 1, b: 2 }, { a: 1 }],
  [{ a: null }, { a: {} }],
  [{}, []],
])("no change is lost between %j and %j", (one, other) => {
  expect(keepUnchanged(one, other)).toEqual(other);
  expect(keepUnchanged(other, one)).toEqual(one);
});
