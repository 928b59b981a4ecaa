// One landing, from its claim to its report.
import { removeDirectory } from "../git/files.ts";
import { workspaceDirectory } from "../git/workspace.ts";
import { attend } from "../run/attend.ts";
import { runProjectCommand } from "../run/project-command.ts";
import type { Run, RunHandle } from "../run/run.ts";
import { confine } from "../sandbox/confinement.ts";
import { isTelemetry } from "../sandbox/hosts.ts";
import type { LandingOrder, Outcome } from "../server/operations.ts";
import type { RunnerSettings } from "../settings.ts";
import { cutTo, messageOf } from "../text.ts";
import { land } from "./land.ts";
import { calledOff } from "./landing.ts";

/** Only a check that fails by itself is the agent's to mend. */
async function verify(
  run: Run,
  { checkCommand }: LandingOrder,
  base: string,
  refusedHosts: Set<string>,
): Promise<Outcome | undefined> {
  const { setupCommand } = run.handle.claim.run.ticket.project;
  for (const [title, command] of [
    ["Set-up", setupCommand],
    ["Check", checkCommand],
  ] as const) {
    if (!command) continue;
    refusedHosts.clear();
    const result = await runProjectCommand(run, title, command);
    if (!result) return calledOff;
    if (result.passed) continue;
    const note = `The ${title.toLowerCase()} fails once it is merged with ${base}.`;
    const output = `$ ${command}\n${result.output}`;
    run.note(output);
    if (refusedHosts.size > 0) {
      const advice = `The sandbox refused a connection to ${cutTo([...refusedHosts].join(", "), 1000)}. If it is needed, add it to the project's allowed hosts, and retry.`;
      return { outcome: "STUCK", note, advice, output };
    }
    return { outcome: title === "Check" ? "SENT_BACK" : "STUCK", note, output };
  }
  return undefined;
}

async function landConfined(
  run: Omit<Run, "confinement">,
  order: LandingOrder,
  workspace: string,
): Promise<Outcome> {
  const { settings, handle, note } = run;
  const { claim, link, stopping } = handle;
  const { ticket } = claim.run;
  const refusedHosts = new Set<string>();
  const confinement = await confine(settings, ticket.project, {
    agent: settings.agent,
    workspace,
    // Every other ticket waits behind this one, so it does not hold for a permission.
    async mayConnect(host) {
      if (!isTelemetry(host)) refusedHosts.add(host);
      return false;
    },
  });
  return land({
    settings,
    ticket,
    branch: claim.branch,
    order,
    place: confinement.forGit(),
    note,
    verify: (base) => verify({ ...run, confinement }, order, base, refusedHosts),
    renew: async () => !stopping.aborted && link.renew(),
  }).finally(confinement.close);
}

/** It never fails. If the server cannot be told, the lease ends it, and the next try sees what it did. */
export function performLanding(
  settings: RunnerSettings,
  handle: RunHandle,
  order: LandingOrder,
): Promise<void> {
  const { key } = handle.claim.run.ticket;
  const workspace = workspaceDirectory(settings, "landing");
  return attend(settings, handle, async (run) => {
    const outcome = await landConfined(run, order, workspace).catch((error: unknown): Outcome => ({
      outcome: "FAILED",
      note: cutTo(messageOf(error), 12_000),
    }));
    if (outcome.note) run.note(outcome.note);
    await run.log.flush();
    await handle.link.endLanding({ ...outcome, ticket: key, head: order.commit });
    await removeDirectory(workspace, { cwd: settings.directory, env: settings.env });
  });
}
