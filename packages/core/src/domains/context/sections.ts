import type { Queries } from "@cuebox/db/database";
import type { Ticket } from "@cuebox/db/generated/client";
// What a ticket's context is made of. Each section lists what matters most first.
import type { Core } from "../../base/core.ts";
import { abridged } from "../../base/wording.ts";
import type { BriefedQuestion } from "../agents/briefing.ts";
import { showOperations } from "../changesets/operations.ts";
import { findRelatedDecisions } from "../knowledge/related-decisions.ts";
import { gistOf } from "../knowledge/search-entries.ts";
import { describeDecided, findDecided } from "../questions/decided.ts";
import { loadDocuments, readContent } from "../reports/read-documents.ts";
import { describeReport } from "../reports/read-reports.ts";
import { loadTicketLinks } from "../tickets/read-tickets.ts";
import { describeState } from "../tickets/states.ts";

export interface Item {
  id: string;
  label: string;
  text: string;
}

export interface Subject {
  core: Core;
  queries: Queries;
  ticket: Ticket;
  questions: BriefedQuestion[];
}

interface Range {
  skip: number;
  take: number;
}

export interface Loaded {
  items: Item[];
  total: number;
}

interface Section {
  heading: string;
  /** Its part of the room, against the others'. */
  share: number;
  load: (subject: Subject, range: Range) => Promise<Loaded> | Loaded;
}

function slice(items: Item[], { skip, take }: Range): Loaded {
  return { items: items.slice(skip, skip + take), total: items.length };
}

const lines = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join("\n");
const newest = { orderBy: { id: "desc" } } as const;

function showOpen({ id, key, blocking, prompt, recommendedAnswer }: BriefedQuestion): Item {
  const label = `${key}, ${blocking ? "blocking" : "not blocking: the recommended answer stands"}`;
  return {
    id,
    label,
    text: lines(prompt, recommendedAnswer && `Recommended: ${recommendedAnswer}`),
  };
}

function showAnswered({ id, key, prompt, answer, afterReport }: BriefedQuestion): Item {
  const label = afterReport ? `${key}, answered after the report's last version` : key;
  return { id, label, text: `${prompt}\nAnswer: ${answer}` };
}

export const sections = {
  description: {
    heading: "Description",
    share: 4,
    load: ({ ticket }, range) =>
      slice(
        ticket.description ? [{ id: ticket.id, label: ticket.key, text: ticket.description }] : [],
        range,
      ),
  },
  standing_rules: {
    heading: "Standing rules: follow them, and do not ask again",
    share: 9,
    async load({ queries, ticket }, range) {
      const where = { projectId: ticket.projectId, standing: true };
      const rules = await queries.knowledgeEntry.findMany({ where, ...range, ...newest });
      const decided = await findDecided(queries, rules);
      const items = rules.map((rule, index) => ({
        id: rule.id,
        label: "rule",
        text: lines(
          abridged(rule.title, 300),
          gistOf(rule),
          describeDecided(decided[index], gistOf(rule)),
        ),
      }));
      return { items, total: rules.length > 0 ? await queries.knowledgeEntry.count({ where }) : 0 };
    },
  },
  open_questions: {
    heading: "Open questions",
    share: 4,
    load({ questions }, range) {
      const open = questions.filter(({ status }) => status === "OPEN");
      return slice(
        open.toSorted((a, b) => Number(b.blocking) - Number(a.blocking)).map(showOpen),
        range,
      );
    },
  },
  answers: {
    heading: "Answers and review comments",
    share: 5,
    load: ({ questions }, range) =>
      slice(
        questions
          .filter(({ answer }) => answer !== null)
          .toReversed()
          .map(showAnswered),
        range,
      ),
  },
  assumptions: {
    heading: "Assumptions",
    share: 3,
    async load({ queries, ticket }, range) {
      const where = { ticketId: ticket.id };
      const rows = await queries.assumption.findMany({
        where,
        ...range,
        orderBy: [{ review: "desc" }, { id: "desc" }],
      });
      const items = rows.map(({ id, review, text, correction }) => ({
        id,
        label: review.toLowerCase(),
        text: lines(text, correction && `What is right instead: ${correction}`),
      }));
      return { items, total: await queries.assumption.count({ where }) };
    },
  },
  comments: {
    heading: "Comments",
    share: 3,
    async load({ queries, ticket }, range) {
      const where = { ticketId: ticket.id };
      const rows = await queries.comment.findMany({
        where,
        ...range,
        orderBy: [{ byHuman: "desc" }, { id: "desc" }],
      });
      const items = rows.map(({ id, authorName, byHuman, text }) => ({
        id,
        label: `${authorName}, ${byHuman ? "a human" : "an agent"}`,
        text,
      }));
      return { items, total: await queries.comment.count({ where }) };
    },
  },
  reports: {
    heading: "Stage reports",
    share: 2,
    async load({ queries, ticket }, range) {
      const where = { ticketId: ticket.id };
      const rows = await queries.stageReport.findMany({ where, ...range, ...newest });
      const items = rows.map((report) => ({
        id: report.id,
        label: [report.stage, report.outcome.toLowerCase()].filter(Boolean).join(": "),
        text: describeReport(report),
      }));
      return { items, total: await queries.stageReport.count({ where }) };
    },
  },
  dependencies: {
    heading: "Dependencies",
    share: 1,
    async load({ core, ticket }, range) {
      const [links] = await loadTicketLinks(core, [ticket.id]);
      const relations = {
        "blocked by": links?.blockedBy,
        blocks: links?.blocks,
        "relates to": links?.related,
      };
      const items = Object.entries(relations).flatMap(([relation, others = []]) =>
        others.map(({ key, state, title }) => ({
          id: key,
          label: `${relation} ${key}, ${describeState(state)}`,
          text: title,
        })),
      );
      return slice(items, range);
    },
  },
  changesets: {
    heading: "Proposed work",
    share: 1,
    async load({ queries, ticket }, range) {
      const where = { ticketId: ticket.id };
      const rows = await queries.changeset.findMany({ where, ...range, ...newest });
      const items = rows.map(({ id, status, title, operations }) => {
        const steps = showOperations(operations).filter(
          ({ applied }) => applied || status !== "APPROVED",
        );
        const told = steps.map(({ summary, kind, ticketKey }) =>
          kind === "CREATE_TICKET" && ticketKey ? `${summary} as ${ticketKey}` : summary,
        );
        return { id, label: status.toLowerCase(), text: lines(title, ...told) };
      });
      return { items, total: await queries.changeset.count({ where }) };
    },
  },
  related_decisions: {
    heading: "Related decisions",
    share: 2,
    async load({ core, ticket, questions }, range) {
      const open = questions.filter(({ status }) => status === "OPEN").slice(-3);
      const related = await findRelatedDecisions(core, ticket.projectId, [
        ticket.title,
        ...open.map(({ prompt }) => prompt),
      ]);
      return slice(
        related.map(({ entry }) => ({ id: entry.id, label: "decision", text: entry.body })),
        range,
      );
    },
  },
  documents: {
    heading: "Documents",
    share: 2,
    async load({ queries, ticket }, { skip, take }) {
      const documents = await loadDocuments(queries, [ticket.id]);
      const items: Item[] = [];
      for (const document of documents.slice(skip, skip + Math.min(take, 5))) {
        const { id, title, format, version } = document;
        const label = `${title} (${format.toLowerCase()}, version ${version}, document_id ${id})`;
        items.push({ id, label, text: await readContent(queries, document) });
      }
      return { items, total: documents.length };
    },
  },
} satisfies Record<string, Section>;

export type SectionName = keyof typeof sections;
