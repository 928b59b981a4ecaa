// What must be found again. Each query is saved with its result, so this file can change freely.

const entries = `{ nodes {
  id kind title body version author { name } questionId updatedAt supersededBy { id } tickets { key }
  earlierVersions { version title body author { name } }
} }`;

const past = {
  key: "PAST",
  ofProject: [
    `name knowledge(first: 50, superseded: false) ${entries}`,
    `knowledge(first: 50, superseded: true) ${entries}`,
    "changesets(first: 20) { nodes { id title reason status operations { summary } } }",
  ],
  ofTicket: `
    title description state createdAt waitingBehind blockedBy { key } blocks { key }
    assumptions { text review correction reviewerName }
    comments { nodes { text authorName } }
    documents { title content }
    stageReports { nodes { outcome summary } }
    history(first: 200) { type summary actorName createdAt }
    questions {
      id key revision prompt context status origin purpose multiSelect suggestedAnswers { label }
      plannerAttempt { state answer sources { target quote } }
      answer { id text byPlanner author { name } correction replaces receipt createdAt decision { id } }
    }`,
};

// Only what stays the same when the deadlines pass.
const work = {
  key: "WORK",
  ofProject: ["channels { id kind target } chats(first: 20) { nodes { id title } }"],
  ofTicket: `
    title tokensUsed blockedBy { key } runs { id stage startedAt }
    questions { id key prompt context status origin purpose answer { id text createdAt } }`,
};

const night = {
  key: "NIGHT",
  ofProject: [
    "workAhead landing knowledge(first: 20) { nodes { id title body standing repositoryPath } }",
  ],
  ofTicket: `
    title branch provisional built restsOn landing { state commit } diff { commit patch }
    questions {
      id prompt status presumed images { id name width height }
      answer { id text twinCount standing decision { id } }
    }`,
};

export async function recordContent(api) {
  const content = [];
  async function record(query) {
    content.push({ query, result: await api(query) });
    return content.at(-1).result;
  }
  for (const { key, ofProject, ofTicket } of [past, night, work]) {
    const project = (selection) => record(`{ project(key: "${key}") { ${selection} } }`);
    for (const selection of ofProject) await project(selection);
    const { tickets } = await project("tickets(first: 50) { nodes { key } }");
    for (const ticket of tickets.nodes)
      await record(`{ ticket(key: "${ticket.key}") { ${ofTicket} } }`);
  }
  return content;
}

/** Asks again what the release was asked. */
export const readAgain = (api, { content }) =>
  Promise.all(content.map(async ({ query }) => ({ query, result: await api(query) })));
