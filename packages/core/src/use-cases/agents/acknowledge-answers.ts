import { onePlan } from "@cuebox/db/sql";
import { z } from "zod";
import { isId } from "../../base/fields.ts";
import { transact } from "../../base/write.ts";
import { requireAgentToken } from "../../domains/access/actor.ts";
import { useCase } from "../../domains/access/use-case.ts";
import { agentInput, describeAgent } from "../../domains/agents/identify-agent.ts";
import { questionKey } from "../../domains/questions/key.ts";
import { markCommentsDelivered } from "../../domains/reports/comment-delivery.ts";

interface Carried {
  answerId: string;
  questionId: string;
  ticketId: string;
  number: number;
  /** This is the reading that the receipt was waiting for. */
  counts: boolean;
  /** An asker that had gone is no longer waited for. */
  dropsGoneAsker: boolean;
}

/**
 * Notes that a result carrying these answers is going to the agent. The bridge calls it with the
 * answers in hand, so a reply lost on its way from the server never counts as a delivery.
 */
export const acknowledgeAnswers = useCase({
  by: requireAgentToken,
  input: z.object({
    agent: agentInput,
    answers: z.array(z.string()),
    repeats: z.array(z.string()).default([]),
  }),
  async run(core, token, call): Promise<void> {
    const agent = describeAgent(token, call.agent);
    const answerIds = call.answers.filter(isId);

    await transact(core, agent, async (write) => {
      // Another agent's reading counts only if no asker has the answer or is still there to get it.
      const carried = await write.queries.$queryRaw<Carried[]>`
      ${onePlan} WITH carried AS (
        SELECT a.id, a."questionId", q."ticketId", q.number, mine."deliveredAt" AS "hadAt",
               COALESCE(mine.owed, false) AS "wasOwed",
               NOT EXISTS (
                 SELECT FROM "Delivery" d JOIN "Agent" g ON g.id = d."agentId"
                 WHERE d."answerId" = a.id AND d.owed
                   AND (d."deliveredAt" IS NOT NULL OR g."presentUntil" IS NOT NULL) OFFSET 0
               ) AS unclaimed
        FROM "Answer" a
        JOIN "Question" q ON q.id = a."questionId" AND q."projectId" = ${token.projectId}::uuid
        JOIN "Agent" me ON me.id = ${agent.id}::uuid
        LEFT JOIN LATERAL (SELECT * FROM "Delivery" WHERE "answerId" = a.id AND "agentId" = me.id OFFSET 0) mine ON true
        WHERE a.id = ANY (${answerIds}::uuid[]) AND a."releasedAt" IS NOT NULL
        FOR KEY SHARE OF a
      ), relieved AS (
        UPDATE "Delivery" d SET owed = false, "stallsAt" = NULL
        FROM "Agent" g
        WHERE d."answerId" = ANY (ARRAY(SELECT id FROM carried)) AND d.owed AND d."deliveredAt" IS NULL
          AND g.id = d."agentId" AND g.id <> ${agent.id}::uuid AND g."presentUntil" IS NULL
        RETURNING d."answerId"
      ), noted AS (
        INSERT INTO "Delivery" AS d ("answerId", "agentId", owed, "deliveredAt")
        SELECT id, ${agent.id}::uuid, unclaimed, ${write.now}::timestamp FROM carried ORDER BY id
        ON CONFLICT ("answerId", "agentId") DO UPDATE SET
          owed = d.owed OR EXCLUDED.owed,
          "inOutbox" = d."inOutbox" AND d."answerId" <> ALL (${call.repeats.filter(isId)}::uuid[]),
          "deliveredAt" = COALESCE(d."deliveredAt", EXCLUDED."deliveredAt"),
          "stallsAt" = NULL
      )
      SELECT id AS "answerId", "questionId", "ticketId", number,
             CASE WHEN "wasOwed" THEN "hadAt" IS NULL ELSE unclaimed END AS counts,
             id IN (SELECT "answerId" FROM relieved) AS "dropsGoneAsker"
      FROM carried ORDER BY id`;

      // A run's message carries comments too.
      if (token.run && carried.length < answerIds.length) {
        const ticket = { id: token.run.ticketId, projectId: token.projectId };
        await markCommentsDelivered(write, ticket, answerIds);
      }
      for (const { answerId, questionId, ticketId, number, counts, dropsGoneAsker } of carried) {
        const ticket = { id: ticketId, projectId: token.projectId };
        if (counts)
          write.record(ticket, {
            type: "answer.delivered",
            key: questionKey({ number }),
            questionId,
            answerId,
          });
        if (dropsGoneAsker) write.changedProject(token.projectId);
      }
    });
  },
});
