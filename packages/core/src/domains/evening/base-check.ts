import { z } from "zod";
import { anyText, commitId } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";

/** How the project's commands went on the base branch, in a fresh workspace. */
export const baseCheck = z.object({
  commit: commitId.optional(),
  setupCommand: anyText(limits.prompt).optional(),
  checkCommand: anyText(limits.prompt).optional(),
  failed: z.enum(["REPOSITORY", "SETUP", "CHECK"]).optional(),
  output: anyText(limits.comment).default(""),
});

export type BaseCheck = z.output<typeof baseCheck>;

/** Null if there is none, or it was of other commands than the project now has. */
export function readBaseCheck(
  column: unknown,
  project: { setupCommand: string | null; checkCommand: string | null },
): BaseCheck | null {
  const check = baseCheck.safeParse(column).data;
  const isCurrent =
    (check?.setupCommand ?? null) === project.setupCommand &&
    (check?.checkCommand ?? null) === project.checkCommand;
  return check && isCurrent ? check : null;
}
