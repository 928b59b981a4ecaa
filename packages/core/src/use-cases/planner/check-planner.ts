import { z } from "zod";
import { key } from "../../base/fields.ts";
import { aPerson, useCase } from "../../domains/access/use-case.ts";
import type { PlannerCheck } from "../../domains/planner/attempts.ts";
import { whyNoPlanner } from "../../domains/planner/status.ts";
import { requireProject } from "../../domains/projects/read-projects.ts";

export const checkPlanner = useCase({
  by: aPerson("test the planner"),
  input: z.object({ project: key }),
  async run(core, person, given): Promise<PlannerCheck> {
    const { client } = core.database;
    const { id: projectId } = await requireProject(client, person, "project.admin", given.project);
    await core.writeMeter.spend(person.credentialId);
    const message = await whyNoPlanner(core, client, projectId);
    if (message) return { works: false, message };
    // An agent takes longer to start and reply than a request may.
    if (!core.planner)
      return {
        works: true,
        message: "A runner that lends its agent is online. The agent was not called.",
      };
    const { checkModel } = await import("../../domains/planner/check-model.ts");
    return checkModel(core.planner);
  },
});
