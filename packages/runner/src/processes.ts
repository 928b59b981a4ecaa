import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { Countdown } from "./countdown.ts";

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Turns a command into one that runs it in the sandbox. */
  wrap?: ((command: string[]) => Promise<string[]>) | undefined;
}

export interface Guarded {
  child: ChildProcessWithoutNullStreams;
  /** Resolves with its exit code, or with the signal that killed it. */
  exited: Promise<number | string>;
  /** Kills it and everything that it started. */
  kill: () => Promise<void>;
}

// The guard's input closes when the runner says so or dies, even by kill -9. A descendant that has
// left the process group still has the mark in its environment, which /proc shows, or else `ps`.
// `ps` shows arguments too, so the guard's own hold only the mark's value.
const markName = "GUARDED_PROCESS_TREE";
export const guardScript = `read -r _
kill -s KILL -- "-$1"
for pass in 1 2 3; do
  if [ -r "$3/self/environ" ]; then
    found=$(cd "$3" && grep -lzxF "${markName}=$2" [0-9]*/environ)
  else
    found=$(ps axeww -o pid= -o command= | awk -v id="$2" 'index($0, "${markName}=" id) { print $1 }')
  fi
  [ -n "$found" ] || break
  for id in $found; do kill -s KILL "\${id%/*}"; done
done`;

/** The runner's environment, without its own settings or what would point git at another repository. */
export function withoutOwnSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const own = /^(?:CUEBOX_|GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)$)/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !own.test(name)));
}

/** Starts a program that cannot outlive the runner, and that a Ctrl+C at the terminal does not reach. */
export async function spawnGuarded(command: string[], { cwd, env, wrap }: Place): Promise<Guarded> {
  const [program = "", ...args] = (await wrap?.(command)) ?? command;
  const mark = randomUUID();
  const child = spawn(program, args, { cwd, env: { ...env, [markName]: mark }, detached: true });
  if (child.pid === undefined) {
    const [error] = await once(child, "error");
    throw new Error(`Cannot start ${program}: ${String(error)}`);
  }
  const guard = spawn("/bin/sh", ["-c", guardScript, "sh", `${child.pid}`, mark, "/proc"], {
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: process.env.PATH },
    detached: true,
  });
  const swept = new Promise((resolve) => guard.once("exit", resolve).once("error", resolve));
  const exited = new Promise<number | string>((resolve) => {
    child.once("exit", (code, signal) => resolve(code ?? String(signal)));
  });
  // A broken pipe says no more than the exit does.
  for (const input of [child.stdin, guard.stdin]) input.on("error", () => {});
  return {
    child,
    exited,
    async kill() {
      guard.stdin.end();
      child.kill("SIGKILL");
      await Promise.all([swept, exited]);
    },
  };
}

const longestCommandMs = 15 * 60_000;

/** Runs a program to its end. It fails with what the program said. */
export async function outputOf(command: string[], place: Place, input = ""): Promise<Buffer> {
  const { child, exited, kill } = await spawnGuarded(command, place);
  child.stdin.end(input);
  const timer = new Countdown(longestCommandMs, () => void kill());
  const [stdout, stderr, end] = await Promise.all([
    buffer(child.stdout),
    buffer(child.stderr),
    exited.finally(kill),
  ]).finally(() => timer.stop());
  if (end === 0) return stdout;
  throw new Error(String(stderr).trim() || `${command[0]} ended with ${end}.`);
}
