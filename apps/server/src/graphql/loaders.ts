import type { Core } from "@cuebox/core/base/core";
import type { Actor } from "@cuebox/core/domains/access/actor";
import { loadPeople } from "@cuebox/core/domains/access/people";
import { loadAskers } from "@cuebox/core/domains/agents/presence";
import { loadTicketAssumptions } from "@cuebox/core/domains/assumptions/read-assumptions";
import { loadTicketChangesets } from "@cuebox/core/domains/changesets/read-changesets";
import { loadChats } from "@cuebox/core/domains/chats/read-chats";
import { loadAnswers } from "@cuebox/core/domains/deliveries/read-answers";
import {
  loadDecidedQuestions,
  loadEarlierVersions,
  loadEntries,
  loadEntryLinks,
} from "@cuebox/core/domains/knowledge/read-entries";
import { loadLandings } from "@cuebox/core/domains/landing/read-landings";
import { loadAttempts } from "@cuebox/core/domains/planner/read-attempts";
import { loadProjects } from "@cuebox/core/domains/projects/read-projects";
import {
  countOpenQuestions,
  loadContexts,
  loadContextStarts,
  loadQuestionImages,
  loadQuestions,
  loadTicketQuestions,
} from "@cuebox/core/domains/questions/read-questions";
import { loadTwins } from "@cuebox/core/domains/questions/twins";
import { loadDocuments, loadDocumentVersions } from "@cuebox/core/domains/reports/read-documents";
import { loadPermissions } from "@cuebox/core/domains/runs/read-permissions";
import { loadRunners } from "@cuebox/core/domains/runs/read-runs";
import { loadBuiltAhead } from "@cuebox/core/domains/tickets/bases";
import {
  loadDescriptions,
  loadTicketLinks,
  loadTickets,
} from "@cuebox/core/domains/tickets/read-tickets";
import { loadMarks } from "@cuebox/core/use-cases/inbox/marks";
import DataLoader from "dataloader";

type Load<Value> = (id: string) => Promise<Value>;

/** They follow links from what is already authorised, and no link leaves a project. */
export type Loaders = ReturnType<typeof createLoaders>;

/** Batches without caching, since a subscription keeps its loaders for as long as it lives. */
function many<Row extends Record<Key, string | null>, Key extends string>(
  key: Key,
  load: (ids: string[]) => Promise<Row[]>,
): Load<Row[]> {
  let loader: DataLoader<string, Row[]> | undefined;
  const batch = async (ids: readonly string[]): Promise<Row[][]> => {
    const groups = new Map<string | null, Row[]>(ids.map((id) => [id, []]));
    for (const row of await load([...new Set(ids)])) groups.get(row[key])?.push(row);
    return ids.map((id) => groups.get(id) ?? []);
  };
  return (id) => (loader ??= new DataLoader(batch, { cache: false, maxBatchSize: 5000 })).load(id);
}

function maybe<Row>(load: Load<Row[]>): Load<Row | undefined> {
  return async (id) => (await load(id))[0];
}

function one<Row>(load: Load<Row[]>): Load<Row> {
  return async (id) => {
    const [row] = await load(id);
    if (!row) throw new Error(`Row ${id} is referred to but does not exist.`);
    return row;
  };
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- it would repeat the table
export function createLoaders(core: Core, actor: Actor) {
  return {
    person: one(many("id", (ids) => loadPeople(core, ids))),
    project: one(many("id", (ids) => loadProjects(core, ids))),
    runner: one(many("id", (ids) => loadRunners(core, ids))),
    ticket: one(many("id", (ids) => loadTickets(core, ids))),
    description: one(many("id", (ids) => loadDescriptions(core, ids))),
    links: one(many("ticketId", (ids) => loadTicketLinks(core, ids))),
    builtAhead: many("rootId", (ids) => loadBuiltAhead(core, ids)),
    landing: maybe(many("ticketId", (ids) => loadLandings(core, ids))),
    assumptions: many("ticketId", (ids) => loadTicketAssumptions(core, ids)),
    changesets: many("ticketId", (ids) => loadTicketChangesets(core, ids)),
    documents: many("ticketId", (ids) => loadDocuments(core.database.client, ids)),
    documentVersions: many("documentId", (ids) => loadDocumentVersions(core, ids)),
    question: one(many("id", (ids) => loadQuestions(core, actor, ids))),
    questions: many("ticketId", (ids) => loadTicketQuestions(core, actor, ids)),
    openQuestions: maybe(many("ticketId", (ids) => countOpenQuestions(core, actor, ids))),
    contextStart: one(many("id", (ids) => loadContextStarts(core, ids))),
    context: one(many("id", (ids) => loadContexts(core, ids))),
    images: one(many("id", (ids) => loadQuestionImages(core, ids))),
    permission: one(many("id", (ids) => loadPermissions(core, ids))),
    twins: many("questionId", (ids) => loadTwins(core, ids)),
    answer: maybe(many("questionId", (ids) => loadAnswers(core, actor, ids))),
    attempt: maybe(many("questionId", (ids) => loadAttempts(core, actor, ids))),
    mark: maybe(many("questionId", (ids) => loadMarks(core, actor, ids))),
    chat: maybe(many("id", (ids) => loadChats(core, ids))),
    asker: maybe(many("questionId", (ids) => loadAskers(core, ids))),
    entry: one(many("id", (ids) => loadEntries(core, ids))),
    entryLinks: many("entryId", (ids) => loadEntryLinks(core, ids)),
    earlierVersions: many("entryId", (ids) => loadEarlierVersions(core, ids)),
    decidedQuestion: maybe(many("entryId", (ids) => loadDecidedQuestions(core, ids))),
  };
}
