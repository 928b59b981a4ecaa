// "Before you go": the ready tickets are read, and each runner tries its agent and the base branch.
import { v7 as newId } from "uuid";
import { z } from "zod";
import { asId, key } from "../../base/fields.ts";
import { takeTurn } from "../../base/locks.ts";
import { Refusal } from "../../base/refusal.ts";
import { requireRunnerToken } from "../../domains/access/actor.ts";
import { aPerson, transaction } from "../../domains/access/use-case.ts";
import { baseCheck } from "../../domains/evening/base-check.ts";
import { queueReadings, stopReadings } from "../../domains/evening/readings.ts";
import { requireProject } from "../../domains/projects/read-projects.ts";
import { noteAgentHealth } from "../../domains/runs/agent-health.ts";
import { meterTokens } from "../../domains/runs/budgets.ts";
import { requireRunner } from "../../domains/runs/read-runs.ts";
import { noteLimit } from "../planner/lend-agent.ts";
import { failureInput } from "../runs/end-run.ts";

export const startPreparing = transaction({
  by: aPerson("have tickets read"),
  input: z.object({ project: key }),
  async run(write, person, given): Promise<boolean> {
    const { queries } = write;
    const { id: projectId } = await requireProject(queries, person, "tracker.write", given.project);
    const online = { projectId, presentUntil: { not: null }, onlyTicket: null };
    if ((await queries.runner.count({ where: online })) === 0)
      throw new Refusal(
        "CONFLICT",
        "No runner is online to read the tickets. Run `cuebox runner` in the repository, with `--slots 0` if it should only read.",
      );
    await takeTurn(queries, "readings", projectId);
    await queries.runner.updateMany({
      where: { ...online, inspects: true, inspectionId: null },
      data: { inspectionId: newId() },
    });
    await queueReadings(write, projectId);
    return true;
  },
});

export const stopPreparing = transaction({
  by: aPerson("stop a reading"),
  input: z.object({ project: key }),
  async run(write, person, given): Promise<boolean> {
    const { queries } = write;
    const { id: projectId } = await requireProject(queries, person, "tracker.write", given.project);
    await takeTurn(queries, "readings", projectId);
    await queries.runner.updateMany({ where: { projectId }, data: { inspectionId: null } });
    await stopReadings(write, projectId, null);
    write.changedProject(projectId);
    return true;
  },
});

/** What is left out stays as it is. Naming the inspection ends it. */
export const reportInspection = transaction({
  by: requireRunnerToken,
  input: z.object({
    runner: z.string(),
    inspection: z.string().optional(),
    agent: z
      .object({ tokens: z.number().min(0).max(1e12), failure: failureInput.optional() })
      .optional(),
    base: baseCheck.optional(),
  }),
  async run(write, token, { inspection, agent, base, ...given }): Promise<boolean> {
    const { queries } = write;
    const runner = await requireRunner(queries, token, given.runner);
    const { id, projectId } = runner;
    if (agent) {
      const { tokens, failure } = agent;
      await meterTokens(write, { id: null, projectId }, tokens);
      // A limit that ends by itself is a rest, and no fault.
      const isPassing = failure?.cause === "USAGE_LIMIT" || failure?.cause === "RATE_LIMIT";
      if (!failure || isPassing) await noteLimit(write, runner, failure);
      const fault = failure && {
        signedOut: failure.cause === "SIGNED_OUT",
        message: failure.message,
      };
      await noteAgentHealth(write, { runnerId: id, projectId }, (!isPassing && fault) || null);
    }
    if (base) await queries.runner.updateMany({ where: { id }, data: { baseCheck: base } });
    if (inspection)
      await queries.runner.updateMany({
        where: { id, inspectionId: asId(inspection) },
        data: { inspectionId: null },
      });
    write.changedProject(projectId);
    return true;
  },
});
