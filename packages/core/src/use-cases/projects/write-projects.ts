import { Landing, ReviewMode, SandboxMode } from "@cuebox/db/generated/enums";
import { v7 as newId } from "uuid";
import { z } from "zod";
import { anyText, key, list, name, optionalText, text, wholeNumber } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { lockRow } from "../../base/locks.ts";
import { Refusal } from "../../base/refusal.ts";
import { requireUnchanged } from "../../base/repeats.ts";
import { writeAs } from "../../base/write.ts";
import { canCreateProject } from "../../domains/access/policy.ts";
import { anyone, aPerson, transaction, useCase } from "../../domains/access/use-case.ts";
import { hostEntry } from "../../domains/projects/hosts.ts";
import { pipelinesSchema } from "../../domains/projects/pipeline.ts";
import { type ProjectRecord, requireProject } from "../../domains/projects/read-projects.ts";
import { callOffIfRedirected } from "../landing/call-off-landings.ts";

const answerWindowSeconds = wholeNumber(1, limits.answerWindowSeconds);

const tokenBudget = wholeNumber(1, 1e12);

// Both reach git as arguments, where a leading dash would be an option.
const forGit = optionalText(limits.path)
  .refine(
    (value) => !/^\s*-|\p{Cc}/u.test(value ?? ""),
    "must not start with a dash or hold a control code.",
  )
  .transform((value) => value?.trim() ?? null);

/** The rules of `git check-ref-format`. */
const notInBranchName = /[\s~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:\/|$)|^\/|[/.]$|^@$/;

/** As JSON text. Blank restores the built-in ones. */
const pipelines = anyText(limits.context)
  .transform((json, context): unknown => {
    try {
      return JSON.parse(json.trim() || "{}");
    } catch (error) {
      context.addIssue(`is not valid JSON: ${error instanceof Error ? error.message : ""}`);
      return z.NEVER;
    }
  })
  .pipe(pipelinesSchema);

export const createProject = useCase({
  by: anyone,
  input: z.object({
    key: key.regex(
      /^[A-Z][A-Z0-9_]{0,19}$/,
      "must start with a letter and hold at most 20 letters, digits and underscores, like WEB.",
    ),
    name,
    answerWindowSeconds: answerWindowSeconds.default(15 * 60),
  }),
  run(core, actor, project): Promise<ProjectRecord> {
    if (!canCreateProject(actor)) {
      throw new Refusal("FORBIDDEN", "Only the owner of this server can create a project.");
    }
    return writeAs(core, actor, async (write) => {
      const [created] = await write.queries.project.createManyAndReturn({
        data: { ...project, sandbox: "KNOWN_AGENTS", id: newId(), createdAt: write.now },
        skipDuplicates: true,
      });
      if (!created) throw new Refusal("CONFLICT", `There is already a project ${project.key}.`);
      write.changedProject(created.id);
      return created;
    });
  },
});

export const updateProject = transaction({
  by: aPerson("change a project"),
  input: z
    .object({
      name,
      answerWindowSeconds,
      plannerGuidance: anyText(limits.prompt),
      repository: forGit,
      baseBranch: forGit.refine(
        (value) => !notInBranchName.test(value ?? ""),
        "is not a name that git takes for a branch.",
      ),
      pipelines,
      loopLimit: wholeNumber(1, 100),
      ticketTokenBudget: tokenBudget,
      dailyTokenBudget: tokenBudget,
      reviewMode: z.enum(ReviewMode),
      allowedCommands: list(text(limits.context).trim(), 1000),
      sandbox: z.enum(SandboxMode),
      allowedHosts: list(hostEntry, 1000),
      askedCommands: list(text(limits.prompt).trim(), 1000),
      setupCommand: optionalText(limits.prompt),
      checkCommand: optionalText(limits.prompt),
      landing: z.enum(Landing),
      workAhead: z.boolean(),
      paused: z.boolean(),
    })
    .partial()
    .extend({
      project: key,
      before: z
        .object({
          plannerGuidance: z.string(),
          allowedCommands: z.array(z.string()),
          allowedHosts: z.array(z.string()),
          askedCommands: z.array(z.string()),
        })
        .partial()
        .optional(),
    }),
  async run(write, person, { project, before, ...data }): Promise<ProjectRecord> {
    const found = await requireProject(write.queries, person, "project.admin", project);
    const { id } = found;
    await callOffIfRedirected(write, found, data);
    const current = await lockRow(write, "Project", id);
    if (current) requireUnchanged(current, data, before);
    write.changedProject(id);
    if (data.workAhead) write.wakeAt("presumptions", write.now);
    if (data.allowedCommands || data.allowedHosts) write.enqueue("permissions", id);
    return write.queries.project.update({ where: { id }, data });
  },
});
