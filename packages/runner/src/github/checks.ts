// A commit's result on GitHub: its check runs and its statuses together.
import { stripVTControlCharacters } from "node:util";
import { cutTo } from "../text.ts";
import type { GitHub } from "./client.ts";
import { GitHubTrouble, isRefusal } from "./trouble.ts";

export interface Check {
  name: string;
  isPending: boolean;
  hasFailed: boolean;
  endedAt: string | null;
  /** What it said. This may take more calls. */
  describe: () => Promise<string>;
}

// One that was cancelled, or waits for a person, is nothing that an agent could mend.
const failures = new Set<string | null>(["failure", "timed_out", "startup_failure"]);
const longest = { output: 4000, log: 8000 };
// A refusal has no ETag, so each one counts against the rate limit.
const refusalRestMs = 60 * 60_000;

const lines = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");

/** Details are a help, and only a trouble that stops every call is worth waiting for. */
function ifReadable<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof GitHubTrouble) throw error;
    return undefined;
  });
}

export class CheckReader {
  private readonly refusedUntilMs = new Map<string, number>();

  constructor(private readonly github: GitHub) {}

  /** The agent has no token, so a link to the log would be of no use to it. */
  private async logOf(job: number): Promise<string | undefined> {
    const { request, at } = this.github;
    const log = await ifReadable(
      request("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", { ...at, job_id: job }),
    );
    const data: unknown = log?.data;
    if (typeof data !== "string") return undefined;
    // After the last error come only the steps that clean up.
    const end = data.indexOf("\n", data.lastIndexOf("##[error]"));
    const upToError = data.includes("##[error]") && end > 0 ? data.slice(0, end) : data;
    const tail = upToError.slice(-2 * longest.log).replaceAll(/^\d{4}-\S+Z /gm, "");
    return `Its log ends with:\n${stripVTControlCharacters(tail).slice(-longest.log)}`;
  }

  private async checkRuns(ref: string): Promise<Check[]> {
    const { github } = this;
    const route = "GET /repos/{owner}/{repo}/commits/{ref}/check-runs";
    const runs = await github.allPages(
      (page) => github.request(route, { ...github.at, ref, ...page }),
      (data) => data.check_runs,
    );
    return runs.map(({ id, name, status, conclusion, completed_at, output, html_url, app }) => ({
      name,
      isPending: status !== "completed",
      hasFailed: failures.has(conclusion),
      endedAt: completed_at,
      describe: async () =>
        lines(
          html_url,
          cutTo(lines(output.title, output.summary, output.text), longest.output),
          app?.slug === "github-actions" ? await this.logOf(Number(id)) : undefined,
        ),
    }));
  }

  private async failedJobsOf(run: number): Promise<string> {
    const { request, at } = this.github;
    const listed = await ifReadable(
      request("GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", {
        ...at,
        run_id: run,
        per_page: 100,
      }),
    );
    const [job] = listed?.data.jobs.filter(({ conclusion }) => failures.has(conclusion)) ?? [];
    return job ? lines(`The job ${job.name} failed.`, await this.logOf(job.id)) : "";
  }

  /** A fine-grained token cannot read check runs, but may read those that GitHub Actions made. */
  private async workflowRuns(commit: string): Promise<Check[]> {
    const { github } = this;
    const route = "GET /repos/{owner}/{repo}/actions/runs";
    const runs = await github.allPages(
      (page) => github.request(route, { ...github.at, head_sha: commit, ...page }),
      (data) => data.workflow_runs,
    );
    return runs.map(({ id, name, status, conclusion, updated_at, html_url }) => ({
      name: name ?? `Workflow run ${id}`,
      isPending: status !== "completed",
      hasFailed: failures.has(conclusion),
      endedAt: updated_at,
      describe: async () => lines(html_url, await this.failedJobsOf(id)),
    }));
  }

  private async statuses(ref: string): Promise<Check[]> {
    const { github } = this;
    const route = "GET /repos/{owner}/{repo}/commits/{ref}/status";
    const statuses = await github.allPages(
      (page) => github.request(route, { ...github.at, ref, ...page }),
      (data) => data.statuses,
    );
    return statuses.map(({ context, state, description, target_url, updated_at }) => ({
      name: context,
      isPending: state === "pending",
      hasFailed: state === "failure" || state === "error",
      endedAt: updated_at,
      describe: async () => lines(target_url, description),
    }));
  }

  private async unlessRefused(
    kind: string,
    read: () => Promise<Check[]>,
  ): Promise<Check[] | undefined> {
    const now = this.github.now();
    if (now < (this.refusedUntilMs.get(kind) ?? 0)) return undefined;
    return read().catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      this.refusedUntilMs.set(kind, now + refusalRestMs);
      return undefined;
    });
  }

  /** `gap` is a sentence, if the token may not read all of them. */
  async read(commit: string): Promise<{ checks: Check[]; gap: string | undefined }> {
    const runs =
      (await this.unlessRefused("checks", () => this.checkRuns(commit))) ??
      (await this.unlessRefused("actions", () => this.workflowRuns(commit)));
    const statuses = await this.unlessRefused("statuses", () => this.statuses(commit));
    const lacking = [!runs && "Actions", !statuses && "Commit statuses"].filter(Boolean);
    const gap =
      lacking.length > 0
        ? `The runner's GitHub token cannot read all checks, so a failure may not reach the agent: let it read ${lacking.join(" and ")}, and restart the runner.`
        : undefined;
    return { checks: [...(runs ?? []), ...(statuses ?? [])], gap };
  }
}
