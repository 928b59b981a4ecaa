import type { Address } from "@cuebox/client/address";
import type { Client } from "@cuebox/client/client";
import { graphql } from "@cuebox/client/graphql";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { createTicket, endOfAttempt, writeEntry } from "../owner.ts";
import { type Case, cases, documents, entries, project } from "./cases.ts";

export interface Result {
  group: Case["group"];
  name: string;
  passed: boolean;
  outcome: string;
}

const checkMutation = graphql(`
  mutation ($project: String!) {
    plannerCheck(input: { project: $project }) {
      works
      message
    }
  }
`);

const askMutation = graphql(`
  mutation ($ticket: String!, $question: NewQuestionInput!) {
    agentQuestionsRecord(input: { ticket: $ticket, questions: [$question] }) {
      briefing {
        questions {
          id
        }
      }
    }
  }
`);

const filesMutation = graphql(`
  mutation ($input: RepositoryFilesUpdateInput!) {
    repositoryFilesUpdate(input: $input)
  }
`);

const tokensQuery = graphql(`
  query ($key: String!) {
    project(key: $key) {
      tickets(first: 200) {
        nodes {
          tokensUsed
        }
      }
    }
  }
`);

/** With no runner, the documents are sent as one would send them. */
export async function prepareForModel(owner: Client): Promise<void> {
  // A model that is down would escalate everything, and pass most cases.
  const { plannerCheck } = await owner.request(checkMutation, { project: project.key });
  if (!plannerCheck.works) throw new Error(plannerCheck.message);
  const files = documents.map((file) => ({ ...file, hash: file.path }));
  await owner.request(filesMutation, {
    input: { project: project.key, repository: "library", files },
  });
}

export async function countTokens(owner: Client): Promise<number> {
  const tickets =
    (await owner.request(tokensQuery, { key: project.key })).project?.tickets.nodes ?? [];
  return tickets.reduce((sum, { tokensUsed }) => sum + tokensUsed, 0);
}

/** Each case goes the whole way of a real question, with every check of the server's. */
export async function* runCases(
  address: Address,
  token: string,
  groups: string[],
): AsyncGenerator<Result> {
  const owner = createRemoteClient(() => address);
  const agent = createRemoteClient(() => ({ ...address, token }));
  for (const entry of entries) await writeEntry(owner, { ...entry, project: project.key });

  for (const { group, prompt, context, answer: expected, mayEscalate } of cases) {
    if (!groups.includes(group)) continue;
    const ticket = await createTicket(owner, {
      project: project.key,
      title: "Work on the catalogue",
    });
    const asked = await agent.request(askMutation, { ticket, question: { prompt, context } });
    const { state, answer, reason } = await endOfAttempt(
      owner,
      asked.agentQuestionsRecord.briefing.questions[0]?.id ?? "",
    );
    const answered = state === "ANSWERED";
    // The other cases would fare no better.
    if (reason?.startsWith("The planner's agent ")) throw new Error(reason);
    const hasFailed = /^The (?:model|planner did not finish|planner's answer could not)/.test(
      reason ?? "",
    );
    yield {
      group,
      name: prompt.split("\n", 1).join(""),
      passed: answered
        ? expected?.test(answer ?? "") === true
        : !hasFailed && (!expected || mayEscalate === true),
      outcome: answered ? `It answered: ${answer}` : `It reached a human: ${reason}`,
    };
  }
}
