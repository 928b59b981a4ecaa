import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Client } from "@cuebox/client/client";
import { graphql } from "@cuebox/client/graphql";
import { counted, isWanted } from "@cuebox/client/import";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { decode } from "@cuebox/importers/decode";
import { isMarkdown } from "@cuebox/importers/markdown/read-markdown";
import { type Decision, writeDecisions } from "@cuebox/importers/markdown/write-decisions";
import { print } from "../terminal.ts";
import { explainFileError, findAsPerson } from "../transfer.ts";

const decisionsQuery = graphql(`
  query ExportDecisions($project: String!, $superseded: Boolean!, $after: String) {
    project(key: $project) {
      knowledge(kind: DECISION, superseded: $superseded, first: 100, after: $after) {
        nodes {
          id
          title
          body
          createdAt
          superseded
          repositoryPath
          author {
            name
          }
          tickets {
            key
          }
          supersededBy {
            id
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

async function readDecisions(
  client: Client,
  variables: { project: string; superseded: boolean; after?: string | null },
): Promise<Decision[]> {
  const { project } = await client.request(decisionsQuery, variables);
  if (!project) throw new Error(`There is no project ${variables.project}.`);
  const { nodes, pageInfo } = project.knowledge;
  // The others are files of the repository already.
  const own = nodes.filter(({ repositoryPath }) => repositoryPath === null);
  const decisions: Decision[] = own.map(({ author, tickets, supersededBy, ...entry }) => ({
    ...entry,
    author: author?.name ?? null,
    tickets: tickets.map(({ key }) => key),
    supersededById: supersededBy?.id ?? null,
  }));
  if (!pageInfo.hasNextPage) return decisions;
  return decisions.concat(await readDecisions(client, { ...variables, after: pageInfo.endCursor }));
}

/** Returns how many files it wrote. */
async function save(decisions: Decision[], folder: string): Promise<number> {
  await mkdir(folder, { recursive: true });
  const before = new Map<string, string>();
  for (const name of await readdir(folder, { recursive: true })) {
    if (!isMarkdown(name) || !name.split(sep).every((part) => isWanted(part, true))) continue;
    const path = join(folder, name);
    if ((await stat(path)).isFile())
      before.set(
        name,
        decode(await readFile(path), () => {}),
      );
  }
  const changed = [
    ...writeDecisions(decisions, before, (warning) => print(`Warning: ${warning}`)),
  ].filter(([name, text]) => before.get(name) !== text.replaceAll("\r\n", "\n"));
  for (const [name, text] of changed) await writeFile(join(folder, name), text);
  return changed.length;
}

export async function exportDecisions(
  folder: string,
  options: { project: string; dataDir?: string },
): Promise<void> {
  const { project } = options;
  const client = createRemoteClient(() => findAsPerson(options));
  // The current ones first: one that is superseded meanwhile is then read twice, and not missed.
  const current = await readDecisions(client, { project, superseded: false });
  const superseded = await readDecisions(client, { project, superseded: true });
  const decisions = [...new Map([...current, ...superseded].map((one) => [one.id, one])).values()];
  const written = await save(decisions, folder).catch(explainFileError("write to", folder));
  print(
    `${project} has ${counted(decisions.length, "decision")}. Wrote ${counted(written, "new or changed file")} in ${folder}`,
  );
}
