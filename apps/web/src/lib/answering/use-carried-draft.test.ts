import { expect, test } from "vitest";
import { drafts, editDraft } from "./drafts.ts";
import { carryDraft } from "./use-carried-draft.ts";

const line = { path: "cart.ts", line: 7, side: "NEW", quote: "sum += 1;" };

test.each([
  ["Times the count", "In cents", "Times the count\n\nIn cents"],
  ["Times the count", "Times the count", "Times the count"],
])("a draft of %j, carried onto one of %j, reads %j", (earlier, later, expected) => {
  const [from, to] = ["from", "to"].map((id) => ({ id, prompt: "Approve?" }));
  editDraft(from, { text: earlier, comments: [{ ...line, text: earlier }] });
  editDraft(to, { text: later, comments: [{ ...line, text: later }] });

  carryDraft(from, to);

  expect(drafts.get(to.id)).toMatchObject({ text: expected, comments: [{ text: expected }] });
  expect(drafts.get(from.id)).toBeUndefined();
});
