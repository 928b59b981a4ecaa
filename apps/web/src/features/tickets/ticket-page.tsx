import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import { type ReactElement, useState } from "react";
import { mutate } from "../../api/client.ts";
import { useLive } from "../../api/use-live.ts";
import { formatCount, formatEnum, formatTime } from "../../lib/format.ts";
import { useEditor } from "../../lib/use-edits.ts";
import { useTask } from "../../lib/use-task.ts";
import { assumptionFields } from "../../ui/assumption-card.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { TicketDocuments } from "../../ui/documents/ticket-documents.tsx";
import { Form } from "../../ui/form.tsx";
import { landingFields } from "../../ui/landing-status.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Column, EmptyState, PaneHeader, Pending, Section } from "../../ui/page.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { TimeAgo } from "../../ui/time-ago.tsx";
import { AnswerBoxes } from "./answer-boxes.tsx";
import { Dependencies, dependencyFields } from "./dependencies.tsx";
import { EarlierDescriptions } from "./earlier-descriptions.tsx";
import { MoveControls } from "./move-controls.tsx";
import { TicketAssumptions } from "./ticket-assumptions.tsx";
import { Comments, StageReports } from "./ticket-comments.tsx";
import { TicketFields, toPriority, toTicketType } from "./ticket-fields.tsx";
import { TicketLanding } from "./ticket-landing.tsx";
import { ClosedQuestions, ticketQuestionFields } from "./ticket-questions.tsx";
import { TicketRuns } from "./ticket-runs.tsx";
import { WorkControls, workFields } from "./work-controls.tsx";

const HISTORY_SHOWN = 100;

const ticketSubscription = graphql(
  `
    subscription Ticket($key: String!, $events: Int) {
      ticket(key: $key) {
        id
        key
        externalKey
        title
        description
        type
        priority
        state
        waitsForBlockers
        built
        restsOn
        waitingBehind
        project {
          id
          key
          name
          canWrite
          landing
        }
        ...Dependencies
        ...WorkFields
        questions {
          ...TicketQuestion
        }
        stage
        landedAt
        landing {
          ...LandingFields
        }
        resumesAt
        earlierDescriptions(first: 1) {
          replacedAt
        }
        assumptions {
          ...AssumptionFields
        }
        changesets {
          id
          title
          status
        }
        history(first: $events) {
          id
          actorName
          summary
          createdAt
        }
      }
    }
  `,
  [assumptionFields, dependencyFields, landingFields, ticketQuestionFields, workFields],
);

const updateMutation = graphql(`
  mutation TicketUpdate($input: TicketUpdateInput!) {
    ticketUpdate(input: $input) {
      id
    }
  }
`);

type Ticket = NonNullable<ResultOf<typeof ticketSubscription>["ticket"]>;

export function TicketPage({ ticketKey }: { ticketKey: string }): ReactElement {
  const { data, error } = useLive(ticketSubscription, { key: ticketKey, events: HISTORY_SHOWN });
  const draft = `ticket:${ticketKey.toUpperCase()}`;
  const editor = useEditor(draft);
  const moving = useTask();
  const [commit, setCommit] = useState<string | null>(null);

  if (!data) return <Pending error={error} />;
  const { ticket } = data;
  if (!ticket)
    return (
      <EmptyState isPage title="No such ticket">
        {ticketKey} does not exist, or is in a project that you cannot read.
      </EmptyState>
    );
  const { project } = ticket;
  const review = ticket.questions.find(
    ({ purpose, status, canAnswer }) => purpose === "REVIEW" && status === "OPEN" && canAnswer,
  );

  return (
    <>
      <PaneHeader>
        <Link
          to="/projects/$projectKey/tickets"
          params={{ projectKey: project.key }}
          className="truncate text-muted hover:underline"
        >
          {project.name}
        </Link>
        <span className="mr-auto shrink-0 font-semibold">{ticket.key}</span>
        {project.canWrite && !editor.isOpen && <Button onClick={editor.open}>Edit</Button>}
        {project.canWrite && <MoveControls tickets={[ticket]} task={moving} />}
      </PaneHeader>
      <Column aside={<Aside ticket={ticket} />}>
        <ErrorNotice error={moving.error ?? error} />
        {editor.isOpen ? (
          <Editor ticket={ticket} draft={draft} onDone={editor.close} />
        ) : (
          <Summary ticket={ticket} />
        )}
        <AnswerBoxes questions={ticket.questions} commit={commit} />
        {ticket.landing && (
          <TicketLanding ticket={ticket} landing={ticket.landing} commit={commit} />
        )}
        <TicketDocuments ticketKey={ticket.key} review={review} onCommit={setCommit} />
        <TicketRuns ticketKey={ticket.key} />
        <ClosedQuestions questions={ticket.questions} />
        <TicketAssumptions assumptions={ticket.assumptions} />
        <StageReports ticketKey={ticket.key} />
        <Comments ticketKey={ticket.key} canWrite={project.canWrite} />
      </Column>
    </>
  );
}

function Aside({ ticket }: { ticket: Ticket }): ReactElement {
  return (
    <>
      <WorkControls ticket={ticket} />
      {ticket.changesets.length > 0 && (
        <Section title="Proposed work">
          <ul className="space-y-1.5">
            {ticket.changesets.map(({ id, title, status }) => (
              <li key={id} className="flex items-start justify-between gap-2">
                <Link
                  to="/changesets/$changesetId"
                  params={{ changesetId: id }}
                  className="link min-w-0"
                >
                  {title}
                </Link>
                <Badge tone={status === "PENDING" ? "accent" : "quiet"}>{formatEnum(status)}</Badge>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Dependencies ticket={ticket} />
      <Section
        title="History"
        hint={ticket.history.length === HISTORY_SHOWN && `The latest ${HISTORY_SHOWN} events.`}
      >
        <ul className="space-y-1.5 text-xs text-muted">
          {ticket.history.map(({ id, actorName, summary, createdAt }) => (
            <li key={id} className="flex justify-between gap-3">
              <span className="min-w-0">
                <span className="font-medium text-ink">{actorName}</span> {summary}
              </span>
              <TimeAgo time={createdAt} />
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

function Summary({ ticket }: { ticket: Ticket }): ReactElement {
  return (
    <article className="space-y-3">
      <div className="flex flex-wrap gap-1.5">
        <StateBadge state={ticket.state} />
        <Badge>{formatEnum(ticket.type)}</Badge>
        {ticket.priority !== "NORMAL" && (
          <Badge tone={ticket.priority === "LOW" ? "quiet" : "blocking"}>
            {formatEnum(ticket.priority)} priority
          </Badge>
        )}
        {ticket.stage && <Badge>Stage: {ticket.stage}</Badge>}
        {ticket.resumesAt && <Badge tone="accent">Resumes {formatTime(ticket.resumesAt)}</Badge>}
        {ticket.restsOn && <Badge tone="accent">Provisional</Badge>}
        {ticket.waitsForBlockers && !ticket.restsOn && <Badge>Waits for its blockers</Badge>}
        {ticket.waitingBehind > 0 && (
          <Badge>{formatCount(ticket.waitingBehind, "ticket")} behind</Badge>
        )}
        {ticket.externalKey && <Badge tone="quiet">Imported as {ticket.externalKey}</Badge>}
      </div>
      <h1 className="text-xl font-semibold tracking-tight">{ticket.title}</h1>
      {ticket.restsOn && (
        <p className="text-muted">
          {ticket.built ? "It is built, and" : "Its work"} counts once a human has accepted{" "}
          {ticket.restsOn}.
        </p>
      )}
      {ticket.description ? (
        <Markdown text={ticket.description} />
      ) : (
        <p className="text-muted">No description.</p>
      )}
      {ticket.earlierDescriptions.length > 0 && (
        <EarlierDescriptions key={ticket.description} ticketKey={ticket.key} />
      )}
      {ticket.type === "ANALYSIS" &&
        ticket.state === "DONE" &&
        ticket.changesets[0]?.status === "REJECTED" && (
          <Notice>
            Its split was rejected, so no ticket came of it. For another split, move it to Ready.
          </Notice>
        )}
    </article>
  );
}

function Editor({
  ticket,
  draft,
  onDone,
}: {
  ticket: Ticket;
  draft: string;
  onDone: () => void;
}): ReactElement {
  return (
    <Form
      draft={draft}
      onSubmit={async ({ changed, before }) => {
        const edit = {
          title: changed("title"),
          description: changed("description"),
          type: toTicketType(changed("type")),
          priority: toPriority(changed("priority")),
        };
        const input = {
          ...edit,
          ticket: ticket.key,
          before: { title: before("title"), description: before("description") },
        };
        await mutate(updateMutation, { input });
        onDone();
      }}
    >
      <TicketFields ticket={ticket} />
      <div className="flex gap-2">
        <Button type="submit" variant="primary">
          Save
        </Button>
        <Button variant="quiet" onClick={onDone}>
          {" "}
          Close
        </Button>
      </div>
    </Form>
  );
}
