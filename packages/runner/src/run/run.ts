import type { Confinement } from "../sandbox/confinement.ts";
import type { Claim } from "../server/operations.ts";
import type { RunLink } from "../server/run-link.ts";
import type { RunnerSettings } from "../settings.ts";
import type { HostGate } from "./host-gate.ts";
import type { RunLog } from "./run-log.ts";

/** What the runner keeps of a run. */
export interface RunHandle {
  claim: Claim;
  link: RunLink;
  /** Aborts when the runner stops or needs the room, which parks the run. */
  stopping: AbortSignal;
  /** Aborting it ends the turn at hand, and the run asks for its next step. */
  interruption: AbortController;
}

export interface Run {
  handle: RunHandle;
  settings: RunnerSettings;
  confinement: Confinement;
  gate: HostGate;
  log: RunLog;
  /** Says it in the run's log and on the terminal. */
  note: (text: string) => void;
}

/** Rejects with the signal's reason as soon as it aborts. The work itself goes on. */
export function unless<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    if (signal.aborted) abort();
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
