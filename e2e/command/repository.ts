import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { cleanEnvironment, run } from "../support/command.ts";

export function git(cwd, ...args) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@localhost"];
  const options = { cwd, env: cleanEnvironment(), stdio: "pipe", maxBuffer: 2 ** 24 };
  return String(execFileSync("git", [...identity, ...args], options));
}

export function createRepository(name = "library") {
  const directory = join(scratchDirectory(), name);
  mkdirSync(directory);
  git(directory, "init", "--initial-branch", "main");
  git(directory, "commit", "--allow-empty", "--message", "Start");
  return directory;
}

/** Writes the files, or deletes those that are null, and commits. */
export function commitFiles(directory, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    if (text === null) rmSync(join(directory, path));
    else writeFileSync(join(directory, path), text);
  }
  git(directory, "add", "--all");
  git(directory, "commit", "--quiet", "--message", "More");
}

export const record = (title, decision, status = "Accepted") =>
  `# ${title}\n\n## Status\n\n${status}\n\n## Decision\n\n${decision}\n`;

export function addWorktree(repository, branch) {
  const directory = join(scratchDirectory(), branch);
  git(repository, "worktree", "add", "-b", branch, directory);
  return directory;
}

/** Runs `cuebox connect`. Its outcome also holds the key of the project that it names. */
export async function connectIn(cwd, args, { server, home }) {
  const env = { HOME: home, CUEBOX_DATA_DIR: server.storage.dataDirectory };
  const outcome = await run(["connect", ...args], { cwd, env });
  return { ...outcome, project: /\((\w+)\)\.$/m.exec(outcome.stdout)?.[1] };
}
