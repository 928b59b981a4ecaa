import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

/** With one commit on `main`. None of the user's settings apply. */
export async function createRepository(cwd: string, files: Record<string, string>): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), text);
  }
  const identity = ["-c", "user.name=Demo", "-c", "user.email=demo@localhost"];
  for (const args of [
    ["init", "--initial-branch=main"],
    ["add", "--all"],
    [...identity, "commit", "--message=Start"],
  ]) {
    await promisify(execFile)("git", args, { cwd, env: { PATH: process.env.PATH } }).catch(
      (error: unknown) => {
        throw new Error(`The sample repository needs git: ${String(error)}`);
      },
    );
  }
}
