import type {
  Presumption,
  QuestionKind,
  QuestionOrigin,
  QuestionStatus,
} from "@cuebox/db/generated/enums";
import { v7 as newId } from "uuid";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { comparable, hashWording } from "../../base/wording.ts";
import { questionKey } from "./key.ts";
import { imagesOf, spellImages } from "./question-images.ts";
import type { NewQuestion, QuestionChanges, QuestionUpdate } from "./question-input.ts";

interface Wording {
  prompt: string;
  kind: QuestionKind;
  blocking: boolean;
  recommendedAnswer: string | null;
}

export interface KnownQuestion extends Wording {
  id: string;
  number: number;
  origin: QuestionOrigin;
  status: QuestionStatus;
  presumption?: Presumption | null;
  detailsHash: string;
  /** Null while there is no answer, or it is still held. */
  releasedAt: Date | null;
}

export interface Planned<Known> {
  /** As it will be. */
  question: KnownQuestion;
  stored?: Known;
  added?: NewQuestion;
  changedFields: Set<keyof Wording>;
}

export interface Plan<Known> {
  /** Every question that is added or changed. */
  touched: Planned<Known>[];
  /** For each entry of `questions`, the new question or its duplicate. */
  asked: KnownQuestion[];
}

export interface TicketFacts {
  key: string;
  asker: "AGENT" | "PLANNER";
  /** Why the ticket takes no new questions, if it does not. */
  closedBecause: string | null;
  /** An answer released before this is too old to stand in for a repeat. */
  duplicatesSince: Date | null;
}

/** The caller must release this question's answer if it is held, though the call fails. */
export class AnsweredPromptRefusal extends Refusal {
  constructor(
    readonly question: KnownQuestion,
    field: string,
  ) {
    super(
      "CONFLICT",
      `${questionKey(question)} has been answered, so its prompt cannot change. Read the answer with list_open_questions; if the question was wrong, withdraw it and ask anew.`,
      { field },
    );
  }
}

const wordingFields = ["prompt", "kind", "blocking", "recommendedAnswer"] as const;

export function isHeld(question: Pick<KnownQuestion, "status" | "releasedAt">): boolean {
  return question.status === "ANSWERED" && question.releasedAt === null;
}

function requireRecommendation(question: Wording, entry: string): void {
  if (question.blocking || question.recommendedAnswer !== null) return;
  throw new Refusal(
    "INVALID",
    "a non-blocking question needs a recommended answer, which stands while nobody replies. Give one, or make the question blocking.",
    { field: `${entry}.recommendedAnswer` },
  );
}

function hashDetails(question: NewQuestion): string {
  const { context, suggestedAnswers } = question;
  const suggestions = suggestedAnswers.flatMap(({ label, description }) => [
    label,
    description ?? "",
  ]);
  return hashWording(context ?? "", ...suggestions, ...spellImages(imagesOf(question)));
}

class ChangeDraft<Known extends KnownQuestion> {
  readonly entries: Planned<Known>[];

  constructor(
    known: Known[],
    private readonly ticket: TicketFacts,
  ) {
    this.entries = known.map((stored) => ({
      question: { ...stored },
      stored,
      changedFields: new Set(),
    }));
  }

  withdraw(key: string, field: string): void {
    this.#findChangeable(key, field).question.status = "WITHDRAWN";
  }

  update({ key, ...wanted }: QuestionUpdate, field: string): void {
    const { question, changedFields } = this.#findChangeable(key, `${field}.key`);
    const fields = wordingFields.filter(
      (name) => wanted[name] !== undefined && wanted[name] !== question[name],
    );
    if (fields.length === 0) return;
    if (question.status === "WITHDRAWN") {
      throw new Refusal("CONFLICT", `${key} is withdrawn and cannot change. Ask anew.`, { field });
    }
    if (question.status === "ANSWERED" && fields.includes("prompt")) {
      throw new AnsweredPromptRefusal(question, `${field}.prompt`);
    }
    for (const name of fields) {
      Object.assign(question, { [name]: wanted[name] });
      changedFields.add(name);
    }
    requireRecommendation(question, field);
  }

  ask(added: NewQuestion, field: string): KnownQuestion {
    requireRecommendation(added, field);
    const detailsHash = hashDetails(added);
    const duplicate = this.#findDuplicate(added.prompt, detailsHash);
    if (duplicate) {
      const openToAgents = duplicate.question.releasedAt === null;
      if (added.blocking && !duplicate.question.blocking && openToAgents) {
        duplicate.question.blocking = true;
        duplicate.changedFields.add("blocking");
      }
      return duplicate.question;
    }
    this.#requireRoom(field);
    const question: KnownQuestion = {
      ...added,
      id: newId(),
      number: this.entries.length + 1,
      origin: this.ticket.asker,
      status: "OPEN",
      detailsHash,
      releasedAt: null,
    };
    this.entries.push({ question, added, changedFields: new Set() });
    return question;
  }

  #findChangeable(key: string, field: string): Planned<Known> {
    const entry = this.entries.find(({ question }) => questionKey(question) === key);
    if (!entry) throw unknownKey(this.ticket.key, key, this.entries.length, field);
    if (entry.question.origin === "SYSTEM") {
      throw new Refusal(
        "FORBIDDEN",
        `${key} is Cuebox's own question, and no agent can change it.`,
        {
          field,
        },
      );
    }
    if (entry.question.presumption === "MADE" && entry.question.releasedAt === null) {
      throw new Refusal(
        "CONFLICT",
        `Work has gone ahead on the recommendation of ${key}, so it stays as it is until a human answers. If you have changed your mind, ask anew.`,
        { field },
      );
    }
    return entry;
  }

  #findDuplicate(prompt: string, detailsHash: string): Planned<Known> | undefined {
    const { duplicatesSince } = this.ticket;
    const wording = comparable(prompt);
    return this.entries.findLast(
      ({ question }) =>
        question.detailsHash === detailsHash &&
        question.status !== "WITHDRAWN" &&
        question.origin !== "SYSTEM" &&
        !(duplicatesSince && question.releasedAt && question.releasedAt < duplicatesSince) &&
        comparable(question.prompt) === wording,
    );
  }

  #requireRoom(field: string): void {
    const { key, closedBecause } = this.ticket;
    if (closedBecause) throw new Refusal("CONFLICT", closedBecause);
    // A held answer may be undone, so its question still takes a place.
    const open = this.entries.filter(
      ({ question }) => question.status === "OPEN" || isHeld(question),
    );
    if (open.length < limits.openQuestionsPerTicket) return;
    throw new Refusal(
      "LIMIT",
      `${key} has reached the limit of ${limits.openQuestionsPerTicket} open questions. Withdraw those that no longer matter.`,
      { field },
    );
  }
}

export function unknownKey(ticket: string, key: string, count: number, field: string): Refusal {
  const known = ["It has none yet.", "Its only one is Q1."][count] ?? `It has Q1 to Q${count}.`;
  return new Refusal("NOT_FOUND", `${ticket} has no question ${key}. ${known}`, { field });
}

/** Works out one call on all of a ticket's questions, in key order, or refuses the whole of it. */
export function planChanges<Known extends KnownQuestion>(
  known: Known[],
  changes: QuestionChanges,
  ticket: TicketFacts,
): Plan<Known> {
  const draft = new ChangeDraft(known, ticket);
  changes.withdraw.forEach((key, index) => draft.withdraw(key, `withdraw[${index}]`));
  changes.update.forEach((update, index) => draft.update(update, `update[${index}]`));
  const asked = changes.questions.map((added, index) => draft.ask(added, `questions[${index}]`));
  const touched = draft.entries.filter(
    ({ question, stored, changedFields }) =>
      changedFields.size > 0 || question.status !== stored?.status,
  );
  return { touched, asked };
}

export interface StoredQuestion extends KnownQuestion {
  windowEndsAt: Date | null;
}
