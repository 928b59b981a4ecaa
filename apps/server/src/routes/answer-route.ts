import type { Core } from "@cuebox/core/base/core";
import { text } from "@cuebox/core/base/fields";
import { limits } from "@cuebox/core/base/limits";
import { parse } from "@cuebox/core/base/parse";
import { requirePerson } from "@cuebox/core/domains/access/actor";
import { authenticate } from "@cuebox/core/domains/access/authenticate";
import { loadAnswers } from "@cuebox/core/domains/deliveries/read-answers";
import { questionKey } from "@cuebox/core/domains/questions/key";
import { isTextAlone, readAnswer } from "@cuebox/core/domains/questions/read-answer";
import { answerQuestion } from "@cuebox/core/use-cases/questions/answer-question";
import { answerFields } from "@cuebox/core/use-cases/questions/given-answer";
import { z } from "zod";
import { readJson, sendJson } from "../http/json.ts";
import { proofOf } from "../http/proof.ts";
import type { Route } from "../http/route.ts";

const answerBody = z
  .object(
    {
      answer: text(limits.answer).optional(),
      ...answerFields.omit({ question: true, text: true }).shape,
    },
    'The body must be a JSON object like {"answer": "…"}.',
  )
  .refine((body) => body.answer !== undefined || !isTextAlone(body) || body.images.length > 0, {
    path: ["answer"],
    error: "is required.",
  });

export function answerRoute(core: Core): Route {
  return {
    path: /^\/api\/v1\/questions\/([^/]+)\/answer$/,
    methods: ["POST"],
    failures: "plain",
    async handle(request, response, id) {
      const person = requirePerson(await authenticate(core, proofOf(request)), "answer questions");
      const { answer, ...options } = parse(answerBody, await readJson(request));
      const question = await answerQuestion(core, person, {
        ...options,
        question: id,
        text: answer,
      });
      const [withImages] =
        options.images.length > 0 ? await loadAnswers(core, person, [question.id]) : [];
      sendJson(response, 200, {
        id: question.id,
        key: questionKey(question),
        status: question.status.toLowerCase(),
        revision: question.revision,
        answer:
          withImages?.text ??
          (isTextAlone(options) ? answer : readAnswer(question, { ...options, text: answer }).text),
      });
    },
  };
}
