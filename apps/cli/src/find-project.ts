import { git, repositoryName } from "@cuebox/bridge/stdio/checkout";
import { graphql } from "@cuebox/client/graphql";
import { createRemoteClient, type RemoteClient } from "@cuebox/client/remote-client";
import { connectionsToServer } from "./connect/known-connections.ts";
import { runnerConnections } from "./connections/connection.ts";
import { placeOf } from "./connections/places.ts";
import { findAsOwner, findWithToken } from "./find-server.ts";
import { readServerFile } from "./server-file.ts";
import { dataDirectoryOf } from "./settings.ts";

export interface ProjectOptions {
  project?: string;
  json?: boolean;
  dataDir?: string;
}

const projectsQuery = graphql(`
  query ProjectKeys {
    projects {
      key
    }
  }
`);

/** The project that is named, or else that of the repository that we are in, or else the only one. */
export async function findProject(
  options: ProjectOptions,
): Promise<{ client: RemoteClient; url: string; project: string }> {
  const dataDirectory = dataDirectoryOf(options);
  const address = findWithToken(dataDirectory) ?? findAsOwner(dataDirectory);
  const { url } = address;
  const client = createRemoteClient(() => address);
  const keys = (await client.request(projectsQuery, {})).projects.map(({ key }) => key);
  if (options.project && !keys.includes(options.project))
    throw new Error(`There is no project ${options.project}, or you cannot read it.`);
  const plain = options.project ?? (keys.length === 1 ? keys[0] : undefined);
  if (plain) return { client, url, project: plain };
  if (keys.length === 0)
    throw new Error("There is no project yet. Make one in the browser, or start a runner.");

  const origin = await git(process.cwd(), "config", "--get", "remote.origin.url");
  const repository = {
    place: await placeOf(process.cwd()),
    remote: origin && repositoryName(origin),
  };
  const server = readServerFile(dataDirectory)?.url === url ? { dataDirectory } : { url };
  const known = connectionsToServer(
    { clientName: runnerConnections, repository, server },
    [],
  ).filter(({ project }) => keys.includes(project));
  const own =
    known.find(({ place }) => place === repository.place) ??
    known.find(({ remote }) => remote && remote === repository.remote);
  if (own) return { client, url, project: own.project };
  throw new Error(`Say which project, with --project: ${keys.join(", ")}.`);
}
