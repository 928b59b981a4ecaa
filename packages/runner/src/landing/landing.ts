import type { Project } from "../git/source.ts";
import type { Place } from "../processes.ts";
import type { LandingOrder, Outcome } from "../server/operations.ts";
import type { RunnerSettings } from "../settings.ts";

/** One ticket's landing, apart from the server and the sandbox. */
export interface Landing {
  settings: Pick<RunnerSettings, "directory" | "env" | "checkout" | "githubApiUrl">;
  ticket: { key: string; title: string; project: Project };
  branch: string;
  order: LandingOrder;
  /** Where the result is made and checked: in the sandbox, if runs are. */
  place: Place;
  note: (text: string) => void;
  /** Runs the set-up and the check there. Undefined if they pass. */
  verify: (base: string) => Promise<Outcome | undefined>;
  /** False if the human's word no longer stands. */
  renew: () => Promise<boolean>;
}

/** Nothing was pushed, and the server knows why or will give it out again. */
export const calledOff: Outcome = { outcome: "POSTPONED" };

/** Only what a human approved is pushed there, so a merge on GitHub never takes an agent's later work. */
export const pullRequestBranch = (branch: string): string => `${branch}-pr`;
