import { graphql } from "@cuebox/client/graphql";
import { type ReactElement, type Ref, useState } from "react";
import { flushSync } from "react-dom";
import { mutate } from "../../api/client.ts";
import { type Project, useSession } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import type { Question } from "../../lib/answering/question.ts";
import { useDebounced } from "../../lib/use-debounced.ts";
import { Button } from "../../ui/button.tsx";
import { Composer } from "../../ui/chat/composer.tsx";
import { Thread } from "../../ui/chat/thread.tsx";
import { EntryList, entryRowFields } from "../../ui/entry-list.tsx";
import { KeyHint } from "../../ui/keys.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { PaneHeader } from "../../ui/page.tsx";
import { PlannerOff } from "../../ui/planner-off.tsx";
import { putInEditor } from "./put-in-editor.ts";

const sendMutation = graphql(`
  mutation SubChatSend($question: ID!, $text: String!, $requestId: String) {
    subChatSend(input: { question: $question, text: $text, requestId: $requestId }) {
      id
    }
  }
`);

const searchSubscription = graphql(
  `
    subscription SubChatSearch($ticket: String!, $query: String!) {
      ticket(key: $ticket) {
        id
        project {
          id
          knowledgeSearch(first: 5, query: $query) {
            ...EntryRow
            excerpt(query: $query)
          }
        }
      }
    }
  `,
  [entryRowFields],
);

interface SubChatProps {
  question: Question;
  field: Ref<HTMLTextAreaElement>;
  onClose: () => void;
}

export function SubChat({ question, field, onClose }: SubChatProps): ReactElement {
  // A ticket's key is its project's, and a number.
  const project = useSession().projects.find(({ key }) =>
    question.ticket.key.startsWith(`${key}-`),
  );
  const hasPlanner = project?.planner?.state === "READY";
  const { id, canAnswer } = question;

  function use(suggestion: string): void {
    // On a narrow screen the chat is in the editor's place.
    if (matchMedia("(width < 48rem)").matches) flushSync(onClose);
    putInEditor(question, suggestion);
  }

  return (
    <aside
      aria-label="Sub-chat"
      className="flex min-w-0 flex-col border-l border-line bg-page max-md:flex-1 md:w-80 md:shrink-0"
    >
      <PaneHeader>
        <h2 className="mr-auto font-semibold">Sub-chat</h2>
        <KeyHint action="previousChat" />
        <KeyHint action="nextChat" />
        <Button variant="quiet" className="-mr-2" onClick={onClose}>
          Close
        </Button>
      </PaneHeader>
      {!hasPlanner && (
        <KnowledgeSearch key={`search ${id}`} project={project} ticket={question.ticket.key} />
      )}
      <Thread
        key={id}
        chat={id}
        canWrite={canAnswer}
        onUse={question.status === "OPEN" ? use : undefined}
      >
        {(isEmpty) =>
          isEmpty &&
          !question.hasSubChat && (
            <p className="text-muted">
              Everyone who opens this question sees what is written here. It answers nothing.
            </p>
          )
        }
      </Thread>
      {canAnswer && (
        <Composer
          key={`composer ${id}`}
          ref={field}
          chat={id}
          placeholder={hasPlanner ? "Ask the planner…" : "Write to your team…"}
          onSend={(text, requestId) => mutate(sendMutation, { question: id, text, requestId })}
        />
      )}
    </aside>
  );
}

function KnowledgeSearch({
  project,
  ticket,
}: {
  project: Project | undefined;
  ticket: string;
}): ReactElement {
  const [typed, setTyped] = useState("");
  const query = useDebounced(typed.trim());
  const { data, error } = useLive(searchSubscription, query ? { ticket, query } : null);
  const found = data?.ticket?.project.knowledgeSearch;
  return (
    <div className="max-h-[45%] shrink-0 space-y-2 overflow-y-auto border-b border-line p-4">
      <input
        type="search"
        aria-label="Search knowledge"
        placeholder="Search knowledge"
        className="field w-full"
        onChange={(event) => setTyped(event.target.value)}
      />
      <ErrorNotice error={error} />
      {found && <EntryList entries={found} />}
      {found?.length === 0 && <p className="text-muted">Nothing matches.</p>}
      {!query && <PlannerOff project={project} />}
    </div>
  );
}
