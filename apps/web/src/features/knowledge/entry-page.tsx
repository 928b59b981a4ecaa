import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import { type ReactElement, useState } from "react";
import { useQuery } from "urql";
import { mutate } from "../../api/client.ts";
import { toApiError } from "../../api/errors.ts";
import { useLive } from "../../api/use-live.ts";
import { formatEnum } from "../../lib/format.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { formDrafts } from "../../lib/use-edits.ts";
import { useTask } from "../../lib/use-task.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmedButton } from "../../ui/confirmation.tsx";
import { writerOf } from "../../ui/entry-list.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Column, EmptyState, PaneHeader, Pending, Section } from "../../ui/page.tsx";
import { Recall } from "../../ui/recall.tsx";
import { StandingButton } from "../../ui/standing-button.tsx";
import { TicketLink } from "../../ui/ticket-link.tsx";
import { TimeAgo } from "../../ui/time-ago.tsx";
import { EntryForm } from "./entry-form.tsx";

const entrySubscription = graphql(`
  subscription Entry($id: ID!) {
    knowledgeEntry(id: $id) {
      id
      kind
      title
      body
      version
      updatedAt
      questionId
      repositoryPath
      standing
      superseded
      project {
        id
        key
        name
        canWrite
      }
      author {
        id
        name
      }
      tickets {
        id
        key
        title
      }
      supersededBy {
        id
        title
      }
    }
  }
`);

const versionsQuery = graphql(`
  query EntryVersions($id: ID!) {
    knowledgeEntry(id: $id) {
      id
      earlierVersions {
        version
        title
        body
        updatedAt
        author {
          id
          name
        }
      }
    }
  }
`);

const supersedeMutation = graphql(`
  mutation KnowledgeSupersede($id: ID!) {
    knowledgeSupersede(input: { entry: $id }) {
      id
    }
  }
`);

type Entry = NonNullable<ResultOf<typeof entrySubscription>["knowledgeEntry"]>;

export function EntryPage({ id }: { id: string }): ReactElement {
  const { data, error } = useLive(entrySubscription, { id });
  const [mode, setMode] = useState(() =>
    (["edit", "supersede"] as const).find((each) => formDrafts.get(`${each}:${id}`)),
  );
  const retiring = useTask();
  if (!data) return <Pending error={error} />;
  const entry = data.knowledgeEntry;
  if (!entry)
    return (
      <EmptyState isPage title="No such entry">
        The link is wrong, or leads to a project that you cannot read.
      </EmptyState>
    );
  const { project } = entry;
  const close = (): void => setMode(undefined);

  return (
    <>
      <PaneHeader>
        <Link
          to="/projects/$projectKey/knowledge"
          params={{ projectKey: project.key }}
          className="mr-auto truncate hover:underline"
        >
          <span className="mr-1 text-muted max-sm:hidden">{project.name}</span>{" "}
          <span className="font-semibold">Knowledge</span>
        </Link>
        {project.canWrite && !entry.superseded && !mode && (
          <>
            {!entry.repositoryPath && <Button onClick={() => setMode("edit")}>Edit</Button>}
            <Button onClick={() => setMode("supersede")}>Supersede</Button>
          </>
        )}
        {mode === "supersede" && (
          <ConfirmedButton
            label="Retire it, with no successor"
            title="Retire this entry?"
            detail="Agents are no longer offered it. It stays on the record, but cannot be made current again."
            action="Retire it"
            onConfirm={() => retiring.run(() => mutate(supersedeMutation, { id }).then(close))}
          />
        )}
      </PaneHeader>
      <Column>
        <ErrorNotice error={retiring.error ?? error} />
        {mode && (
          <Notice>
            Saving tells no agent. Afterwards you can send a correction to each that relied on it.
          </Notice>
        )}
        {mode ? (
          <EntryForm
            projectKey={project.key}
            entry={entry}
            supersedes={mode === "supersede"}
            onClose={close}
          />
        ) : (
          <EntryText entry={entry} />
        )}
        <Recall entry={id} canWrite={project.canWrite} />
        {entry.version > 1 && <EarlierVersions key={entry.version} entry={entry} />}
      </Column>
    </>
  );
}

function EntryText({ entry }: { entry: Entry }): ReactElement {
  const { supersededBy, questionId } = entry;
  return (
    <article className="space-y-3">
      {entry.superseded && (
        <Notice>
          This is superseded{entry.repositoryPath && " or deleted"}, and agents are no longer
          offered it.{" "}
          {supersededBy && (
            <Link to="/knowledge/$entryId" params={{ entryId: supersededBy.id }} className="link">
              Read what replaced it
            </Link>
          )}
        </Notice>
      )}
      <p className="flex flex-wrap items-center gap-2 text-xs text-muted">
        <Badge>{formatEnum(entry.kind)}</Badge>
        <span>
          {writerOf(entry)} · version {entry.version} · <TimeAgo time={entry.updatedAt} />
        </span>
        {questionId && (
          <Link to="/inbox/$questionId" params={{ questionId }} className="link">
            Open the question
          </Link>
        )}
        {entry.project.canWrite && !entry.superseded ? (
          <StandingButton of="entry" id={entry.id} standing={entry.standing} hasKey />
        ) : (
          entry.standing && <Badge tone="accent">Standing rule</Badge>
        )}
      </p>
      <h1 className="text-xl font-semibold tracking-tight">{stripControlCodes(entry.title)}</h1>
      <Markdown text={entry.body} />
      {entry.tickets.length > 0 && (
        <ul
          aria-label="Linked tickets"
          className="flex flex-wrap gap-x-4 gap-y-1 border-t border-line pt-3"
        >
          {entry.tickets.map((ticket) => (
            <li key={ticket.id}>
              <TicketLink ticket={ticket} />
            </li>
          ))}
        </ul>
      )}
    </article>
  );
}

function EarlierVersions({ entry: { id, repositoryPath } }: { entry: Entry }): ReactElement {
  const [{ data, error }] = useQuery({ query: versionsQuery, variables: { id } });
  return (
    <Section title="Earlier versions">
      {!data && <Pending error={error && toApiError(error).message} />}
      {data?.knowledgeEntry?.earlierVersions.map(({ version, title, body, author, updatedAt }) => (
        <details key={version} className="space-y-2 rounded-lg border border-line px-3 py-2">
          <summary>
            Version {version}{" "}
            <span className="text-muted">
              · {writerOf({ author, repositoryPath })} · <TimeAgo time={updatedAt} />
            </span>
          </summary>
          <p className="font-semibold">{stripControlCodes(title)}</p>
          <Markdown text={body} />
        </details>
      ))}
    </Section>
  );
}
