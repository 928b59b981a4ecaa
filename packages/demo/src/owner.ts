// What the owner does through the API.
import type { Client } from "@cuebox/client/client";
import { graphql, type ResultOf, type VariablesOf } from "@cuebox/client/graphql";
import type { RemoteClient } from "@cuebox/client/remote-client";

const projectMutation = graphql(`
  mutation ($input: ProjectCreateInput!, $key: String!) {
    projectCreate(input: $input) {
      id
    }
    agentTokenCreate(input: { project: $key, name: "Scripted agent" }) {
      token
    }
  }
`);
const ticketMutation = graphql(`
  mutation ($input: TicketCreateInput!) {
    ticketCreate(input: $input) {
      key
    }
  }
`);
const entryMutation = graphql(`
  mutation ($input: KnowledgeCreateInput!) {
    knowledgeCreate(input: $input) {
      id
    }
  }
`);
const answerMutation = graphql(`
  mutation ($question: ID!, $text: String!) {
    questionAnswer(input: { question: $question, text: $text }) {
      id
    }
  }
`);
const chatMutation = graphql(`
  mutation ($question: ID!, $text: String!) {
    subChatSend(input: { question: $question, text: $text }) {
      id
    }
  }
`);
const finishMutation = graphql(`
  mutation ($ticket: String!) {
    ticketMove(input: { ticket: $ticket, state: DONE }) {
      id
    }
  }
`);
const attemptFields = graphql(`
  fragment Attempt on PlannerAttempt {
    state
    answer
    reason
  }
`);
const attemptSubscription = graphql(
  `
    subscription ($id: ID!) {
      question(id: $id) {
        plannerAttempt {
          ...Attempt
        }
      }
    }
  `,
  [attemptFields],
);

/** Returns a token for its agents. */
export async function createProject(
  owner: Client,
  input: { key: string; name: string },
): Promise<string> {
  return (await owner.request(projectMutation, { input, key: input.key })).agentTokenCreate.token;
}

export async function createTicket(
  owner: Client,
  input: VariablesOf<typeof ticketMutation>["input"],
): Promise<string> {
  return (await owner.request(ticketMutation, { input })).ticketCreate.key;
}

export async function writeEntry(
  owner: Client,
  input: VariablesOf<typeof entryMutation>["input"],
): Promise<void> {
  await owner.request(entryMutation, { input });
}

export async function answer(owner: Client, question: string, text: string): Promise<void> {
  await owner.request(answerMutation, { question, text });
}

export async function chat(owner: Client, question: string, text: string): Promise<void> {
  await owner.request(chatMutation, { question, text });
}

export async function finish(owner: Client, ticket: string): Promise<void> {
  await owner.request(finishMutation, { ticket });
}

export async function endOfAttempt(
  owner: RemoteClient,
  id: string,
): Promise<ResultOf<typeof attemptFields>> {
  for await (const { question } of owner.subscribe(attemptSubscription, { id })) {
    const attempt = question?.plannerAttempt;
    if (!attempt) break;
    if (attempt.state !== "WAITING" && attempt.state !== "RUNNING") return attempt;
  }
  throw new Error("The planner made no attempt at the question.");
}
