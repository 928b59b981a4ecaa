// How the bridge gets a run's token. In the git directory it is never committed, and is in no
// process's arguments. A bridge that `cuebox connect` installed finds it too, and serves the run.
import { readFileSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";

const runFile = z.object({
  server: z.union([z.object({ dataDirectory: z.string() }), z.object({ url: z.url() })]),
  token: z.string(),
  /** Set where the agent works for the planner, and gets these tools in place of a run's. */
  plannerTools: z.string().optional(),
});

export type RunFile = z.output<typeof runFile>;

export const runFileName = ".git/cuebox-run.json";

const pathIn = (workspace: string): string => join(workspace, runFileName);

/** An agent may have left a link in the file's place. */
export async function writeAnew(path: string, content: string | Buffer): Promise<void> {
  await rm(path, { recursive: true, force: true });
  await writeFile(path, content, { mode: 0o600, flag: "wx" });
}

export function writeRunFile(workspace: string, content: RunFile): Promise<void> {
  return writeAnew(pathIn(workspace), JSON.stringify(content));
}

/** The run whose workspace holds the directory, if there is one. */
export function findRunFile(directory: string): RunFile | undefined {
  try {
    return runFile.parse(JSON.parse(readFileSync(pathIn(directory), "utf8")));
  } catch {
    return dirname(directory) === directory ? undefined : findRunFile(dirname(directory));
  }
}
