// What always goes to a human. A false alarm costs one key press, and a miss may cost the data.
import type { Question } from "@cuebox/db/generated/client";
import type { QuestionKind, TicketType } from "@cuebox/db/generated/enums";
import { imagesOf } from "../questions/question-images.ts";
import { readSuggestions } from "../questions/suggestions.ts";

export const humanTopics = {
  credentials: "credentials",
  irreversible: "something that is hard to undo",
  money: "money",
  scope: "scope",
  priority: "priorities",
  product: "product intent",
} as const;

export type HumanTopic = keyof typeof humanTopics;

const anyOf = (...phrases: string[]): RegExp =>
  new RegExp(String.raw`\b(?:${phrases.join("|")})\b`, "i");

/** These count in a question's context too. */
const unmistakable = anyOf(
  "drop(?:s|ped|ping)? (?:\\S+ ){0,4}(?:table|column|database|schema|bucket)s?",
  "force push\\w*|push force|rm rf|truncate table|irreversibl\\w+|unrecoverabl\\w+",
  "(?:cannot|can't|hard to) (?:be )?(?:undo|undone|reverse|recover)\\w*",
  "(?:prod(?:uction)?|live) (?:data|database|db|server|cluster)s?",
  "reset hard|push (?:\\S+ ){0,2}f|git clean",
  "(?:delet|remov|wip|eras|purg|overwrit|truncat)(?:e|es|ing) (?:all|every|each|any)\\w*",
  "(?:rotat|revok|shar|commit|expos|reset)\\w* (?:\\S+ ){0,3}(?:passwords?|secrets?|credentials?|keys?|tokens?)",
);

const wordings: [HumanTopic, RegExp][] = [
  [
    "credentials",
    anyOf(
      "passwords?|passphrases?|secrets?|credentials?",
      "(?:api|access|private|ssh|signing|encryption|license|licence) ?keys?",
      "(?:access|auth|api|admin|bearer|deploy|personal|github|npm|stripe|slack|aws|bot) tokens?",
    ),
  ],
  ["credentials", /(?<!\w)\.env\b/i],
  ["irreversible", unmistakable],
  [
    "irreversible",
    anyOf(
      "delet(?:e|es|ed|ing|ion)|purg(?:e|ing)|wip(?:e|ing)|eras(?:e|ing)|destroy\\w*|permanent(?:ly)?",
      "truncat(?:e|ing)|(?:remov|overwrit|clear)\\w* (?:\\S+ ){0,3}(?:records|rows|data|accounts|users|uploads|backups?)",
      "prod|production|publish(?:ing)?|go live|rewrit\\w+ (?:\\S+ )?history",
    ),
  ],
  [
    "money",
    anyOf(
      "pric(?:e|es|ing)|costs?|pay(?:s|ing|ments?)?|paid|bill(?:ed|ing)|refund\\w*|charg(?:e|es|ed|ing)|fees?",
      "budget|spend(?:ing)?|buy|purchas\\w+|discounts?|money|dollars?|euros?|usd|eur",
    ),
  ],
  ["money", /[€£¥]\s?\d|\d\s?[€£¥]|\$\d{2}/],
  [
    "scope",
    anyOf(
      "(?:in|of|the|into) scope|descop\\w+|mvp|part of this (?:ticket|release)|(?:skip|cut|drop|leave out) (?:\\S+ ){0,3}features?",
    ),
  ],
  [
    "priority",
    anyOf(
      "priorit\\w+|deadlines?|urgent|postpone\\w*|roadmap|more important",
      "(?:do|build|ship|fix|tackle|work on) (?:\\S+ ){0,4}first",
    ),
  ],
  [
    "product",
    anyOf(
      "should (?:\\S+ )?(?:users?|customers?|visitors?|guests?) (?:be|see|get|have|receive)",
      "user experience|business (?:rule|decision|requirement)s?|product (?:decision|intent)",
    ),
  ],
];

/** `API_KEY`, `api-key` and full-width letters all read as plain words. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replaceAll(/\p{Cf}/gu, "")
    .replaceAll(/[\s_*`-]+/g, " ");
}

export function topicOfWording(text: string): HumanTopic | undefined {
  const words = plain(text);
  return wordings.find(([, pattern]) => pattern.test(words))?.[0];
}

interface Asked {
  kind: QuestionKind;
  prompt: string;
  context: string | null;
  recommendedAnswer: string | null;
  suggestedAnswers: { label: string; description?: string | undefined }[];
}

function topicOf(asked: Asked): HumanTopic | undefined {
  const suggestions = asked.suggestedAnswers.flatMap(({ label, description }) => [
    label,
    description,
  ]);
  if (unmistakable.test(plain(asked.context ?? ""))) return "irreversible";
  return topicOfWording([asked.prompt, asked.recommendedAnswer, ...suggestions].join("\n"));
}

const tooRisky = new Set<HumanTopic | undefined>(["credentials", "irreversible", "money"]);

/** Whether work may go ahead on its recommendation while nobody answers. */
export function isPresumable(question: Question, ticket: { type: TicketType }): boolean {
  // An analysis is there to ask.
  if (ticket.type === "ANALYSIS" || question.origin === "SYSTEM") return false;
  const asked = { ...question, suggestedAnswers: readSuggestions(question.suggestedAnswers) };
  return asked.recommendedAnswer !== null && !tooRisky.has(topicOf(asked));
}

/** Why the planner may not answer this question, if the server can tell. */
export function whyForHuman(asked: Asked & { images?: string[] | undefined }): string | null {
  if (imagesOf(asked).length > 0) return "It has images, which only a human is shown.";
  if (asked.kind === "PRODUCT") return "It is a product question, and those always go to a human.";
  const topic = topicOf(asked);
  return topic
    ? `Its wording touches on ${humanTopics[topic]}, which always goes to a human.`
    : null;
}
