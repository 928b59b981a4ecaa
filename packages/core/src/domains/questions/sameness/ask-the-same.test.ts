import { expect, test } from "vitest";
import { contradict } from "./ask-the-same.ts";

const differ = (...prompts) =>
  contradict(...prompts.map((prompt) => [{ prompt, context: null, detailsHash: "" }]));

test.for([
  ["Should I keep the old table?", "Is it fine to drop the table that is old?"],
  ["Should I log bodies?", "Shouldn't bodies be logged?"],
  ["Can slots overlap?", "Do we forbid overlapping slots?"],
  ["Is the box ticked at first?", "Do we start with an unticked box?"],
  ["Should I merge main into release?", "Do you want release merged into main?"],
  ["Should the API call the worker?", "Should the worker call the API?"],
  ["Is port 80 right?", "Should it listen on port 443?"],
  ["Do tokens last five minutes?", "Should a token expire after 5 hours?"],
  ["Can I edit src/a.ts?", "May src/b.ts be changed?"],
  ["Can I migrate staging?", "Is it fine to run the migration?"],
  ["Who approves refunds?", "Where do we approve a refund?"],
  ["Which font should tickets use?", "Which font should receipts use?"],
])("whatever a model says, “%s” is not “%s”", ([a, b]) => {
  expect([differ(a, b), differ(b, a)]).toEqual([true, true]);
});

test.for([
  ["Can I drop the old table?", "Can I remove the old table?"],
  ["Do tokens last five minutes?", "Should a token last 5 min?"],
  ["Can I migrate prod?", "Is it fine to migrate production?"],
  ["Redis or Memcached for the cache?", "For the cache, Memcached or Redis?"],
])("the wording leaves “%s” and “%s” to the model", ([a, b]) => {
  expect(differ(a, b)).toBe(false);
});
