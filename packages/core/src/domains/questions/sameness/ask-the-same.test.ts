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
  ["Should I fix the warnings?", "Shall I leave the warnings alone?"],
  ["Can I merge the PR?", "Should I wait before merging the PR?"],
  ["Is it safe to purge the cache?", "Would purging the cache be risky?"],
  ["Should I update the DNS records?", "Will you update the DNS records?"],
  ["Can I drop the old table?", "Can I drop the old table and its backups?"],
  ["Should I clear this tenant's cache?", "Do we clear the cache of all tenants?"],
  ["Where do we store receipts?", "How long should we store receipts?"],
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

const optionA = (description) => ({ suggestedAnswers: [{ label: "Option A", description }] });

test.for([
  ["May I delete the directory?", { context: "tmp/cache" }, { context: "data/uploads" }, true],
  ["Can I run the migrations?", { context: "On staging." }, { context: "Prod, as staging." }, true],
  ["Can I reset the database?", { context: "It is production." }, {}, true],
  ["Which store for the sessions?", optionA("Redis"), optionA("Memcached"), true],
  ["Which store for the sessions?", { context: "See a/b.ts" }, { context: "In c/d.ts" }, false],
])("“%s” with %j differs from the same with %j: %s", ([prompt, a, b, differs]) => {
  const asked = (rest) => [{ prompt, context: null, detailsHash: JSON.stringify(rest), ...rest }];
  expect([contradict(asked(a), asked(b)), contradict(asked(b), asked(a))]).toEqual([
    differs,
    differs,
  ]);
});
