import { git, repositoryName } from "@cuebox/bridge/stdio/checkout";
import { ApiError, Unreachable } from "@cuebox/client/client";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { adminAt } from "../connect/admin.ts";
import type { ClientName } from "../connect/client-names.ts";
import { clients } from "../connect/clients.ts";
import { type Connected, connectRepository } from "../connect/connect-repository.ts";
import { offerDocuments } from "../connect/import-documents.ts";
import { plannerAdvice } from "../connect/planner-advice.ts";
import { oneAtATime } from "../connections/one-at-a-time.ts";
import { placeOf } from "../connections/places.ts";
import { findAsOwner, findWithToken } from "../find-server.ts";
import { commandLine } from "../install.ts";
import { readServerFile } from "../server-file.ts";
import { dataDirectoryOf, setting } from "../settings.ts";
import { print } from "../terminal.ts";

interface ConnectOptions {
  project?: string;
  hook: boolean;
  import?: boolean;
  dataDir?: string;
}

function describe(title: string, place: string, connected: Connected): string {
  const { project, isNewProject, changedFiles, unrevoked } = connected;
  return [
    `Connected ${title} to the ${isNewProject ? "new " : ""}project ${project.name} (${project.key}).`,
    `It covers ${place} and its worktrees. The bridge starts, and its token works.`,
    ...changedFiles.map((path) => `  Wrote ${path}`),
    ...unrevoked.map(
      ({ project: key, server }) =>
        `Revoke the old token in the settings of ${key}, on the server at ${"url" in server ? server.url : server.dataDirectory}.`,
    ),
    `Start ${title} anew, and tell it to ask you something through Cuebox.`,
  ].join("\n");
}

async function connectHere(clientName: ClientName, options: ConnectOptions): Promise<void> {
  const dataDirectory = dataDirectoryOf(options);
  // No confirmation is needed: all that comes of it is a token that can never answer.
  const address = findWithToken(dataDirectory) ?? findAsOwner(dataDirectory);
  const isLocal = readServerFile(dataDirectory)?.url === address.url;
  const place = await placeOf(process.cwd());
  const remote = await git(process.cwd(), "config", "--get", "remote.origin.url");
  const connected = await oneAtATime(() =>
    connectRepository({
      clientName,
      repository: { place, remote: remote && repositoryName(remote) },
      server: isLocal ? { dataDirectory } : { url: address.url },
      admin: adminAt(address),
      wanted: options.project,
      hook: options.hook && clientName === "claude",
    }),
  );
  print(describe(clients[clientName].title, place, connected));
  const client = createRemoteClient(() => address);
  const { key } = connected.project;
  await offerDocuments(client, key, options.import);
  print(await plannerAdvice(client, { key, clientName, dataDirectory }));
}

export async function connect(clientName: ClientName, options: ConnectOptions): Promise<void> {
  try {
    await connectHere(clientName, options);
  } catch (error) {
    if (error instanceof ApiError && setting("CUEBOX_TOKEN")) {
      const advice =
        "CUEBOX_TOKEN must be an admin's personal token, or unset on the server's machine.";
      throw new Error(`${error.message} ${advice}`, { cause: error });
    }
    if (!(error instanceof Unreachable)) throw error;
    const serve = commandLine(dataDirectoryOf(options), "serve");
    throw new Error(`${error.message} To start a server, run: ${serve}`, { cause: error });
  }
}
