import type { Client } from "@cuebox/client/client";
// Offers to put the base branch's Markdown in the knowledge base, for a project that no runner serves.
import { graphql } from "@cuebox/client/graphql";
import { counted } from "@cuebox/client/import";
import { shortName } from "@cuebox/runner/git/addresses";
import { readCheckout } from "@cuebox/runner/git/checkout";
import { findCommit, type Git, gitIn } from "@cuebox/runner/git/git";
import { listFiles } from "@cuebox/runner/git/tree";
import { isDocument } from "@cuebox/runner/repository/is-document";
import { confirm, isAtTerminal, print } from "../terminal.ts";

const projectQuery = graphql(`
  query ConnectBase($key: String!) {
    project(key: $key) {
      baseBranch
      runners {
        id
      }
    }
  }
`);

/** Never the branch that happens to be checked out, since an agent may have written that. */
async function findBase(git: Git, named: string | null): Promise<string | undefined> {
  const names = named ? [named] : ["HEAD", "main", "master"];
  const local = names.filter((name) => name !== "HEAD").map((name) => `refs/heads/${name}`);
  for (const ref of [...names.map((name) => `refs/remotes/origin/${name}`), ...local]) {
    const commit = await findCommit(git, ref);
    if (commit) return commit;
  }
  return undefined;
}

/** `wanted` is `--import` or `--no-import`. With neither it asks, or else only says how. */
export async function offerDocuments(
  client: Client,
  key: string,
  wanted: boolean | undefined,
): Promise<void> {
  if (wanted === false) return;
  const { project } = await client.request(projectQuery, { key });
  const place = { cwd: process.cwd(), env: process.env };
  const checkout = await readCheckout(place);
  const git = gitIn(place);
  const commit = checkout && (await findBase(git, project?.baseBranch ?? null));
  const files = commit ? (await listFiles(git, commit)).filter(isDocument) : [];
  const hasRunner = (project?.runners.length ?? 0) > 0;
  if (!checkout || files.length === 0 || hasRunner) {
    const why = hasRunner
      ? "A runner keeps the base branch's Markdown in step"
      : "There is no base branch with Markdown here";
    if (wanted) print(`${why}, so nothing is imported.`);
    return;
  }
  const found = `The base branch has ${counted(files.length, "Markdown file")}, which agents and the planner could search.`;
  if (!wanted && !isAtTerminal)
    return print(`${found} To import them, run this again with --import.`);
  if (!wanted && !(await confirm(`${found} Import them?`))) return;
  const { syncDocuments } = await import("@cuebox/runner/repository/sync-documents");
  const snapshot = { repository: shortName(checkout.url), git, files };
  const hasChanged = await syncDocuments(client, key, snapshot, {
    say: print,
    signal: AbortSignal.timeout(600_000),
  });
  if (!hasChanged) print("The knowledge base has them already.");
}
