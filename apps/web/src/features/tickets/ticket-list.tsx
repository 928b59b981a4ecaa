import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactElement, useState } from "react";
import type { Project } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import { formatCount, formatEnum } from "../../lib/format.ts";
import { type TicketState, ticketStates } from "../../lib/ticket-enums.ts";
import { usePager } from "../../lib/use-pager.ts";
import { useTask } from "../../lib/use-task.ts";
import { buttonClass } from "../../ui/button.tsx";
import { BoundKey } from "../../ui/keys.tsx";
import { List, Toolbar } from "../../ui/list.tsx";
import { enumOptions, Select } from "../../ui/menu.tsx";
import { EmptyState, Page } from "../../ui/page.tsx";
import { SearchField } from "../../ui/search-field.tsx";
import { StateIcon } from "../../ui/state-badge.tsx";
import { MoveControls } from "./move-controls.tsx";

const rowFields = graphql(`
  fragment TicketRow on Ticket {
    id
    key
    title
    type
    priority
    state
    waitsForBlockers
    provisional
    waitingBehind
    openQuestionCount
  }
`);

const ticketsSubscription = graphql(
  `
    subscription Tickets($key: String!, $after: String, $states: [TicketState!], $search: String) {
      project(key: $key) {
        id
        tickets(first: 100, after: $after, states: $states, search: $search, byState: true) {
          nodes {
            ...TicketRow
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [rowFields],
);

interface TicketListProps {
  project: Project;
  state: TicketState | undefined;
  search: string | undefined;
}

export function TicketList({ project, state, search }: TicketListProps): ReactElement {
  const navigate = useNavigate();
  const params = { projectKey: project.key };
  const pager = usePager(JSON.stringify([state, search]));
  const { data, error } = useLive(ticketsSubscription, {
    key: project.key,
    after: pager.after,
    states: state && [state],
    search,
  });
  const [ticked, setTicked] = useState<string[]>([]);
  const moving = useTask();
  const page = data?.project?.tickets;
  const tickets = page?.nodes ?? [];
  const selected = tickets.filter(({ key }) => ticked.includes(key));
  const toggle = (key: string): void =>
    setTicked(ticked.includes(key) ? ticked.filter((other) => other !== key) : [...ticked, key]);
  const filter = (change: { state?: string; q?: string }): void =>
    void navigate({
      to: "/projects/$projectKey/tickets",
      params,
      search: { state, q: search, ...change },
      replace: "q" in change,
    });

  const controls = (
    <>
      <Link
        to="/projects/$projectKey/tickets/graph"
        params={params}
        className={buttonClass("plain")}
      >
        Graph
      </Link>
      {project.canWrite && (
        <Link
          to="/projects/$projectKey/tickets/new"
          params={params}
          className={buttonClass("primary")}
        >
          New ticket
        </Link>
      )}
    </>
  );
  const empty = (
    <EmptyState title={state || search ? "No ticket matches" : "No tickets yet"}>
      {state || search
        ? "Change the search or the state."
        : "Create one, or let an agent ask: its branch gets a ticket of its own."}
    </EmptyState>
  );

  return (
    <Page parent={project.name} title="Tickets" controls={controls}>
      <Toolbar>
        {project.canWrite && (
          <input
            type="checkbox"
            aria-label="Select all on this page"
            className="mr-1 size-4"
            checked={selected.length > 0 && selected.length === tickets.length}
            onChange={(event) =>
              setTicked(event.target.checked ? tickets.map(({ key }) => key) : [])
            }
          />
        )}
        {selected.length > 0 ? (
          <>
            <span className="mr-auto text-muted">{selected.length} selected</span>
            <MoveControls tickets={selected} task={moving} onMoved={() => setTicked([])} />
          </>
        ) : (
          <>
            <SearchField label="Search" value={search} onChange={(q) => filter({ q })} />
            <Select
              label="State"
              value={state}
              options={[{ label: "All states" }, ...enumOptions(ticketStates)]}
              onChange={(value) => filter({ state: value })}
            />
          </>
        )}
      </Toolbar>
      <List
        label="Tickets"
        isDense
        items={page?.nodes}
        error={moving.error ?? error}
        empty={empty}
        groupOf={(ticket) => formatEnum(ticket.state)}
        paging={{ pager, pageInfo: page?.pageInfo }}
      >
        {(ticket, isSelected) => (
          <div className="flex items-center gap-3">
            {project.canWrite && (
              <input
                type="checkbox"
                aria-label={`Select ${ticket.key}`}
                className="size-4 shrink-0"
                checked={ticked.includes(ticket.key)}
                onChange={() => toggle(ticket.key)}
              />
            )}
            <TicketRow ticket={ticket} />
            {project.canWrite && isSelected && (
              <span hidden>
                <BoundKey action="select" onPress={() => toggle(ticket.key)} />
              </span>
            )}
          </div>
        )}
      </List>
    </Page>
  );
}

function TicketRow({ ticket }: { ticket: ResultOf<typeof rowFields> }): ReactElement {
  const notes = [
    ticket.openQuestionCount > 0 && formatCount(ticket.openQuestionCount, "open question"),
    ticket.provisional ? "provisional" : ticket.waitsForBlockers && "waits for blockers",
    ticket.waitingBehind > 0 && `${ticket.waitingBehind} behind`,
    ticket.priority !== "NORMAL" && `${formatEnum(ticket.priority)} priority`,
    formatEnum(ticket.type),
  ];
  return (
    <Link
      data-main
      to="/tickets/$ticketKey"
      params={{ ticketKey: ticket.key }}
      className="flex min-w-0 flex-1 items-center gap-x-3 gap-y-0.5 py-2 max-md:flex-wrap"
    >
      <StateIcon state={ticket.state} />
      <span className="shrink-0 text-muted tabular-nums md:min-w-18">{ticket.key}</span>
      <span className="min-w-0 flex-1 truncate font-medium max-md:basis-full">{ticket.title}</span>
      <span className="shrink-0 text-xs text-muted">{notes.filter(Boolean).join(" · ")}</span>
    </Link>
  );
}
