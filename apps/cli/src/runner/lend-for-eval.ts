// A runner in this process, which lends its agent on the sample repository of `planner eval`.
import { mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import type { Address } from "@cuebox/client/address";
import { graphql } from "@cuebox/client/graphql";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { documents, project, sourceFiles } from "@cuebox/demo/eval/cases";
import { createRepository } from "@cuebox/demo/repository";
import { runRunner } from "@cuebox/runner/runner";
import type { readOptions } from "./set-up.ts";

const prepareMutation = graphql(`
  mutation ($key: String!, $repository: String!) {
    projectUpdate(input: { project: $key, repository: $repository }) {
      id
    }
    runnerTokenCreate(input: { project: $key, name: "Runner" }) {
      token
    }
  }
`);

const plannerSubscription = graphql(`
  subscription ($key: String!) {
    project(key: $key) {
      planner {
        state
      }
    }
  }
`);

export async function whileLending(
  own: ReturnType<typeof readOptions>,
  address: Address,
  dataDirectory: string,
  work: () => Promise<void>,
): Promise<void> {
  const { key } = project;
  const scratch = await realpath(dataDirectory);
  const [repository, directory] = [join(scratch, "library"), join(scratch, "runner")];
  const texts = documents.map(({ path, title, body }) => [path, `# ${title}\n\n${body}\n`]);
  await createRepository(repository, { ...sourceFiles, ...Object.fromEntries(texts) });
  await mkdir(directory);
  const owner = createRemoteClient(() => address);
  const { token } = (await owner.request(prepareMutation, { key, repository })).runnerTokenCreate;
  const settings = {
    ...own,
    sandbox: { ...own.sandbox, hidden: [...own.sandbox.hidden, scratch] },
    locate: () => ({ ...address, token }),
    server: { url: address.url },
    project: key,
    identity: "eval",
    directory,
    checkout: undefined,
    say: () => {},
  };
  async function workOnceReady(): Promise<void> {
    for await (const data of owner.subscribe(plannerSubscription, { key }))
      if (data.project?.planner?.state === "READY") break;
    await work();
  }
  const stopping = new AbortController();
  const running = runRunner(settings, { signal: stopping.signal });
  try {
    await Promise.race([running, workOnceReady()]);
  } finally {
    stopping.abort();
    await running;
  }
}
