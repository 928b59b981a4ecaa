import type { PlannerAttempt } from "@cuebox/db/generated/client";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { key } from "../../base/fields.ts";
import { newestFirst, type Page, pageInput } from "../../base/page.ts";
import type { Actor } from "../access/actor.ts";
import { anyone, useCase } from "../access/use-case.ts";
import { inboxScope } from "../projects/read-projects.ts";
import { omitLongColumns, type QuestionRecord } from "../questions/read-questions.ts";
import type { SourceLink } from "./quotes.ts";

export type AttemptRecord = PlannerAttempt;

const optional = z.string().optional();
const links = z.array(
  z.object({
    source: z.string(),
    title: z.string(),
    quote: optional,
    before: optional,
    after: optional,
    line: z.number().optional(),
    commit: optional,
  }),
);

export function readLinks(column: unknown): SourceLink[] {
  return links.parse(column);
}

const brief = z.object({
  findings: z.string().nullable(),
  choices: z.array(z.object({ choice: z.string(), meaning: z.string() })),
});

export type Brief = z.output<typeof brief>;

export function readBrief(column: unknown): Brief | null {
  return brief.nullable().parse(column);
}

/** An agent is shown none: a suggestion is not an answer. */
export async function loadAttempts(
  { database }: Core,
  actor: Actor,
  questionIds: string[],
): Promise<PlannerAttempt[]> {
  return actor.kind === "person"
    ? database.client.plannerAttempt.findMany({ where: { questionId: { in: questionIds } } })
    : [];
}

export const listPlannerAnswers = useCase({
  by: anyone,
  input: pageInput.extend({ project: key.optional() }),
  async run(core, actor, { project, ...page }): Promise<Page<QuestionRecord>> {
    const projectId = { in: await inboxScope(core, actor, project) };
    return newestFirst(page, async ({ id, rest }) => {
      const attempts = await core.database.client.plannerAttempt.findMany({
        where: { state: "ANSWERED", questionId: id, projectId },
        orderBy: { questionId: "desc" },
        take: rest.take,
        select: { question: { omit: omitLongColumns } },
      });
      return attempts.map(({ question }) => question);
    });
  },
});
