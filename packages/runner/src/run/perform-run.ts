// One run, from its claim to its end.
import { failureOf, readFailure } from "../acp/failures.ts";
import { Workspace, workspaceDirectory } from "../git/workspace.ts";
import { writeRunFile } from "../run-file.ts";
import { confine } from "../sandbox/confinement.ts";
import type { Ending } from "../server/operations.ts";
import type { RunnerSettings } from "../settings.ts";
import { messageOf } from "../text.ts";
import { attend } from "./attend.ts";
import { runnerNotes } from "./briefing.ts";
import { Conversation } from "./conversation.ts";
import { runProjectCommand } from "./project-command.ts";
import type { Run, RunHandle } from "./run.ts";

async function converse(
  run: Run,
  workspace: Workspace,
  conversation: Conversation,
): Promise<Ending> {
  const { handle, confinement, note } = run;
  try {
    const { setupCommand: command } = handle.claim.run.ticket.project;
    const outcome = command ? await runProjectCommand(run, "Set-up", command) : undefined;
    if (command && !outcome) return {};
    if (outcome?.passed === false)
      note(`The set-up failed, and the agent is told so.\n${outcome.output}`);
    const setUp = command && outcome ? { ...outcome, command } : undefined;
    const notes = runnerNotes({
      sandboxed: confinement.sandboxed,
      firstTask: workspace.firstTask,
      setUp,
    });
    return { finished: (await conversation.takeTurns(notes)) === "FINISH" };
  } catch (error) {
    const wasTold = [handle.stopping, handle.link.lost, handle.interruption.signal];
    return wasTold.some(({ aborted }) => aborted) ? {} : { failure: await readFailure(error) };
  } finally {
    await conversation.end();
  }
}

/** Undefined if the run is no longer ours, and then nothing is pushed. */
async function secureWork(
  run: Run,
  workspace: Workspace,
  ending: Ending,
): Promise<Ending | undefined> {
  const { claim, link } = run.handle;
  const { key, title } = claim.run.ticket;
  const failed = (error: unknown): Ending => {
    if (ending.finished)
      return { failure: { ...failureOf(error), cause: "PUSH" }, keptWorkspace: true };
    // A hook may well refuse half-done work. The run ends for its own reason, and resumes here.
    run.note(`The work is not pushed, and stays in ${workspace.directory}. ${messageOf(error)}`);
    return { ...ending, keptWorkspace: true };
  };
  const uncommitted = await workspace
    .commit(`${ending.finished ? "" : "WIP: "}${key}: ${title}`)
    .catch(failed);
  if (!(await link.renew())) return undefined;
  if (uncommitted) return uncommitted;
  try {
    const pushed = await workspace.push();
    // Also on parking, since a human may finish the ticket from there.
    const [diff, unpushed, merged] = await Promise.all([
      workspace.diff(claim.reviewed),
      workspace.unpushed(),
      workspace.merged(claim.dependents),
    ]);
    if (unpushed && ending.finished) return { ...failed(new Error(unpushed)), pushed, diff };
    if (unpushed) run.note(unpushed);
    return { ...ending, pushed, diff, merged, keptWorkspace: unpushed !== undefined };
  } catch (error) {
    return failed(error);
  }
}

async function end(
  { handle, log, settings }: Omit<Run, "confinement">,
  ending: Ending,
): Promise<void> {
  const { key } = handle.claim.run.ticket;
  await log.flush();
  // A run whose lease ran out meanwhile cannot be ended, so it is taken up again first.
  await handle.link.renew();
  const state = (await handle.link.end(ending)).toLowerCase();
  const { message, retryAfterSeconds: wait } = ending.failure ?? {};
  const resumes = wait && `It goes on at ${new Date(Date.now() + wait * 1000).toLocaleString()}.`;
  const why = [message, resumes].flatMap((part) => (part ? ` ${part}` : [])).join("");
  settings.say(`${key}: ${handle.claim.run.stage} ${state}.${why}`);
}

async function work(run: Run): Promise<void> {
  const { settings, handle, confinement, note } = run;
  let workspace: Workspace;
  try {
    workspace = await Workspace.open(settings, handle.claim, {
      note,
      renew: () => handle.link.renew(),
      wrap: confinement.forGit().wrap,
    });
    await writeRunFile(workspace.directory, {
      server: confinement.server,
      token: handle.claim.token,
    });
  } catch (error) {
    return end(run, { failure: failureOf(error) });
  }
  const conversation = new Conversation(run, workspace);
  const outcome = await converse(run, workspace, conversation);
  const ending = await secureWork(run, workspace, outcome);
  if (!ending)
    return note(`The run is over, so nothing is pushed. Its work stays in ${workspace.directory}.`);
  // Also when it has finished: an answer that comes just now makes the stage go on.
  await conversation.save(outcome.failure ?? undefined);
  await end(run, ending);
  const stays = ending.keptWorkspace ? undefined : await workspace.remove();
  if (stays) settings.say(`${handle.claim.run.ticket.key}: ${stays}`);
}

async function workConfined(run: Omit<Run, "confinement">): Promise<void> {
  const { settings, handle, gate } = run;
  const { ticket, fallbackAgent } = handle.claim.run;
  const confinement = await confine(settings, ticket.project, {
    agent: (fallbackAgent && settings.fallback) || settings.agent,
    workspace: workspaceDirectory(settings, ticket.key),
    mayConnect: gate.mayConnect,
  }).catch((error: unknown) => end(run, { failure: failureOf(error) }));
  if (!confinement) return;
  const { sandboxed, sandboxNote } = confinement;
  // Only the runner's page depends on it.
  handle.link.describeRunner({ sandboxed, sandboxNote }).catch(() => {});
  await work({ ...run, confinement }).finally(confinement.close);
}

/** It never fails. If the server cannot be told, the lease ends the run and the workspace stays. */
export function performRun(settings: RunnerSettings, handle: RunHandle): Promise<void> {
  return attend(settings, handle, workConfined);
}
