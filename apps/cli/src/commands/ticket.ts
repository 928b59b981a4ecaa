import { text } from "node:stream/consumers";
import { graphql } from "@cuebox/client/graphql";
import { createRemoteClient, type RemoteClient } from "@cuebox/client/remote-client";
import { findProject, type ProjectOptions } from "../find-project.ts";
import { findAsOwner, findWithToken } from "../find-server.ts";
import { dataDirectoryOf } from "../settings.ts";
import { print, printJson } from "../terminal.ts";

type Priority = ReturnType<typeof graphql.scalar<"TicketPriority">>;
type TicketType = ReturnType<typeof graphql.scalar<"TicketType">>;

interface AddOptions extends ProjectOptions {
  description?: string;
  type?: TicketType;
  priority?: Priority;
  blockedBy?: string[];
  ready?: boolean;
}

const ticketFields = graphql(`
  fragment TicketInTerminal on Ticket {
    key
    title
    type
    priority
    state
    blockedBy {
      key
    }
    whyUnclaimed
  }
`);

const createMutation = graphql(
  `
    mutation TicketAdd($input: TicketCreateInput!) {
      ticketCreate(input: $input) {
        ...TicketInTerminal
      }
    }
  `,
  [ticketFields],
);

const stateQuery = graphql(`
  query TicketState($key: String!) {
    ticket(key: $key) {
      state
    }
  }
`);

const readyMutation = graphql(
  `
    mutation TicketsReady($tickets: [String!]!) {
      ticketsMove(input: { tickets: $tickets, state: READY }) {
        ...TicketInTerminal
      }
    }
  `,
  [ticketFields],
);

export async function addTicket(words: string[], options: AddOptions): Promise<void> {
  const { type, priority, blockedBy } = options;
  const { client, project } = await findProject(options);
  const description = options.description === "-" ? await text(process.stdin) : options.description;
  const input = { project, title: words.join(" "), description, type, priority, blockedBy };
  const { ticketCreate: created } = await client.request(createMutation, { input });
  const { key } = created;
  const moved = options.ready
    ? await client.request(readyMutation, { tickets: [key] }).catch((cause: Error) => {
        throw new Error(`${key} is added, but stays in the backlog. ${cause.message}`, { cause });
      })
    : undefined;
  const ticket = moved?.ticketsMove[0] ?? created;
  if (options.json) printJson({ ticket });
  else
    print(`${key} is ${moved ? `ready. ${ticket.whyUnclaimed ?? ""}`.trim() : "in the backlog."}`);
}

/** A mistyped key must not restart finished work, or interrupt a run. */
async function refuseBegun(client: RemoteClient, key: string): Promise<void> {
  const { ticket } = await client.request(stateQuery, { key });
  if (!ticket) throw new Error(`There is no ticket ${key}.`);
  if (ticket.state === "BACKLOG" || ticket.state === "READY") return;
  const state = ticket.state.toLowerCase().replaceAll("_", " ");
  throw new Error(
    `${key} is not in the backlog (${state}), so nothing was moved. Move it on its page.`,
  );
}

export async function readyTickets(keys: string[], options: ProjectOptions): Promise<void> {
  const dataDirectory = dataDirectoryOf(options);
  const address = findWithToken(dataDirectory) ?? findAsOwner(dataDirectory);
  const client = createRemoteClient(() => address);
  for (const key of keys) await refuseBegun(client, key);
  const { ticketsMove: tickets } = await client.request(readyMutation, { tickets: keys });
  if (options.json) printJson({ tickets });
  else
    for (const { key, whyUnclaimed } of tickets)
      print(`${key} is ready. ${whyUnclaimed ?? ""}`.trim());
}
