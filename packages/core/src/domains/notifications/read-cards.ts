import type { Question } from "@cuebox/db/generated/client";
import type { Core } from "../../base/core.ts";
import type { Person } from "../access/actor.ts";
import { hashSecret } from "../access/secrets.ts";
import { type AnswerRecord, loadAnswers } from "../deliveries/read-answers.ts";
import { questionKey } from "../questions/key.ts";
import { loadTwins } from "../questions/twins.ts";
import { loadBuiltAhead } from "../tickets/bases.ts";

interface Twin {
  id: string;
  name: string;
  prompt: string;
  /** The tickets that any answer but the recommendation reworks. */
  reworks: string[];
}

/** All that a card shows of a question. */
export interface Asked extends Question, Twin {
  ticketTitle: string;
  /** Unlike the revision, an undo leaves it as it is. */
  wording: string;
  answer: AnswerRecord | undefined;
  twins: Twin[];
}

export async function loadAsked(core: Core, person: Person, ids: string[]): Promise<Asked[]> {
  if (ids.length === 0) return [];
  const { client } = core.database;
  const questions = await client.question.findMany({ where: { id: { in: ids } } });
  const isOpen = ({ status }: Pick<Question, "status">): boolean => status === "OPEN";
  const open = questions.filter(isOpen).map(({ id }) => id);
  const closed = ids.filter((id) => !open.includes(id));
  const answers = closed.length > 0 ? await loadAnswers(core, person, closed) : [];
  const twins = open.length > 0 ? await loadTwins(core, open) : [];
  const all = [...questions, ...twins.map(({ twin }) => twin)];
  const tickets = await client.ticket.findMany({
    where: { id: { in: [...new Set(all.map(({ ticketId }) => ticketId))] } },
    select: { id: true, key: true, title: true },
  });
  const presumed = all.filter((question) => isOpen(question) && question.presumption === "MADE");
  const built =
    presumed.length > 0
      ? await loadBuiltAhead(
          core,
          presumed.map(({ ticketId }) => ticketId),
        )
      : [];

  const ticketOf = (id: string): (typeof tickets)[number] | undefined =>
    tickets.find((ticket) => ticket.id === id);
  const describe = (question: (typeof all)[number]): Twin => ({
    id: question.id,
    name: `${ticketOf(question.ticketId)?.key} ${questionKey(question)}`,
    prompt: question.prompt,
    reworks: presumed.includes(question)
      ? built.flatMap(({ rootId, id }) => (rootId === question.ticketId ? id : []))
      : [],
  });
  return questions.map((question) => {
    const { id, prompt, context, suggestedAnswers, multiSelect, recommendedAnswer } = question;
    return {
      ...question,
      ...describe(question),
      ticketTitle: ticketOf(question.ticketId)?.title ?? "",
      wording: hashSecret(
        JSON.stringify([
          prompt,
          context,
          suggestedAnswers,
          multiSelect,
          recommendedAnswer,
          question.images,
        ]),
      ),
      answer: answers.find(({ questionId }) => questionId === id),
      twins: twins.flatMap(({ questionId, twin }) => (questionId === id ? describe(twin) : [])),
    };
  });
}
