import { graphql } from "@cuebox/client/graphql";
import { Link, useNavigate } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { mutate } from "../../api/client.ts";
import type { Project } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import { usePager } from "../../lib/use-pager.ts";
import { buttonClass } from "../../ui/button.tsx";
import { Composer } from "../../ui/chat/composer.tsx";
import { Thread } from "../../ui/chat/thread.tsx";
import { PageTurner } from "../../ui/page-turner.tsx";
import { EmptyState, Page, Pending } from "../../ui/page.tsx";
import { PlannerOff } from "../../ui/planner-off.tsx";
import { TimeAgo } from "../../ui/time-ago.tsx";

const chatsSubscription = graphql(`
  subscription Chats($key: String!, $after: String) {
    project(key: $key) {
      id
      chats(first: 50, after: $after) {
        nodes {
          id
          title
          createdAt
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const startMutation = graphql(`
  mutation ChatStart($project: String!, $text: String!, $requestId: String) {
    chatStart(input: { project: $project, text: $text, requestId: $requestId }) {
      chatId
    }
  }
`);

const sendMutation = graphql(`
  mutation ChatSend($chat: ID!, $text: String!, $requestId: String) {
    chatSend(input: { chat: $chat, text: $text, requestId: $requestId }) {
      id
    }
  }
`);

export function PlannerPage({ project, chat }: { project: Project; chat?: string }): ReactElement {
  const hasPlanner = project.planner?.state === "READY";
  const navigate = useNavigate();
  const pager = usePager(undefined);
  const { data, error } = useLive(chatsSubscription, { key: project.key, after: pager.after });
  const chats = data?.project?.chats;
  const here = {
    to: "/projects/$projectKey/planner",
    params: { projectKey: project.key },
  } as const;

  async function send(text: string, requestId: string): Promise<unknown> {
    if (chat) return mutate(sendMutation, { chat, text, requestId });
    const { chatStart } = await mutate(startMutation, { project: project.key, text, requestId });
    return navigate({ ...here, search: { chat: chatStart.chatId } });
  }

  return (
    <Page
      parent={project.name}
      title="Planner"
      controls={
        chat && (
          <Link {...here} activeOptions={{ exact: true }} className={buttonClass("plain")}>
            New chat
          </Link>
        )
      }
    >
      {error && <Pending error={error} />}
      <div className="flex min-h-0 flex-1 max-md:flex-col">
        {chats && chats.nodes.length > 0 && (
          <nav
            aria-label="Chats"
            className="flex shrink-0 flex-col border-line max-md:max-h-32 max-md:border-b md:w-64 md:border-r"
          >
            <div className="min-h-0 flex-1 overflow-y-auto">
              {chats.nodes.map(({ id, title, createdAt }) => (
                <Link
                  key={id}
                  {...here}
                  search={{ chat: id }}
                  className="block px-4 py-2 hover:bg-dock aria-[current=page]:bg-accent-soft"
                >
                  <span className="line-clamp-2 font-medium">{title}</span>
                  <span className="text-xs text-muted">
                    <TimeAgo time={createdAt} />
                  </span>
                </Link>
              ))}
            </div>
            <PageTurner pager={pager} pageInfo={chats.pageInfo} />
          </nav>
        )}
        <div className="flex min-h-0 min-w-0 flex-1 flex-col">
          {chat ? (
            <Thread key={chat} chat={chat} canWrite={project.canWrite} />
          ) : (
            <EmptyState title="Talk the plan over">
              {hasPlanner ? (
                "The planner reads the tickets and the knowledge base. It can propose tickets and raise questions, and a human decides on both."
              ) : (
                <PlannerOff project={project} />
              )}
            </EmptyState>
          )}
          {chat && !hasPlanner && (
            <div className="border-t border-line p-4">
              <PlannerOff project={project} />
            </div>
          )}
          {project.canWrite && hasPlanner && (
            <Composer
              key={chat}
              chat={chat ?? project.id}
              placeholder="Ask the planner…"
              onSend={send}
            />
          )}
        </div>
      </div>
    </Page>
  );
}
