// Keeps the knowledge base in step with the Markdown of a base branch. The caller reads the files.
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { key, list, longText, name, text, title } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { takeTurn } from "../../base/locks.ts";
import { Refusal } from "../../base/refusal.ts";
import { transact } from "../../base/write.ts";
import type { Actor } from "../../domains/access/actor.ts";
import { useCase } from "../../domains/access/use-case.ts";
import {
  type FollowedFile,
  followFiles,
  listFollowed,
  retireFiles,
} from "../../domains/imports/repository-files.ts";
import { requireProject } from "../../domains/projects/read-projects.ts";

const path = text(limits.path);

/** What is here can be cited, so an agent could plant its own answers. */
function notAnAgent(actor: Actor): Actor {
  if (actor.kind !== "agent") return actor;
  throw new Refusal("FORBIDDEN", "An agent token cannot import files. A person or a runner can.");
}

async function projectIdOf(core: Core, actor: Actor, project: string): Promise<string> {
  const permission = actor.kind === "runner" ? "tracker.read" : "tracker.write";
  return (await requireProject(core.database.client, actor, permission, project)).id;
}

export const listRepositoryFiles = useCase({
  by: notAnAgent,
  input: z.object({ project: key }),
  run: async (core, actor, { project }): Promise<FollowedFile[]> =>
    listFollowed(core.database.client, await projectIdOf(core, actor, project)),
});

export const updateRepositoryFiles = useCase({
  by: notAnAgent,
  input: z.object({
    project: key,
    repository: name,
    files: list(
      z.object({
        path,
        hash: name,
        isDecision: z.boolean(),
        title,
        body: longText,
        current: z.boolean(),
        supersededBy: path.optional(),
        exportedFrom: name.optional(),
      }),
      limits.pageSize,
    ).default([]),
    deleted: list(path, limits.pageSize).default([]),
  }),
  async run(core, actor, { project, repository, files, deleted }): Promise<boolean> {
    const place = { projectId: await projectIdOf(core, actor, project), repository };
    await core.writeMeter.spend(actor.credentialId);
    // Whoever sends the files is not their author.
    await transact(core, { id: null, name: actor.name }, async (write) => {
      await takeTurn(write.queries, "repository", place.projectId);
      await followFiles(write, place, files);
      await retireFiles(write, place, deleted);
    });
    return true;
  },
});
