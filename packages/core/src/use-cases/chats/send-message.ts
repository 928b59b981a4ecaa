import { v7 as newId } from "uuid";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { key, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { createOnce, requestId } from "../../base/repeats.ts";
import { abridged } from "../../base/wording.ts";
import { type Write, writeAs } from "../../base/write.ts";
import type { Person } from "../../domains/access/actor.ts";
import { authorize } from "../../domains/access/policy.ts";
import { aPerson, transaction, useCase } from "../../domains/access/use-case.ts";
import {
  appendMessage,
  type ChatRecord,
  lastMessage,
  lockChat,
  type MessageRecord,
} from "../../domains/chats/messages.ts";
import { requirePlanner, whyNoPlanner } from "../../domains/planner/status.ts";
import { requireProject } from "../../domains/projects/read-projects.ts";
import { takeOverIfOpen } from "../../workflow/escalate.ts";
import { changeQuestion } from "../../workflow/with-question.ts";

const words = text(limits.comment);
const chatInput = z.object({ chat: z.string() });

async function lockToWrite(write: Write, person: Person, id: string): Promise<ChatRecord> {
  return authorize(person, "tracker.write", await lockChat(write, id), "such chat");
}

/** A message sent during a reply gets its own when that one ends. */
function send(
  core: Core,
  person: Person,
  given: { text: string; requestId?: string | undefined },
  findChat: (write: Write) => Promise<string>,
): Promise<MessageRecord> {
  return writeAs(core, person, (write) =>
    createOnce(write, given, write.queries.chatMessage, async () => {
      const chat = await lockToWrite(write, person, await findChat(write));
      if (chat.questionId)
        await changeQuestion(write, person, chat.questionId, (locked) =>
          takeOverIfOpen(write, locked),
        );
      const stored = await appendMessage(write, chat.id, person.id, given.text);
      if (stored.number === 1) write.changedProject(chat.projectId);
      const isBusy =
        (await write.queries.chatMessage.count({ where: { chatId: chat.id, state: "WRITING" } })) >
        0;
      if (!isBusy && !(await whyNoPlanner(core, write.queries, chat.projectId)))
        await appendMessage(write, chat.id, person.id);
      return stored;
    }),
  );
}

export const sendToSubChat = useCase({
  by: aPerson("chat"),
  input: z.object({ question: z.string(), text: words, requestId }),
  run(core, person, given): Promise<MessageRecord> {
    return send(core, person, given, async (write) => {
      const { id, projectId, prompt } = await changeQuestion(
        write,
        person,
        given.question,
        async ({ question }) => question,
      );
      const data = {
        id,
        projectId,
        questionId: id,
        title: abridged(prompt, 80),
        createdAt: write.now,
      };
      await write.queries.chat.createMany({ data, skipDuplicates: true });
      return id;
    });
  },
});

export const startChat = useCase({
  by: aPerson("chat"),
  input: z.object({ project: key, text: words, requestId }),
  run(core, person, given): Promise<MessageRecord> {
    return send(core, person, given, async (write) => {
      const project = await requireProject(write.queries, person, "tracker.write", given.project);
      await requirePlanner(core, write.queries, project.id);
      const data = {
        id: newId(),
        projectId: project.id,
        title: abridged(given.text, 80),
        createdAt: write.now,
      };
      return (await write.queries.chat.create({ data })).id;
    });
  },
});

export const sendToChat = useCase({
  by: aPerson("chat"),
  input: chatInput.extend({ text: words, requestId }),
  run(core, person, given): Promise<MessageRecord> {
    return send(core, person, given, async () => given.chat);
  },
});

/** What has been written stays. */
export const stopReply = transaction({
  by: aPerson("chat"),
  input: chatInput,
  async run(write, person, given): Promise<ChatRecord> {
    const chat = await lockToWrite(write, person, given.chat);
    await write.queries.chatMessage.updateMany({
      where: { chatId: chat.id, state: "WRITING" },
      data: { state: "STOPPED" },
    });
    return chat;
  },
});

/** The new reply is a message of its own, so that the writer of the old one cannot touch it. */
export const retryReply = useCase({
  by: aPerson("chat"),
  input: chatInput,
  run(core, person, given): Promise<MessageRecord> {
    return writeAs(core, person, async (write) => {
      const { id, projectId } = await lockToWrite(write, person, given.chat);
      await requirePlanner(core, write.queries, projectId);
      const isBusy =
        (await write.queries.chatMessage.count({ where: { chatId: id, state: "WRITING" } })) > 0;
      const last = await lastMessage(write, id);
      if (isBusy || (last?.byPlanner && last.state === "FINISHED"))
        throw new Refusal("CONFLICT", "There is no stopped or failed reply to try again.");
      return appendMessage(write, id, person.id);
    });
  },
});
