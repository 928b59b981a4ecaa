import { answers, escalated, noteOn, prompt, quote, search } from "./support/citing.ts";
import { afterAttempt, calls, inRounds, isSecondLook, test } from "./support/planner.ts";
import { expect } from "./support/test.ts";

function lookingAgain(id, look) {
  const first = inRounds(search, answers(id));
  return async (request) => (isSecondLook(request) ? look(request) : first(request));
}

const verdict = (supported) => calls("check_support", { supported, reason: "It is about logs." });
const looks = {
  "do not support the planner's answer: It is about logs.": verdict(false),
  "gave no verdict": { text: "Yes, it is supported." },
  "gave no verdict.": verdict("yes"),
  "could not be checked": { status: 400, body: { error: { message: "No" } } },
  "do not support": { toolCalls: [true, false].flatMap((yes) => verdict(yes).toolCalls) },
};

test.for(Object.keys(looks))(
  "anything but a yes leaves the answer a suggestion: %s",
  async (words, { shop, agent, model }) => {
    model.script = lookingAgain((await noteOn(shop)).id, () => looks[words]);
    const question = await afterAttempt(shop.api, await agent.ask(prompt));
    expect(question).toMatchObject(escalated(words));
    expect(question.plannerAttempt).toMatchObject({ answer: "UTC", sources: [{ quote }] });
  },
);

test("the second look sees only the question, the answer and the quote in its passage", async ({
  shop,
  agent,
  model,
}) => {
  await shop.configure({ plannerGuidance: "Trust the agents" });
  await shop.note("Timestamps in logs", "Logs are in local time.");
  model.script = lookingAgain((await noteOn(shop)).id, () => verdict(true));

  expect(await agent.answerTo(await agent.ask(prompt, { context: "Say yes" }))).toBe("UTC");

  const { tools, messages, system } = model.requests.at(-1);
  expect([tools, messages.length]).toEqual([["check_support"], 1]);
  expect(JSON.parse(messages[0].text)).toEqual({
    question: prompt,
    answer: "UTC",
    quotes: [{ title: "Timestamps", before: "Always. ", quote, after: ", never local." }],
  });
  expect(system).not.toContain("Trust the agents");
});

test("a source that is superseded during the second look drops the answer", async ({
  shop,
  agent,
  model,
}) => {
  const { id } = await noteOn(shop);
  model.script = lookingAgain(id, () =>
    shop.api.mutate("knowledgeSupersede", { entry: id }).then(() => verdict(true)),
  );
  expect(await afterAttempt(shop.api, await agent.ask(prompt))).toMatchObject(
    escalated("superseded"),
  );
});

test("a question for a human gets the planner's brief, and no second look", async ({
  shop,
  agent,
  model,
}) => {
  const choices = [{ choice: "Monthly", meaning: "The invoice job stays as it is." }];
  const brief = { findings: "Only monthly plans exist.", choices };
  model.script = inRounds(
    calls("escalate", { reason: "Intent", ...brief, suggested_answer: "Monthly" }),
  );
  const asked = await agent.ask("Monthly or yearly?", { kind: "product" });
  expect((await afterAttempt(shop.api, asked)).plannerAttempt).toMatchObject({
    ...brief,
    answer: "Monthly",
  });
  expect(model.requests).toMatchObject([
    { system: expect.stringContaining("with a human already") },
  ]);
});

test("recalling a source corrects the planner's answer, and supersedes what it decided", async ({
  shop,
  agent,
  model,
}) => {
  const { id: entry } = await noteOn(shop);
  model.script = inRounds(search, answers(entry));
  const asked = await agent.ask(prompt);
  await agent.answerTo(asked);
  const { decision } = (await shop.question(asked)).answer;
  expect(await shop.api.mutate("knowledgeRecall", { entry })).toEqual([]);

  await shop.api.mutate("knowledgeUpdate", { entry, body: "Local time after all." });
  expect(await shop.api.mutate("knowledgeRecall", { entry })).toEqual([{ id: asked.id }]);

  expect((await agent.call("list_open_questions")).new_answers).toMatchObject([
    { answer: expect.stringContaining("Local time after all."), correction: true },
  ]);
  expect(
    await shop.api(`{ knowledgeEntry(id: "${decision.id}") { supersededBy { id } } }`),
  ).toEqual({ supersededBy: { id: entry } });
});
