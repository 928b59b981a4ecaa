// A day that goes through the real runner, bridge and git while the demo is open.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Address } from "@cuebox/client/address";
import { graphql } from "@cuebox/client/graphql";
import { createRemoteClient, type RemoteClient } from "@cuebox/client/remote-client";
import { backlog, checkCommand, files, project } from "./kiosk.ts";
import { createTicket } from "./owner.ts";
import { createRepository } from "./repository.ts";

const projectMutation = graphql(`
  mutation ($key: String!, $name: String!, $checkCommand: String!) {
    projectCreate(input: { key: $key, name: $name }) {
      id
    }
    projectUpdate(
      input: { project: $key, reviewMode: HUMAN, landing: MERGE, checkCommand: $checkCommand }
    ) {
      id
    }
    runnerTokenCreate(input: { project: $key, name: "Scripted runner" }) {
      token
    }
  }
`);
const readyMutation = graphql(`
  mutation ($tickets: [String!]!) {
    ticketsMove(input: { tickets: $tickets, state: READY }) {
      id
    }
  }
`);
const eveningSubscription = graphql(`
  subscription ($key: String!) {
    tonight(project: $key) {
      preparation {
        read
        isRunning
      }
      tickets {
        questions {
          __typename
        }
      }
    }
  }
`);

interface Options {
  /** The owner's. */
  address: Address;
  /** The repository and the runner's home are made in it. */
  directory: string;
  /** What starts `cuebox`. */
  command: string[];
}

type Stop = () => Promise<void>;

async function createKiosk(home: string, owner: RemoteClient): Promise<string> {
  await createRepository(join(home, "origin"), files);
  // Landing never moves a branch that is checked out.
  const git = (...args: string[]): Promise<unknown> =>
    promisify(execFile)("git", args, { cwd: home, env: { PATH: process.env.PATH } });
  await git("clone", "--bare", "origin", "kiosk.git");
  await git("clone", "kiosk.git", "kiosk");

  const { token } = (await owner.request(projectMutation, { ...project, checkCommand }))
    .runnerTokenCreate;
  const tickets: string[] = [];
  for (const { steps, title } of backlog) {
    const script = steps.map((step) => `- implement: ${step}`).join("\n");
    const description = `A scripted agent works on this, by these steps:\n\n~~~\n${script}\n~~~`;
    tickets.push(await createTicket(owner, { title, description, project: project.key }));
  }
  await owner.request(readyMutation, { tickets });
  return token;
}

/** Until the tickets have been read, and their questions answered. */
async function passEvening(owner: RemoteClient, signal: AbortSignal): Promise<void> {
  for await (const { tonight } of owner.subscribe(
    eveningSubscription,
    { key: project.key },
    signal,
  )) {
    const { read, isRunning } = tonight.preparation;
    if (read > 0 && !isRunning && tonight.tickets.every(({ questions }) => questions.length === 0))
      return;
  }
}

/** Its runner only reads until the evening is over. Await the result's end before the server closes. */
export async function startScriptedWork({ address, directory, command }: Options): Promise<Stop> {
  const home = join(directory, "scripted-work");
  const owner = createRemoteClient(() => address);
  const token = await createKiosk(home, owner);

  function startRunner(slots: number): Stop {
    const [program = "", ...leading] = command;
    const flags = [
      "--agent=scripted",
      "--name=the demo's runner",
      `--slots=${slots}`,
      "--allow-all",
      "--stop-with-input",
    ];
    const runner = spawn(program, [...leading, "runner", ...flags], {
      cwd: join(home, "kiosk"),
      env: { PATH: process.env.PATH, HOME: home, CUEBOX_URL: address.url, CUEBOX_TOKEN: token },
      stdio: ["pipe", "ignore", "inherit"],
      detached: true,
    });
    const ended = once(runner, "exit");
    return async () => {
      runner.stdin.destroy();
      await ended;
    };
  }

  const stopping = new AbortController();
  let stopRunner = startRunner(0);
  async function startNight(): Promise<void> {
    await passEvening(owner, stopping.signal);
    await stopRunner();
    if (!stopping.signal.aborted) stopRunner = startRunner(backlog.length);
  }
  const night = startNight().catch((error: unknown) => {
    if (!stopping.signal.aborted) throw error;
  });
  return async () => {
    stopping.abort();
    await night;
    await stopRunner();
  };
}
