import { answers, noteOn, prompt, search } from "./support/citing.ts";
import { afterAttempt, calls, gate, inRounds, plannerAt, test } from "./support/planner.ts";
import { startTestServer } from "./support/server.ts";
import { createTenant } from "./support/tenant.ts";
import { expect } from "./support/test.ts";

const streamOf = (...events) => ({
  status: 200,
  headers: { "content-type": "text/event-stream" },
  body: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""),
});

const overloaded = streamOf(
  {
    type: "message_start",
    message: { id: "msg_1", model: "scripted", role: "assistant", usage: { input_tokens: 7000 } },
  },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "Half a thou" } },
  { type: "error", error: { type: "overloaded_error", message: "Overloaded" } },
);

function firstThen(first, later) {
  const replies = [first];
  return () => replies.shift() ?? later;
}

async function replyTo(shop, text) {
  const { chatId } = await shop.api.mutate("chatStart", { project: shop.key, text }, "{ chatId }");
  const live = shop.api.subscribe(
    `subscription { chatMessages(chat: "${chatId}") { number complete text state } }`,
  );
  const reply = await live
    .until(({ number, complete }) => number === 2 && complete)
    .finally(live.close);
  return { state: reply.state, text: reply.text };
}

const check = (shop) => shop.api.mutate("plannerCheck", { project: shop.key }, "{ works message }");

test("Anthropic's overload in the middle of a reply repeats that round, and is metered", async ({
  model,
  onTestFinished,
}) => {
  const server = await startTestServer({ planner: plannerAt(model, "anthropic") });
  onTestFinished(server.close);
  const shop = await createTenant(server);
  const agent = await shop.newAgent();
  model.script = inRounds(search, firstThen(overloaded, answers((await noteOn(shop)).id)));

  expect(await agent.answerTo(await agent.ask(prompt))).toBe("UTC");

  expect(await shop.read("{ tokensUsed }")).toEqual({ tokensUsed: 7330 });
  expect(model.requests.map(({ messages }) => messages.length)).toEqual([1, 3, 3, 1]);
  expect(JSON.parse(model.requests[0].rawBody)).toMatchObject({
    max_tokens: 32_000,
    cache_control: { type: "ephemeral" },
  });
  model.script = inRounds(
    { ...search, text: "I will look." },
    firstThen(overloaded, { text: "It is UTC." }),
  );
  expect(await replyTo(shop, "Which zone?")).toEqual({
    state: "FINISHED",
    text: "I will look.\n\nIt is UTC.",
  });
});

test("Gemini's thought signature is sent back, and the test button would show if it were not", async ({
  shop,
  model,
}) => {
  const extra = { google: { thought_signature: "signed" } };
  const call = {
    index: 0,
    id: "c1",
    type: "function",
    function: { name: "confirm_ready", arguments: "{}" },
    extra_content: extra,
  };
  const signed = streamOf({
    choices: [{ index: 0, delta: { tool_calls: [call] }, finish_reason: "tool_calls" }],
  });
  const missing = {
    status: 400,
    body: { error: { message: "Function call is missing a thought_signature" } },
  };
  const strict = ({ rawBody }) =>
    rawBody.includes(JSON.stringify(extra)) ? { text: "Ready" } : missing;

  model.script = inRounds(signed, strict);
  expect(await check(shop)).toMatchObject({ works: true });
  model.script = inRounds(calls("confirm_ready", {}), strict);
  expect(await check(shop)).toEqual({
    works: false,
    message: expect.stringContaining("thought_signature"),
  });
});

test("a 403 gives the provider's reason, and is not called a bad key", async ({ shop, model }) => {
  model.script = async () => ({
    status: 403,
    body: { error: { message: "Not offered in your region" } },
  });
  expect((await check(shop)).message).toMatch(/^[^.]*403\): Not offered in your region$/);
});

test("a model's thinking stays out of the chat", async ({ shop, model }) => {
  const text = (async function* () {
    yield* ["<thi", "nk>They mean storage.</th", "ink>", "It is UTC."];
  })();
  model.script = async () => ({ text });
  expect(await replyTo(shop, "Which zone?")).toEqual({ state: "FINISHED", text: "It is UTC." });
  expect(JSON.parse(model.requests[0].rawBody)).not.toHaveProperty("max_tokens");
});

test("a model may think for minutes", async ({ shop, agent, model, clock }) => {
  const { id } = await noteOn(shop);
  const thought = gate();
  model.script = inRounds(search, () => thought.opened.then(() => answers(id)));
  const asked = await agent.ask(prompt);
  await expect.poll(() => model.requests.length).toBe(2);
  clock.advance(240);
  thought.open();
  expect((await afterAttempt(shop.api, asked)).answer).toEqual({ text: "UTC", byPlanner: true });
});
