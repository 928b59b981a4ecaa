import { Link } from "@tanstack/react-router";
import { clsx } from "clsx";
import { memo, type ReactElement, useEffect, useRef } from "react";
import { drafts } from "../../lib/answering/drafts.ts";
import { failures } from "../../lib/answering/outbox.ts";
import {
  countBehind,
  labelOf,
  type Question,
  ranksAsBlocking,
} from "../../lib/answering/question.ts";
import { useClock } from "../../lib/clock.ts";
import { formatAge } from "../../lib/format.ts";
import type { Step } from "../../lib/morning-steps.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { agentStateOf } from "./agent-state.ts";
import { useJustRead } from "./use-unread.ts";

interface QueueRowProps {
  question: Question;
  isTicked: boolean;
  onTick: (question: Question) => void;
  isOpen: boolean;
  onOpen: () => void;
  /** The step of the morning that lists it. */
  step?: Step;
}

export const QueueRow = memo(function QueueRow({
  question,
  isTicked,
  onTick,
  isOpen,
  onOpen,
  step,
}: QueueRowProps): ReactElement {
  const row = useRef<HTMLLIElement>(null);
  const hasDraft = drafts.use((all) => question.id in all);
  const hasFailed = failures.use((all) => question.id in all);
  const isUnread = useJustRead((read) => question.unread && !read.has(question.id));
  const isLive = useClock((now) => agentStateOf(question, now)?.isLive);
  const timing = useClock(
    (now) => agentStateOf(question, now)?.short ?? formatAge(now - Date.parse(question.createdAt)),
  );
  const waitingBehind = countBehind(question);

  useEffect(() => {
    if (isOpen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  return (
    <li ref={row} className="queue-row group relative scroll-my-10">
      <Link
        to={step ? "/morning/$step/$questionId" : "/inbox/$questionId"}
        params={{ step, questionId: question.id }}
        search
        onClick={onOpen}
        className={clsx(
          "block border-l-2 py-2.5 pr-4 pl-3.5 -outline-offset-2",
          isOpen ? "border-accent bg-accent-soft" : "border-[transparent] hover:bg-dock",
        )}
      >
        {isUnread && (
          <span className="absolute top-4 left-1.5 size-1.5 rounded-full bg-accent">
            <span className="sr-only">Unread: </span>
          </span>
        )}
        <span className="line-clamp-2 pr-5 leading-[1.3] font-medium">
          {stripControlCodes(question.prompt.slice(0, 300))}
        </span>
        {isTicked && question.recommendedAnswer && (
          <span className="mt-1 line-clamp-3 text-accent">
            → {stripControlCodes(question.recommendedAnswer)}
          </span>
        )}
        <span className="mt-1 flex gap-2 text-xs whitespace-nowrap text-muted">
          {question.twins.length > 0 ? (
            <span className="font-semibold text-accent">{question.twins.length + 1} tickets</span>
          ) : (
            <span>{question.ticket.key}</span>
          )}
          {/* Every review has the same prompt. */}
          {question.purpose === "REVIEW" && (
            <span className="truncate text-ink">{stripControlCodes(question.ticket.title)}</span>
          )}
          {waitingBehind > 0 && (
            <span className={clsx(ranksAsBlocking(question) && "font-medium text-blocking")}>
              {waitingBehind} behind
            </span>
          )}
          {question.hasSubChat && <span>chat</span>}
          {question.alreadyBuiltOn && <span>already built on</span>}
          {hasFailed ? (
            <span className="font-medium text-bad">not sent</span>
          ) : (
            hasDraft && <span className="text-accent">draft</span>
          )}
          <span
            className={clsx("ml-auto flex items-center gap-1 tabular-nums", isLive && "text-good")}
          >
            {isLive && <span className="size-2 rounded-full bg-good" />}
            {timing}
          </span>
        </span>
      </Link>
      {question.canAnswer && (
        <label
          className={clsx(
            "absolute top-0 right-0 grid size-10 cursor-pointer place-items-center",
            !isTicked &&
              "opacity-0 group-hover:opacity-100 focus-within:opacity-100 pointer-coarse:opacity-100",
          )}
        >
          <input
            type="checkbox"
            aria-label={`Select ${labelOf(question)}`}
            className="size-4"
            checked={isTicked}
            onChange={() => onTick(question)}
          />
        </label>
      )}
    </li>
  );
});
