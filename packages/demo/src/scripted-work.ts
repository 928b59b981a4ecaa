import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Address } from "@cuebox/client/address";
import { graphql } from "@cuebox/client/graphql";
import { createRemoteClient, type RemoteClient } from "@cuebox/client/remote-client";
import { createTicket } from "./owner.ts";
// A small backlog that goes on through the real runner, bridge and git while the demo is open.
import { createRepository } from "./repository.ts";

const projectMutation = graphql(`
  mutation ($key: String!, $name: String!) {
    projectCreate(input: { key: $key, name: $name, answerWindowSeconds: 30 }) {
      id
    }
    runnerTokenCreate(input: { project: $key, name: "Scripted runner" }) {
      token
    }
  }
`);
const runsSubscription = graphql(`
  subscription ($key: String!) {
    ticket(key: $key) {
      runs {
        state
      }
    }
  }
`);
const readyMutation = graphql(`
  mutation ($ticket: String!) {
    ticketMove(input: { ticket: $ticket, state: READY }) {
      id
    }
  }
`);

const project = { key: "KIOSK", name: "Kiosk (scripted)" };

// The first is parked when the demo opens, and holds again once it is resumed. The second holds.
const backlog = [
  {
    title: "Print a receipt for each loan",
    steps: [
      "write receipt.md | # Receipt | Lists each title with its due date.",
      "ask Should the kiosk print a receipt every time? | Ask each time | Always print | Send an email",
      "ask Should a receipt show the member's name? | Only the card's last digits | The full name",
      "recall receipt-decision.md",
    ],
  },
  {
    title: "Sign a member out when they walk away",
    steps: [
      "write session.md | # Session | The kiosk signs out by itself.",
      "ask How long may the kiosk be idle before it signs out? | 30 seconds | 2 minutes",
      "recall session-decision.md",
    ],
  },
  {
    title: "Show the opening hours on the receipt",
    blockedBy: [`${project.key}-1`],
    steps: ["write receipt.md | Ends with the opening hours."],
  },
];

export interface ScriptedWork {
  /** Lets the rest of the backlog go. */
  goOn: () => Promise<void>;
  /** Await it before the server closes. */
  stop: () => Promise<void>;
}

interface Options {
  /** The owner's. */
  address: Address;
  /** The repository and the runner's home are made in it. */
  directory: string;
  /** What starts `cuebox`. */
  command: string[];
}

async function untilHeld(owner: RemoteClient, key: string, runnerGone: AbortSignal): Promise<void> {
  for await (const { ticket } of owner.subscribe(runsSubscription, { key }, runnerGone))
    if (ticket?.runs.some(({ state }) => state !== "RUNNING")) return;
}

/** Resolves once the first ticket's run holds for its answer. */
export async function startScriptedWork({
  address,
  directory,
  command,
}: Options): Promise<ScriptedWork> {
  const home = join(directory, "scripted-work");
  const cwd = join(home, "kiosk");
  const env = { PATH: process.env.PATH, HOME: home };
  await createRepository(cwd, { "README.md": "# Kiosk\n" });

  const owner = createRemoteClient(() => address);
  const { token } = (await owner.request(projectMutation, project)).runnerTokenCreate;
  const keys: string[] = [];
  for (const { steps, ...ticket } of backlog) {
    const script = steps.map((step) => `- implement: ${step}`).join("\n");
    const description = `A scripted agent works on this, by these steps:\n\n${script}`;
    keys.push(await createTicket(owner, { ...ticket, description, project: project.key }));
  }
  const [first = "", ...others] = keys;
  await owner.request(readyMutation, { ticket: first });

  const [program = "", ...leading] = command;
  const args = [
    ...leading,
    "runner",
    "--agent=scripted",
    "--name=the demo's runner",
    "--slots=2",
    "--stop-with-input",
  ];
  const runner = spawn(program, args, {
    cwd,
    env: { ...env, CUEBOX_URL: address.url, CUEBOX_TOKEN: token },
    stdio: ["pipe", "ignore", "inherit"],
    detached: true,
  });
  const gone = new AbortController();
  const ended = once(runner, "exit").then(() => gone.abort(new Error("Its runner has ended.")));
  await untilHeld(owner, first, gone.signal);
  return {
    async goOn() {
      for (const ticket of others) await owner.request(readyMutation, { ticket });
    },
    async stop() {
      runner.stdin.destroy();
      await ended;
    },
  };
}
