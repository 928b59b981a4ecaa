import { expect, test } from "./support/test.ts";

test("every tool is listed in a way that each client accepts", async ({ agent }) => {
  const { tools } = await agent.mcp.listTools();

  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "raise_question",
      "record_open_questions",
      "list_open_questions",
      "wait_for_answer",
    ]),
  );
  for (const tool of tools) {
    expect(tool).toMatchObject({
      inputSchema: { type: "object" },
      ...(tool.name !== "get_image" && { outputSchema: { type: "object" } }),
      annotations: { destructiveHint: false, openWorldHint: false },
      _meta: { "anthropic/alwaysLoad": true },
    });
    expect(tool.inputSchema.anyOf ?? tool.inputSchema.oneOf).toBeUndefined();
  }
  expect(tools.find(({ name }) => name === "raise_question").inputSchema.required).toEqual([
    "question",
  ]);
  expect(agent.mcp.getInstructions()).toContain("wait_for_answer");
});

test("the text of a result holds every fact of its structured content", async ({ shop, agent }) => {
  await shop.answer(await agent.ask("Which path?"), 'Use "C:\\new"\n  and nothing else');

  const { content, structuredContent } = await agent.mcp.callTool({
    name: "raise_question",
    arguments: { ticket: shop.ticket, question: "And then?", recommended_answer: "Stop" },
  });

  const leaves = (value) =>
    typeof value === "object" ? Object.values(value ?? {}).flatMap(leaves) : [String(value)];
  expect(leaves(structuredContent)).toContain('Use "C:\\new"\n  and nothing else');
  for (const leaf of leaves(structuredContent)) expect(content[0].text).toContain(leaf);
});

test("arguments are taken as models really send them", async ({ shop, agent }) => {
  const asked = await agent.ask("Keep?", {
    suggested_answers: '["Keep", {"label": "Drop", "description": null}, 3, " other "]',
    blocking: "false",
    recommended_answer: "Keep",
    kind: "Product",
    context: null,
    wait_for_previous: true,
  });

  expect(await shop.question(asked)).toMatchObject({
    blocking: false,
    kind: "PRODUCT",
    context: null,
    suggestedAnswers: [{ label: "Keep" }, { label: "Drop" }, { label: "3" }],
  });
  const { questions } = await agent.call("record_open_questions", {
    withdraw: "q1",
    update: null,
    questions: '[{"prompt": "Next?", "kind": "TECHNICAL", "blocking": "True"}]',
  });
  expect(questions.map(({ status }) => status)).toEqual(["withdrawn", "open"]);
});

test.for([
  [{ question: undefined }, "question: is required. Give text."],
  [{ question: " " }, "question: must not be empty."],
  [{ blocking: "maybe" }, "blocking: must be true or false."],
  [{ kind: "legal" }, "kind: must be one of product, technical."],
  [{ suggested_answers: "Keep or drop" }, "suggested_answers: must be an array."],
  [
    { suggested_answers: [{ text: "Keep" }] },
    "suggested_answers[0].text: is not known. Use only: label, description, images.",
  ],
  [{ suggested_answers: ["Keep", ""] }, "suggested_answers[1].label: must not be empty."],
  [{ options: ["Keep"] }, "options: is not known. Use only: question, context, suggested_answers"],
])("%j is a tool error that names the field", async ([input, message], { shop, agent }) => {
  await expect(agent.ask("Keep?", input)).rejects.toThrow(message);
  expect(await shop.inbox()).toEqual([]);
});
