import { expect, test } from "vitest";
import { joinDrafts } from "./join-drafts.ts";

const line = { path: "cart.ts", line: 7, side: "NEW", quote: "sum += 1;" };
const draft = (text) => ({ text, comments: [{ ...line, text }] });

test("both texts are kept, also on one line of the diff", () => {
  expect(joinDrafts(draft("Count"), draft("In cents"))).toEqual(draft("Count\n\nIn cents"));
});

test("a draft that is moved twice is not doubled", () => {
  const moved = { ...draft("Count"), images: [{ id: "cart", name: "cart.png" }] };
  expect(joinDrafts(moved, structuredClone(moved))).toEqual(moved);
});
