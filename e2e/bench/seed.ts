import { randomUUID } from "node:crypto";
import { draftDecision } from "@cuebox/core/domains/knowledge/decision";
import { indexEntries } from "@cuebox/core/domains/knowledge/index-entries";
import { byWords } from "@cuebox/core/domains/search/by-words";
import { openDatabase } from "@cuebox/db/open-database";
import { connectApi } from "@cuebox/testing/api";
import { migrationsDirectory } from "@cuebox/testing/storage";
import { createProject } from "../support/project.ts";

export async function newTicket(api, project, fields = {}) {
  return (await api.mutate("ticketCreate", { project, title: "A ticket", ...fields }, "{ key }"))
    .key;
}

/** A project with that many open questions, ten to a ticket, asked through the API. */
export async function askMany(
  server,
  count,
  promptOf = (step) => `Should step ${step} of the import keep the old rows?`,
) {
  const tenant = await createProject(server.api);
  const agent = connectApi(server.url, tenant.token);
  for (let asked = 0; asked < count; asked += 10) {
    const questions = Array.from({ length: 10 }, (_, index) => ({
      prompt: promptOf(asked + index),
      context: "The sample file has **212** rows that match.\n\n".repeat(8),
      blocking: index % 3 === 0,
      suggestedAnswers: [{ label: "Keep" }, { label: "Drop" }],
      recommendedAnswer: "Keep",
    }));
    const ticket = await newTicket(server.api, tenant.project);
    await agent.mutate("agentQuestionsRecord", { ticket, questions }, "{ askedKeys }");
  }
  return tenant;
}

/** Stops the server, writes to its database, and starts it again. The API would take many minutes. */
export async function seedDirectly(server, write) {
  await server.stop();
  const { dataDirectory, databaseUrl: url } = server.storage;
  const database = await openDatabase({
    dataDirectory,
    url,
    migrationsDirectory,
    onError: console.error,
  });
  await write(database);
  await database.withConnection(({ script }) => script("ANALYZE"));
  await database.client.$executeRaw`VACUUM`;
  await database.close();
  return server.startAgain();
}

/** Copies each stored question, that many times as an open one and as an answered one. Each has a prompt of its own. */
export function addCopies({ withConnection }, { open = 0, answered }) {
  const sql = `
    WITH copied AS (
      INSERT INTO "Question"
      SELECT filled.*
      FROM "Question" q, generate_series(1, ${open + answered}) copy, jsonb_populate_record(q,
        jsonb_build_object('id', md5(q.id::text || copy), 'number', q.number + 10 * copy,
          'prompt', q.prompt || ' (' || copy || ')', 'promptHash', md5(q.prompt || copy)) ||
        CASE WHEN copy <= ${open} THEN '{}'::jsonb
             ELSE '{"status": "ANSWERED", "inboxTier": null, "windowEndsAt": null}' END) filled
      RETURNING id, status, "createdAt"
    )
    INSERT INTO "Answer" (id, "questionId", text, words, "givenBy", "authorId", "releaseAt", "releasedAt", "createdAt")
    SELECT id, id, 'Keep', '', 'PERSON',
           (SELECT id FROM "User"), "createdAt", "createdAt", "createdAt"
    FROM copied WHERE status = 'ANSWERED'`;
  return withConnection(({ script }) => script(sql));
}

let state = 1;
const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
const letters = (count) =>
  Array.from(
    { length: count },
    () => "bcdfglmnprstv"[Math.floor(random() * 13)] + "aeiou"[Math.floor(random() * 5)],
  ).join("");
const vocabulary = Array.from({ length: 8000 }, (_, index) => letters(3 + (index % 2)));

/** Made-up words, a few of them common and most rare, as in real text. */
export function sentence(length) {
  return Array.from({ length }, () => vocabulary[Math.floor(vocabulary.length ** random())]).join(
    " ",
  );
}

export const randomPrompt = () => `Should the ${sentence(4)} be ${sentence(4)}?`;

const [things, verbs, states] = [
  `account address archive backup badge basket branch browser bucket build button cache calendar card channel
   chart client column comment contract cookie coupon customer dashboard database device dialog document draft
   editor event export field file filter folder form gateway header image import index invoice job key label
   layout ledger library link lock log member menu message metric module order package page password payment
   photo plan policy price product profile queue receipt record refund release report request role route row
   schedule screen script search server session setting table task template theme ticket token user worker`,
  `accept block check clear close copy count delete drop hide ignore keep load merge move print publish reject
   remove replace reset restore save send share show sign skip sort split store translate update`,
  "active broken closed disabled empty expired full hidden invalid large late locked missing new offline old slow",
].map((words) => words.split(/\s+/));
const any = (words) => words[Math.floor(random() * words.length)];

/** The model does not read made-up words, so only one name in this is. */
export const englishPrompt = () =>
  `Should the ${sentence(1)} ${any(things)} ${any(verbs)} the ${any(things)} ${any(things)} when a ${any(things)} is ${any(states)}?`;

export async function addDecisions(
  { client },
  projectKey,
  count,
  nextPrompt = randomPrompt,
  nextAnswer = () => sentence(8),
) {
  const { id: projectId } = await client.project.findUniqueOrThrow({ where: { key: projectKey } });
  const now = new Date();
  for (let added = 0; added < count; added += 500) {
    const data = Array.from({ length: 500 }, () => ({
      ...draftDecision(
        `${projectKey}-1 Q1`,
        { prompt: nextPrompt(), origin: "AGENT" },
        { text: nextAnswer(), givenBy: "PERSON" },
      ),
      id: randomUUID(),
      projectId,
      kind: "DECISION",
      createdAt: now,
      updatedAt: now,
    }));
    await client.knowledgeEntry.createMany({ data });
    await indexEntries(
      { queries: client, retrieval: byWords, enqueue() {} },
      data.map(({ id }) => id),
    );
  }
}
