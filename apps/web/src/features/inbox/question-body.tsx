import { clsx } from "clsx";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { afterPaint } from "../../lib/after-paint.ts";
import {
  countBehind,
  isStandstill,
  type Question,
  ranksAsBlocking,
} from "../../lib/answering/question.ts";
import { useClock } from "../../lib/clock.ts";
import { formatCount, formatEnum, formatTime } from "../../lib/format.ts";
import { repairLineBreaks, stripControlCodes } from "../../lib/readable-text.ts";
import { AnswerCard } from "../../ui/answer-card.tsx";
import { Badge } from "../../ui/badge.tsx";
import { type Illustrations, Images } from "../../ui/images.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PermissionRequest } from "../../ui/permission-request.tsx";
import { TimeAgo } from "../../ui/time-ago.tsx";
import { agentStateOf } from "./agent-state.ts";
import { Fact } from "./fact.tsx";
import { PlannerFacts } from "./planner-facts.tsx";
import type { QuestionContext } from "./use-question-context.ts";

const LONG_PROMPT = 240;

const purposeNames: Record<NonNullable<Question["purpose"]>, string> = {
  REJECTED_ASSUMPTION: "Rejected assumption",
  REVIEW: "Review",
  PLAN_CONFLICT: "Plan conflict",
  STUCK: "Stuck",
  LOOP_LIMIT: "Loop limit",
  TICKET_BUDGET: "Budget",
  DAILY_BUDGET: "Budget",
  AGENT_UNAVAILABLE: "Agent unavailable",
  INFRASTRUCTURE: "Failed run",
  PERMISSION: "Permission",
  LANDING: "Landing",
};

interface QuestionBodyProps {
  question: Question;
  context: QuestionContext;
  /** The work that it asks about. */
  subject: ReactNode;
  /** The answers. They follow a short question, and stay in view under a long one. */
  dock: ReactNode;
  /** More facts. */
  children: ReactNode;
}

export function QuestionBody({
  question,
  context,
  subject,
  dock,
  children,
}: QuestionBodyProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const { asker, answer } = question;
  const permission = context === "unavailable" ? null : context.permission;
  const prompt = permission?.heading ?? question.prompt;

  // A screen reader then reads the new prompt, and Space scrolls its context.
  useLayoutEffect(() => {
    const focus = (): void => heading.current?.focus({ preventScroll: true });
    const focused = document.activeElement;
    // Moving the focus costs a layout. That can wait while no control would take the next key.
    if (focused === document.body)
      return afterPaint(() => document.activeElement === focused && focus());
    // The rest of whatever is being typed would turn into shortcuts.
    if (!focused?.matches("input:not([type=checkbox]), textarea, select")) focus();
    return undefined;
  }, []);

  return (
    <article className="[container-type:size] min-h-24 flex-1 overflow-y-auto">
      <div className="mx-auto max-w-4xl space-y-3 px-4 py-4 md:px-7 md:py-6">
        <div className="flex flex-wrap gap-1.5">
          <RankBadge question={question} />
          <Badge>
            {question.purpose ? purposeNames[question.purpose] : formatEnum(question.kind)}
          </Badge>
          {question.status === "OPEN" && question.route === "PLANNER" && (
            <Badge>With the planner</Badge>
          )}
          <AgentBadge question={question} />
          {question.snoozedUntil && (
            <Badge tone="quiet">Snoozed until {formatTime(question.snoozedUntil)}</Badge>
          )}
        </div>
        <h1
          ref={heading}
          tabIndex={-1}
          className={clsx(
            "font-semibold whitespace-pre-wrap outline-none",
            prompt.length > LONG_PROMPT
              ? "text-base"
              : "text-lg leading-snug tracking-tight md:text-[1.3125rem]",
          )}
        >
          {repairLineBreaks(stripControlCodes(prompt))}
        </h1>
        {permission && <PermissionRequest {...permission} />}
        {answer && <AnswerCard answer={answer} question={question} hasKeys />}
        {context === "unavailable" ? (
          <Notice>
            The context has not loaded. It will appear when the server can be reached.
          </Notice>
        ) : (
          !permission && context.markdown && <Markdown text={context.markdown} />
        )}
        {context !== "unavailable" && <Images images={imagesOf(question, context.illustrations)} />}
        {subject}
      </div>
      {dock}
      <dl className="mx-auto max-w-4xl divide-y divide-line px-4 py-2 md:px-7">
        <PlannerFacts question={question} />
        {children}
        <Fact term="Asked by">
          <p>
            {
              {
                AGENT: asker?.name ?? "An agent that read the ticket ahead of its run",
                SYSTEM: "Cuebox",
                PLANNER: "The planner",
              }[question.origin]
            }
            {asker?.directory && (
              <>
                {" "}
                in <code>{asker.directory}</code>
              </>
            )}
            {asker?.branch && (
              <>
                {" "}
                on <code>{asker.branch}</code>
              </>
            )}
            <span className="text-muted">
              {" "}
              · <TimeAgo time={question.createdAt} />
            </span>
          </p>
        </Fact>
      </dl>
    </article>
  );
}

/** The suggestions show their own for as long as they are offered. */
function imagesOf(
  { status, canAnswer }: Question,
  { images, suggestedAnswers }: Illustrations,
): Illustrations["images"] {
  if (status === "OPEN" && canAnswer) return images;
  const all = [...images, ...suggestedAnswers.flatMap((suggestion) => suggestion.images)];
  return [...new Map(all.map((image) => [image.id, image])).values()];
}

/** Why the question stands where it does in the queue. */
function RankBadge({ question }: { question: Question }): ReactElement {
  if (question.status !== "OPEN") return <Badge tone="accent">{formatEnum(question.status)}</Badge>;
  if (question.alreadyBuiltOn) return <Badge>Already built on</Badge>;
  const waitingBehind = countBehind(question);
  const behind = waitingBehind > 0 ? ` · ${formatCount(waitingBehind, "ticket")} behind` : "";
  if (isStandstill(question)) return <Badge tone="blocking">Cuebox keeps trying{behind}</Badge>;
  return ranksAsBlocking(question) ? (
    <Badge tone="blocking">Blocking{behind}</Badge>
  ) : (
    <Badge>Going ahead on the recommendation{behind}</Badge>
  );
}

function AgentBadge({ question }: { question: Question }): ReactElement | null {
  const state = agentStateOf(question, useClock());
  return state && <Badge tone={state.isLive ? "good" : "quiet"}>{state.long}</Badge>;
}
