// What a run's agent is told at the start of a turn.
import { abridged } from "../../base/wording.ts";
import type { BriefedQuestion, NewAnswer } from "../agents/briefing.ts";
import type { ContextSection } from "../context/fit-sections.ts";
import type { Stage } from "../projects/pipeline.ts";
import type { CommentRecord } from "../reports/read-reports.ts";
import { asCode } from "./as-code.ts";
import type { GrantedRequest } from "./read-permissions.ts";

const rules = `Nobody is watching. Follow the assume-or-ask skill, with Cuebox's tools, and leave out their ticket argument.
- After a blocking question, finish what it does not gate and end your turn. The answer comes as your next message.
- Work in this directory, on the branch that is checked out. Do not push or switch branches: your work is committed and pushed for you.
- End with submit_stage_report, and then end your turn.`;

const paragraphs = (...parts: (string | false)[]): string => parts.filter(Boolean).join("\n\n");

function showAnswers(answers: NewAnswer[]): string | false {
  const shown = answers.map(({ key, prompt, answer, correction, repeat }) => {
    const notes = [
      correction && " (a correction: undo what rests on the earlier choice)",
      repeat && " (you have seen this)",
    ];
    return `### ${key}${notes.filter(Boolean).join("")}\n${prompt}\n\nAnswer: ${answer}`;
  });
  return shown.length > 0 && paragraphs("## Answers\nHonour each one.", ...shown);
}

function showPresumed(presumed: BriefedQuestion[]): string | false {
  const shown = presumed.map(
    ({ key, prompt, recommendedAnswer }) =>
      `### ${key}\n${prompt}\n\nRecommended: ${recommendedAnswer}`,
  );
  return (
    shown.length > 0 &&
    paragraphs(
      "## Go ahead\nNobody has answered these in time. Work as if each recommendation were the answer, and report as usual. They stay open, so do not ask them again. Another answer would come as a correction.",
      ...shown,
    )
  );
}

function showGranted(granted: GrantedRequest[]): string | false {
  const shown = granted.map(({ permissionSubject }) =>
    asCode(abridged(permissionSubject ?? "", 1000)),
  );
  return (
    shown.length > 0 &&
    paragraphs(
      "## Now allowed\nYou asked permission for this. It was not denied, and nothing is left to wait for: the project now allows it. Do it again if you still need it.",
      ...shown,
    )
  );
}

function showComments(comments: CommentRecord[]): string | false {
  const shown = comments.map(({ authorName, text }) => `### ${authorName}\n${text}`);
  return (
    shown.length > 0 &&
    paragraphs("## New comments\nThese were written to you. Act on each.", ...shown)
  );
}

function showFailure(failure: string | false): string | false {
  return (
    failure &&
    paragraphs(
      "## Not done yet",
      failure,
      "Mend the cause, and report again. If this stage may change nothing, report `failed`.",
    )
  );
}

function showContext(sections: ContextSection[]): string {
  const shown = sections
    .filter(({ name, items }) => items.length > 0 || name === "open_questions")
    .map(({ heading, items, leftOut }) =>
      paragraphs(
        `## ${heading}`,
        ...items.map(({ label, text }) => `**${label}**\n${text}`),
        items.length === 0 && "None.",
        leftOut !== null && `Left out of ${leftOut}`,
      ),
    );
  return paragraphs(...shown);
}

interface News {
  answers: NewAnswer[];
  /** Open questions whose recommendation the work goes ahead on. */
  presumed: BriefedQuestion[];
  granted: GrantedRequest[];
  comments: CommentRecord[];
  /** Why its last report of `done` did not count. */
  failure: string | false;
}

function showNews({ answers, presumed, granted, comments, failure }: News): string {
  return paragraphs(
    showAnswers(answers),
    showPresumed(presumed),
    showGranted(granted),
    showComments(comments),
    showFailure(failure),
  );
}

interface Opening extends News {
  ticket: { key: string; title: string; interrupted: boolean };
  stage: Stage;
  restored: boolean;
  /** Why its finished work could not land. */
  sentBack: string | null;
  sections: ContextSection[];
}

export function firstMessage({
  ticket,
  stage,
  restored,
  sentBack,
  sections,
  ...news
}: Opening): string {
  const marker = `{"resumed": "${news.answers.length + news.granted.length > 0 ? "questions_answered" : "interrupted"}"}`;
  const whereWorkIs = restored
    ? "You go on from where you stopped. The directory may be another, but the branch has your work."
    : "An earlier run began this stage, and its conversation is not at hand. The branch has its work: read that first.";
  return paragraphs(
    `# ${ticket.key}: ${ticket.title}`,
    (restored || ticket.interrupted) && `${marker}\n${whereWorkIs}`,
    `## Your stage: ${stage.name}\n${stage.instructions}`,
    rules,
    sentBack !== null &&
      `## Sent back from landing\nThe work was finished and approved, and then could not land. Mend only this. A human reviews what you change.\n\n${sentBack}`,
    showNews(news),
    showContext(sections),
  );
}

export function nextMessage(news: News, isBlocked: boolean): string {
  return paragraphs(
    showNews(news),
    isBlocked
      ? "A blocking question is still open. Do what it does not gate, and end your turn. Withdraw it if this settles it."
      : "Nothing blocks you. Go on with your stage, and end it with submit_stage_report.",
  );
}
