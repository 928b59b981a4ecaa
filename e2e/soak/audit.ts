// Holds what the clients were told against what the API says afterwards.
import { auditWork } from "./audit-work.ts";

async function readAll(api, project, list, fields) {
  const all = [];
  for (let after = null, more = true; more;) {
    const { page } = await api(
      `query ($after: String) { project(key: "${project}") {
        page: ${list}(first: 20, after: $after) { nodes { ${fields} } pageInfo { hasNextPage endCursor } }
      } }`,
      { after },
    );
    all.push(...page.nodes);
    ({ endCursor: after, hasNextPage: more } = page.pageInfo);
  }
  return all;
}

function* auditQuestions(stored, { asked, answered, received, undone }) {
  for (const [id, prompt] of asked) {
    if (stored.get(id)?.prompt !== prompt) yield `The acknowledged question ${id} is lost.`;
    const { text, bareText, receipt } = stored.get(id)?.answer ?? {};
    if (received.get(id) !== text || !text?.endsWith(bareText))
      yield `The agent of ${id} got “${received.get(id)}”, not “${text}”.`;
    if (receipt !== "DELIVERED") yield `The receipt of ${id} is ${receipt}.`;
    // A twin's answer comes after the question that it was given for.
    if (undone.has(received.get(id)?.split("\n").at(-1)))
      yield `The agent of ${id} got an answer that was undone.`;
  }
  for (const [id, texts] of answered) {
    const text = stored.get(id)?.answer?.bareText;
    if (texts.length > 1 || texts[0] !== text)
      yield `${id} acknowledged ${texts.join(" and ")}, and has “${text}”.`;
  }
}

function* auditTwins(stored, { twins }) {
  for (const ids of twins) {
    const decisions = new Set(ids.map((id) => stored.get(id)?.answer?.decision?.id));
    if (decisions.size > 1) yield `The twins ${ids.join(" and ")} do not share one decision.`;
  }
}

function* auditChats(stored, { chats }) {
  for (const [id, { project, sent, receipts }] of chats) {
    const text = stored.get(id)?.answer?.bareText;
    if (!sent.has(text) || !receipts.has(text))
      yield `${id} has “${text}”, but ${project} sent “${[...sent].join()}” and showed “${[...receipts].join()}”.`;
  }
}

function* auditTicket({ key, state, questions, runs, history }, ledger) {
  if (questions.some((question, index) => question.key !== `Q${index + 1}`))
    yield `${key} has a gap in its keys.`;
  const prompts = questions.filter(({ purpose }) => !purpose).map(({ prompt }) => prompt);
  if (new Set(prompts).size < prompts.length) yield `${key} has a question twice.`;
  if (ledger.tickets.has(key) && prompts.length > 0 && state !== "IN_PROGRESS")
    yield `${key} is stuck in ${state}.`;
  // Newest first.
  if (runs.some((run, index) => index > 0 && !(run.endedAt <= runs[index - 1].startedAt)))
    yield `${key} had two runs at once.`;
  const countOf = (wanted) => history.filter(({ type }) => type === wanted).length;
  const answers = questions.filter(({ answer }) => answer).length;
  const given = countOf("question.answered") - countOf("answer.undone");
  if (given !== answers || countOf("answer.released") !== answers)
    yield `${key} has ${answers} answers, but ${given} were given and ${countOf("answer.released")} released.`;
}

async function auditProject(api, project, ledger) {
  const tickets = await readAll(
    api,
    project,
    "tickets",
    `key state provisional runs(first: 200) { state stage startedAt endedAt }
     history(first: 200) { type } reviews { approved commit }
     questions { id key prompt purpose answer { text bareText receipt decision { id } } }`,
  );
  const faults = tickets.flatMap((ticket) => [...auditTicket(ticket, ledger)]);
  const decisions = await readAll(api, project, "knowledge", "id");
  const answers = tickets.flatMap(({ questions }) =>
    questions.flatMap(({ answer }) => answer ?? []),
  );
  const decided = new Set(answers.map(({ decision }) => decision?.id));
  if (decided.has(undefined) || decided.size !== decisions.length)
    faults.push(`${project} has ${decisions.length} decisions for ${decided.size} answers.`);
  return { tickets, faults };
}

/** What is wrong, as sentences. */
export async function audit(api, projects, ledger, remote) {
  const audits = await Promise.all(projects.map((project) => auditProject(api, project, ledger)));
  const tickets = audits.flatMap((one) => one.tickets);
  const questions = tickets.flatMap((ticket) => ticket.questions);
  const stored = new Map(questions.map((question) => [question.id, question]));
  return [
    ...ledger.faults,
    ...auditQuestions(stored, ledger),
    ...auditTwins(stored, ledger),
    ...auditChats(stored, ledger),
    ...auditWork(tickets, ledger, remote),
    ...audits.flatMap(({ faults }) => faults),
  ];
}
