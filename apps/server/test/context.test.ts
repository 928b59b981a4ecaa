import { entry, expect, goingAhead, longTest, test, times } from "./support/test.ts";

const read = (agent, ticket, more) =>
  agent.mcp.callTool({ name: "ticket_context", arguments: { ticket, more } });

test("it holds all that bears on the ticket, as text too", async ({ shop, agent }) => {
  const blocker = await shop.newTicket({ title: "Price list" });
  await shop.api.mutate("ticketUpdate", {
    ticket: shop.ticket,
    title: "Round the invoice totals",
    description: "To the cent.",
  });
  await shop.api.mutate("ticketLink", {
    ticket: shop.ticket,
    relation: "BLOCKED_BY",
    other: blocker,
  });
  await shop.note("Invoice totals round half up");
  await agent.ask("Per line?", goingAhead);
  await agent.call("add_task_document", { title: "Notes", content: "A draft" });
  await agent.call("submit_stage_report", { outcome: "done", summary: "Rounded" });
  await shop.answer(await shop.systemQuestion(), "Request changes: credit notes too");
  await shop.api.mutate("commentCreate", { ticket: shop.ticket, text: "Mind the yen" });

  const { content, structuredContent } = await read(agent, shop.ticket);

  const expected = [
    "To the cent.",
    "Open questions",
    "the recommended answer stands",
    `blocked by ${blocker}`,
    "credit notes too",
    "Mind the yen",
    "Rounded",
    "A draft",
    "Agreed.",
  ];
  expect(expected.filter((words) => !content[0].text.includes(words))).toEqual([]);
  expect(structuredContent.left_out).toEqual([]);
});

longTest(
  "it stays under 25 KB, and what it leaves out can all be read",
  async ({ shop, agent }) => {
    const long = (label) => `${label} ${'長い"文\n'.repeat(300)}`;
    await shop.api.mutate("ticketUpdate", {
      ticket: shop.ticket,
      title: "長".repeat(1000),
      description: long("Described").repeat(20),
    });
    const toAnswer = [];
    for (let call = 0; call < 6; call++) {
      const { questions } = await agent.call("record_open_questions", {
        questions: times(10, (index) => entry(long(`Ask ${call} ${index}`))),
      });
      toAnswer.push(questions.at(-1));
    }
    const comments = times(45, (index) =>
      index % 9 === 0 ? long(`Comment ${index}`).repeat(6) : `Comment ${index}`,
    );
    for (const content of comments) await agent.call("add_task_comment", { content });
    for (const label of ["One", "Two", "Three"])
      await agent.call("record_assumption", { assumption: long(label) });
    await agent.call("add_task_document", { title: "Plan", content: long("Plan").repeat(50) });
    for (const question of toAnswer) await shop.answer(question, long("Answer"));
    const newcomer = await shop.newAgent();

    let result = await read(newcomer, shop.ticket);
    expect(result.structuredContent.left_out.join()).toContain("new_answers: 6 more");
    let text = "";
    for (;;) {
      expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(25_000);
      const { sections, left_out: leftOut } = result.structuredContent;
      text += (sections.find(({ heading }) => heading === "Comments")?.items ?? [])
        .map((item) => item.text)
        .join("");
      const more = /"(comments:.*)"/.exec(leftOut.join("\n"))?.[1];
      if (!more) break;
      result = await read(newcomer, shop.ticket, more);
    }
    expect(text).toBe(comments.toReversed().join(""));
  },
);
