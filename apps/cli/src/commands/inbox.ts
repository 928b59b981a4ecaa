import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { findAsOwner, findWithToken } from "../find-server.ts";
import { dataDirectoryOf } from "../settings.ts";
import { oneLine, print, printJson } from "../terminal.ts";

interface InboxOptions {
  project?: string;
  search?: string;
  limit: number;
  json?: boolean;
  dataDir?: string;
}

const inboxQuery = graphql(`
  query ($first: Int!, $after: String, $project: String, $search: String) {
    inbox(first: $first, after: $after, project: $project, search: $search) {
      nodes {
        id
        key
        revision
        prompt
        context
        kind
        blocking
        route
        origin
        multiSelect
        recommendedAnswer
        createdAt
        permission {
          heading
          subject
          details
        }
        suggestedAnswers {
          label
          description
        }
        ticket {
          key
          title
          waitingBehind
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

type Page = ResultOf<typeof inboxQuery>["inbox"];

const pageSize = 200;

/** Indented, so that an agent's text cannot pass for the heading of another question. */
const indented = (text: string): string => text.replaceAll(/^/gm, "    ");

function wording({ prompt, context, origin, permission }: Page["nodes"][number]): string[] {
  if (!permission) return origin === "SYSTEM" && context ? [prompt, context] : [prompt];
  const { heading, subject, details } = permission;
  // Printing would strip a control code together with the text inside it.
  const blocks = [subject, details].flatMap(
    (code) => code?.replaceAll(/[^\P{Cc}\n\t]/gu, "\uFFFD") ?? [],
  );
  return [heading, ...blocks.map((code) => `${indented(code)}\n`)];
}

function describe(question: Page["nodes"][number]): string {
  const { ticket, suggestedAnswers, recommendedAnswer } = question;
  const facts = [
    question.blocking ? "blocking" : question.origin === "SYSTEM" ? "still trying" : "going ahead",
    ticket.waitingBehind > 0 && `${ticket.waitingBehind} behind`,
    question.route === "PLANNER" && "with the planner",
    question.multiSelect && "pick any",
    question.revision > 1 && `revision ${question.revision}`,
  ];
  const lines = [
    ...wording(question),
    ...suggestedAnswers.map(
      ({ label, description }, index) =>
        `  ${index + 1}. ${label}${description ? `: ${description}` : ""}`,
    ),
    ...(recommendedAnswer ? [`  Recommended: ${recommendedAnswer}`] : []),
  ];
  return `${ticket.key}/${question.key}  ${oneLine(ticket.title)} (${facts.filter(Boolean).join(", ")})\n${indented(lines.join("\n"))}`;
}

export async function inbox(options: InboxOptions): Promise<void> {
  const { project, search, limit } = options;
  const dataDirectory = dataDirectoryOf(options);
  const address = findWithToken(dataDirectory) ?? findAsOwner(dataDirectory);
  const client = createRemoteClient(() => address);
  const questions: Page["nodes"] = [];
  let pageInfo: Page["pageInfo"] = { hasNextPage: true, endCursor: null };
  while (pageInfo.hasNextPage && questions.length < limit) {
    const first = Math.min(pageSize, limit - questions.length);
    const { inbox: page }: { inbox: Page } = await client.request(inboxQuery, {
      first,
      after: pageInfo.endCursor,
      project,
      search,
    });
    questions.push(...page.nodes);
    pageInfo = page.pageInfo;
  }

  const hasMore = pageInfo.hasNextPage;
  if (options.json) printJson({ questions, hasMore });
  else print(questions.map(describe).join("\n\n") || "Nothing is waiting for you.");
  if (hasMore && !options.json) print(`\nThese are the first ${limit}. Raise --limit for more.`);
}
