// Runs the built command, as its users do.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { connectApi } from "@cuebox/testing/api";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { embeddedStorage, root } from "@cuebox/testing/storage";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const builtCommand = [process.execPath, join(root, "dist/cuebox.js")];
export const ownerToken = "the-owners-token-for-tests-0123456789";

/** Nothing of the developer's own settings or home reaches the command, and it fetches no model. */
export function cleanEnvironment(settings = {}) {
  return {
    PATH: process.env.PATH,
    HOME: scratchDirectory(),
    CUEBOX_EMBEDDING_MODEL: "off",
    ...settings,
  };
}

export function start(args, { env = {}, cwd, command = builtCommand } = {}) {
  const [program, ...leading] = command;
  const child = spawn(program, [...leading, ...args], { env: cleanEnvironment(env), cwd });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const killOnExit = () => child.kill("SIGKILL");
  // Before its scratch directories are removed, which fails while it writes there.
  process.prependListener("exit", killOnExit);
  void ended.then(() => process.off("exit", killOnExit));

  return {
    child,
    output,
    ended,
    /** Resolves with the match once standard output has one. */
    prints: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(output.stdout);
          if (!match) return;
          child.stdout.off("data", look);
          resolve(match);
        };
        child.stdout.on("data", look);
        look();
        void ended.then(() =>
          reject(new Error(`It ended first:\n${output.stdout}${output.stderr}`)),
        );
      }),
    stop: (signal = "SIGTERM") => (child.kill(signal), ended),
  };
}

export function run(args, options) {
  const started = start(args, options);
  started.child.stdin.end();
  return started.ended;
}

export async function serve({ storage, port = 0, env = {}, command = builtCommand } = {}) {
  const { dataDirectory, databaseUrl } = storage ?? (await embeddedStorage());
  const started = start(
    ["serve", "--no-open", "--port", String(port), "--data-dir", dataDirectory],
    {
      env: { CUEBOX_OWNER_TOKEN: ownerToken, CUEBOX_DATABASE_URL: databaseUrl, ...env },
      command,
    },
  );
  const [, url] = await started.prints(/Cuebox is ready at (\S+)\n/);
  const again = {
    storage: { dataDirectory, databaseUrl },
    port: Number(new URL(url).port),
    env,
    command,
  };
  return {
    ...started,
    ...again,
    url,
    api: connectApi(url, ownerToken),
    startAgain: () => serve(again),
  };
}

export function overStdio(
  env,
  { cwd = scratchDirectory(), args = [], command = builtCommand } = {},
) {
  const [program, ...leading] = command;
  return new StdioClientTransport({
    command: program,
    args: [...leading, "mcp", ...args],
    env: cleanEnvironment(env),
    cwd,
  });
}
