import { setTimeout } from "node:timers/promises";
import type { Prisma } from "@cuebox/db/generated/client";
import type { ModelMessage } from "ai";
import { includes } from "../../base/changes.ts";
import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { anyText } from "../../base/fields.ts";
import { transact } from "../../base/write.ts";
import { loadPeople } from "../../domains/access/people.ts";
import { fitHistory } from "../../domains/chats/history.ts";
import {
  appendMessage,
  lastMessage,
  lockChat,
  type MessageRecord,
} from "../../domains/chats/messages.ts";
import { budgetSpent, meterPlanner, priorities } from "../../domains/planner/attempts.ts";
import { chooseModel } from "../../domains/planner/choose-model.ts";
import {
  describeQuestion,
  projectChatRules,
  subChatRules,
  withGuidance,
} from "../../domains/planner/prompts.ts";
import type { SourceLink } from "../../domains/planner/quotes.ts";
import { startResearch } from "../../domains/planner/research.ts";
import { findSpentBudget } from "../../domains/runs/budgets.ts";
import { thePlanner } from "../../workflow/escalate.ts";
import { projectChatTools, subChatTools } from "./chat-tools.ts";
import { supervise } from "./supervise.ts";

const replySeconds = 300;
const saveEveryMs = 60;
const mostMessages = 200;

async function readHistory(
  core: Core,
  reply: MessageRecord,
  room: number,
): Promise<ModelMessage[]> {
  const where = {
    chatId: reply.chatId,
    number: { lt: reply.number },
    state: "FINISHED",
    text: { not: "" },
  } as const;
  const { chatMessage } = core.database.client;
  const messages = await chatMessage.findMany({
    where,
    orderBy: { number: "desc" },
    take: mostMessages,
  });
  const people = await loadPeople(
    core,
    messages.map(({ personId }) => personId),
  );
  const said = messages.map((message) => ({
    ...message,
    author: people.find(({ id }) => id === message.personId)?.name ?? "Someone",
  }));
  return fitHistory(said, (await chatMessage.count({ where })) - said.length, room);
}

/** The first call saves at once, and those that follow closely are saved together. */
function coalesced(
  save: () => Promise<void>,
  onError: (error: unknown) => void,
): { request: () => void; settled: () => Promise<void> } {
  let isDirty = false;
  let saving: Promise<void> | undefined;
  async function drain(): Promise<void> {
    while (isDirty) {
      isDirty = false;
      await save().catch(onError);
      await setTimeout(saveEveryMs);
    }
    saving = undefined;
  }
  return {
    request() {
      isDirty = true;
      saving ??= drain();
    },
    async settled() {
      isDirty = false;
      await saving;
    },
  };
}

/** Writes a stored, empty reply, and queues the next if someone wrote meanwhile. */
export async function writeReply(core: Core, id: string): Promise<void> {
  const { client } = core.database;
  const reply = await client.chatMessage.findUniqueOrThrow({
    where: { id },
    include: { chat: { include: { question: { select: { ticketId: true } } } } },
  });
  const {
    chatId,
    chat: { projectId, questionId, question },
  } = reply;
  const subject = { projectId, ticketId: question?.ticketId ?? null, subjectId: id };
  const deadline = addSeconds(core.clock.now(), replySeconds);
  const model = await chooseModel(core, subject, deadline);
  const writing = { id, state: "WRITING" } as const;
  const research = startResearch(core, projectId, model, 1 / 24);
  const made: SourceLink[] = [];
  let text = "";
  let suggestion: string | null = null;

  const content = (): Prisma.ChatMessageUpdateManyMutationInput => ({
    text: anyText(Infinity).parse(text.trim()),
    suggestion,
    searches: research.searches(),
    links: [...research.findings(), ...made],
  });
  const saves = coalesced(
    () =>
      transact(core, thePlanner, async (write) => {
        await write.queries.chatMessage.updateMany({ where: writing, data: content() });
        write.changedTopic(chatId);
      }),
    core.onError,
  );
  const onText = (soFar: string): void => {
    text = soFar;
    saves.request();
  };

  const rules = await withGuidance(client, projectId, questionId ? subChatRules : projectChatRules);
  const system = questionId
    ? `${rules}\n\nThe question:\n${(await describeQuestion(client, questionId, model.characters / 4)).text}`
    : rules;
  const messages = await readHistory(core, reply, Math.floor(model.characters / 4));
  const own = questionId
    ? subChatTools((answer) => (suggestion = answer))
    : projectChatTools(core, { projectId, personId: reply.personId }, (link) => made.push(link));
  const spent = await findSpentBudget(
    client,
    { id: subject.ticketId, projectId },
    core.clock.now(),
  );
  const { tokens, calls, failure } = spent
    ? { tokens: 0, calls: [], failure: budgetSpent[spent.purpose] }
    : await supervise(
        core,
        {
          deadline,
          overdue: `The planner did not finish within ${replySeconds / 60} minutes.`,
          matters: ({ topics }) => includes(topics, chatId),
          isWanted: async () => (await client.chatMessage.count({ where: writing })) > 0,
        },
        (signal) =>
          model.converse({
            system,
            messages,
            tools: { ...research.tools, ...own },
            signal,
            onText,
            priority: priorities.reply,
            readsRepository: true,
          }),
      );
  await saves.settled();

  const isEmpty = text.trim() === "" && !suggestion && made.length === 0;
  // Its last round called a tool, so it had more to say.
  const isCutOff = calls.length > 0 && !suggestion && made.length === 0;
  const error = failure ?? (isEmpty || isCutOff ? "The model ended without a reply." : null);
  return transact(core, thePlanner, async (write) => {
    await meterPlanner(write, subject, tokens);
    await lockChat(write, chatId);
    const data = {
      ...content(),
      error,
      state: error ? "FAILED" : "FINISHED",
    } as const;
    const { count } = await write.queries.chatMessage.updateMany({ where: writing, data });
    const last = await lastMessage(write, chatId);
    const isOwed = count > 0 && last !== null && !last.byPlanner && !core.stopping.aborted;
    if (isOwed) await appendMessage(write, chatId, last.personId);
  });
}
