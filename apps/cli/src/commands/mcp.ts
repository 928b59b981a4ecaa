import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { instructionsWhenUnconnected } from "@cuebox/bridge/instructions";
import { serveOverStdio } from "@cuebox/bridge/stdio/serve";
import { servePlannerOverStdio } from "@cuebox/bridge/stdio/serve-planner";
import type { Address } from "@cuebox/client/address";
import { findRunFile, type RunFile } from "@cuebox/runner/run-file";
import { addressOf, findConnection } from "../connections/connection.ts";
import { placesAround } from "../connections/places.ts";
import { findWithToken } from "../find-server.ts";
import { commandLine, version } from "../install.ts";
import { dataDirectoryOf, setting } from "../settings.ts";

interface McpOptions {
  wait?: number;
  dataDir?: string;
  connections?: string;
  directory?: string;
}

export async function mcp(options: McpOptions): Promise<void> {
  const { connections, directory: named } = options;
  // An editor with no folder open leaves its variable as it is.
  const directory = named && existsSync(named) ? resolve(named) : process.cwd();
  const dataDirectory = dataDirectoryOf(options);
  const places = connections ? await placesAround(directory) : [];
  // Read for each call, so that connecting again also mends a bridge that is running.
  const connection = (): RunFile | undefined =>
    findRunFile(directory) ?? (connections ? findConnection(connections, places) : undefined);

  function locate(): Address {
    const found = connection();
    const address = found ? addressOf(found) : findWithToken(dataDirectory);
    if (address) return address;
    throw new Error(
      connections
        ? `Cuebox is not connected to ${directory}, so ask your user as usual. To connect it, they run this there: ${commandLine(dataDirectory, "connect", basename(connections))}`
        : "The Cuebox bridge has no token. Ask your user to create an agent token in the project's settings, and to set it as CUEBOX_TOKEN in this MCP server's environment.",
    );
  }

  const run = findRunFile(directory);
  // It keeps this token, since the file will soon hold that of the planner's next agent.
  if (run?.plannerTools)
    return servePlannerOverStdio({
      locate: () => addressOf(run),
      version,
      tools: run.plannerTools,
    });

  const isConnected = connection() !== undefined;
  const isIdle = connections !== undefined && !isConnected && !setting("CUEBOX_TOKEN");
  await serveOverStdio({
    locate,
    version,
    directory,
    waitSeconds: options.wait,
    tokenNamesClient: isConnected,
    instructions: isIdle ? instructionsWhenUnconnected : undefined,
  });
}
