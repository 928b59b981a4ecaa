// Runs the project's set-up or check command.
import { randomUUID } from "node:crypto";
import { Asker } from "./asker.ts";
import type { Run } from "./run.ts";
import { type Outcome, runInShell } from "./shell-command.ts";
import { TurnWatch } from "./turn-watch.ts";

/** Undefined if the run was stopped or must park meanwhile. */
export async function runProjectCommand(
  run: Run,
  title: string,
  command: string,
): Promise<Outcome | undefined> {
  const { handle, settings, confinement, log } = run;
  const watch = new TurnWatch(settings.limits, { work: "It", worker: "It" });
  const parking = new AbortController();
  const called = AbortSignal.any([
    handle.stopping,
    handle.link.lost,
    handle.interruption.signal,
    parking.signal,
  ]);
  run.gate.activity = { asker: new Asker(run, watch, parking), needs: () => true };
  const call = { toolCallId: randomUUID(), title: `${title}: ${command}` };
  log.noteCommand({ ...call, status: "in_progress" });
  try {
    const outcome = await runInShell(command, confinement.forCommands(), watch, called);
    log.noteCommand({ ...call, status: outcome.passed ? "completed" : "failed" });
    return called.aborted ? undefined : outcome;
  } finally {
    run.gate.activity = undefined;
    parking.abort();
    watch.end();
  }
}
