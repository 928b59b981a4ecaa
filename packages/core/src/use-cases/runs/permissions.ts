import { createHash } from "node:crypto";
import type { Answer, Question } from "@cuebox/db/generated/client";
import type { z } from "zod";
import { list, optionalText, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { transact, type Write } from "../../base/write.ts";
import { requireRunnerToken } from "../../domains/access/actor.ts";
import { useCase } from "../../domains/access/use-case.ts";
import { readAttached } from "../../domains/images/attach-images.ts";
import { hostEntry } from "../../domains/projects/hosts.ts";
import { askAsSystem } from "../../domains/questions/ask-as-system.ts";
import type { QuestionRecord } from "../../domains/questions/read-questions.ts";
import {
  describeOffer,
  listColumns,
  type PermissionRequest,
  stillNeeded,
} from "../../domains/runs/allowing.ts";
import type { LockedRun } from "../../domains/runs/live-run.ts";
import { isCommand, showRequest, wordRequest } from "../../domains/runs/permission-wording.ts";
import { isUnderWay } from "../../domains/tickets/states.ts";
import { nowAllowed } from "../../workflow/allow-always.ts";
import { withdrawQuestions } from "../../workflow/close-overruled.ts";
import { changeRun } from "../../workflow/with-ticket.ts";
import { holdUntilDecided, markHeld } from "./hold.ts";
import { runInput } from "./run-use-case.ts";

export const verdicts = ["ALLOW", "DENY", "PARK"] as const;

export interface Ruling {
  verdict: (typeof verdicts)[number];
  /** The answer that gave it, unless that has words which the agent has yet to get. */
  answerIds: string[];
}

const permissionInput = runInput.extend({
  subject: text(limits.context).trim(),
  details: optionalText(limits.comment).default(null),
  environment: optionalText(limits.comment).default(null),
  commands: list(text(limits.context).trim(), 1000).default([]),
  host: hostEntry.optional(),
});

type Given = z.output<typeof permissionInput>;

/** The same command in the same environment is the same request, however the agent describes it. */
function hashRequest({ subject, details, environment, host }: Given): string {
  const parts = [subject, host ?? null, host || isCommand(subject) ? environment : details];
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url");
}

/** The ticket's question about this request, unless that was withdrawn or its verdict has served. */
async function findAsked(
  { queries }: Write,
  ticketId: string,
  given: Given,
): Promise<(Question & { answer: Answer | null }) | undefined> {
  const { subject, details } = given;
  const asked = await queries.question.findMany({
    where: { ticketId, permissionSubject: subject, status: { not: "WITHDRAWN" } },
    include: { answer: true },
  });
  // A question of an earlier release has no hash.
  return asked.find((question) =>
    question.detailsHash
      ? question.detailsHash === hashRequest(given)
      : isCommand(subject) || showRequest(question).details === details,
  );
}

/** If it was asked about, the run goes on now, and need not be told later that it may. */
async function grant(write: Write, locked: LockedRun, subject: string): Promise<Ruling> {
  const { count } = await write.queries.question.updateMany({
    where: { ticketId: locked.ticket.id, permissionSubject: subject, status: "WITHDRAWN" },
    data: { permissionSubject: null },
  });
  if (count > 0) await markHeld(write, locked, false);
  return { verdict: "ALLOW", answerIds: [] };
}

function ask(
  write: Write,
  { ticket, run }: LockedRun,
  given: Given,
  request: PermissionRequest & { permissionSubject: string },
): Promise<QuestionRecord> {
  // An entry that is being added at this moment cannot see the question yet.
  write.enqueue("permissions", ticket.projectId);
  return askAsSystem(write, ticket, {
    purpose: "PERMISSION",
    ...wordRequest(ticket.key, given),
    ...request,
    detailsHash: hashRequest(given),
    descriptions: { ALLOW_ALWAYS: describeOffer(request) },
    agentId: run.agentId,
  });
}

async function decide(write: Write, locked: LockedRun, given: Given): Promise<Ruling | Date> {
  const { queries } = write;

  const { ticket, run } = locked;
  if (!run.leaseUntil || !isUnderWay(ticket.state)) return { verdict: "PARK", answerIds: [] };
  const asked = await findAsked(write, ticket.id, given);

  if (asked?.answer?.releasedAt) {
    // A verdict serves once, in this run or in the one that resumes it.
    await queries.question.updateMany({
      where: { id: asked.id },
      data: { permissionSubject: null },
    });
    await markHeld(write, locked, false);
    const { id, action, words, images } = asked.answer;
    // A verdict carries nothing else, so words and images are still owed to the agent.
    const saysMore = words !== "" || readAttached(images).length > 0;
    return {
      verdict: action === "ALLOW_ONCE" || action === "ALLOW_ALWAYS" ? "ALLOW" : "DENY",
      answerIds: saysMore ? [] : [id],
    };
  }

  const request = {
    permissionSubject: given.subject,
    permissionCommands: given.host ? [] : given.commands,
    permissionHost: given.host ?? null,
  };
  const lists = await queries.project.findUniqueOrThrow({
    where: { id: ticket.projectId },
    select: listColumns,
  });
  const needed = stillNeeded(lists, request);
  if (needed.length === 0 && !asked?.answer) {
    if (asked) await withdrawQuestions(write, ticket, { id: asked.id }, nowAllowed);
    return grant(write, locked, given.subject);
  }

  const permissionCommands = request.permissionCommands.filter((part) => needed.includes(part));
  const { windowEndsAt } =
    asked ?? (await ask(write, locked, given, { ...request, permissionCommands }));
  if (!windowEndsAt || windowEndsAt <= write.now) return { verdict: "PARK", answerIds: [] };
  await markHeld(write, locked, true);
  return windowEndsAt;
}

/** Grants what is on the project's lists. Anything else is a blocking question, and it holds for the answer. */
export const askPermission = useCase({
  by: requireRunnerToken,
  input: permissionInput,
  run(core, token, given, signal: AbortSignal): Promise<Ruling | null> {
    return holdUntilDecided(core, token, signal, () =>
      transact(core, token, (write) =>
        changeRun(write, token, given.run, (locked) => decide(write, locked, given)),
      ),
    );
  },
});
