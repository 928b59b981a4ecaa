import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import type { Project } from "../../api/session.ts";
import { formatCount, formatEnum } from "../../lib/format.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Badge, type Tone } from "../../ui/badge.tsx";
import { Section } from "../../ui/page.tsx";
import { TicketLink } from "../../ui/ticket-link.tsx";
import type { Tonight } from "./tonight.ts";
import { WorkAhead } from "./work-ahead.tsx";

type Ticket = Tonight["tickets"][number];

/** What a person can still change comes first. */
const groups = [
  { outlook: "WAITS", count: "waits", title: "Waits for you", tone: "blocking" },
  {
    outlook: "PROVISIONAL",
    count: "provisional",
    title: "Built by morning, provisionally",
    tone: "accent",
  },
  {
    outlook: "REVIEW",
    count: "review",
    title: "Built by morning, for your review",
    tone: "accent",
  },
  { outlook: "FINISHES", count: "finishes", title: "Finishes with nobody there", tone: "good" },
] as const;

const readingBadges: Record<NonNullable<Ticket["reading"]>["state"], [string, Tone]> = {
  WAITING: ["To be read", "quiet"],
  READING: ["Reading…", "accent"],
  READ: ["Read", "good"],
  FAILED: ["Not read", "bad"],
  STOPPED: ["Not read", "quiet"],
};

function Row({ ticket }: { ticket: Ticket }): ReactElement {
  const { priority, reason, remedy, questions, reading } = ticket;
  const [label, tone] = reading ? readingBadges[reading.state] : [];
  const note = reading?.state === "STOPPED" ? null : reading?.note;
  return (
    <li className="grid gap-x-6 gap-y-0.5 py-2 lg:grid-cols-[1fr_1fr_5.5rem]">
      <div className="min-w-0">
        <p className="flex items-center gap-2">
          <span className="truncate">
            <TicketLink ticket={ticket} />
          </span>
          {priority !== "NORMAL" && (
            <Badge tone={priority === "LOW" ? "quiet" : "blocking"}>{formatEnum(priority)}</Badge>
          )}
        </p>
        {note && <p className="line-clamp-2 text-xs text-muted">{stripControlCodes(note)}</p>}
      </div>
      <div className="min-w-0">
        <p className="text-muted">{[reason, remedy].filter(Boolean).join(" ")}</p>
        {questions.map(({ id, key, prompt }) => (
          <p key={id} className="truncate">
            <Link to="/inbox/$questionId" params={{ questionId: id }} className="link">
              {key}: {stripControlCodes(prompt)}
            </Link>
          </p>
        ))}
      </div>
      <div className="lg:text-right">{label && <Badge tone={tone}>{label}</Badge>}</div>
    </li>
  );
}

function summarise({ counts, obstacles, tickets }: Tonight): string {
  const built = counts.finishes + counts.review + counts.provisional;
  const total = built + counts.waits;
  const condition = obstacles.length > 0 ? "Once nothing stops the night, " : "";
  const cut = total > tickets.length ? ` The ${tickets.length} most urgent are listed.` : "";
  return `${condition}${built} of ${formatCount(total, "ticket")} can be built with nobody there.${cut}`;
}

export function Forecast({
  project,
  tonight,
}: {
  project: Project;
  tonight: Tonight;
}): ReactElement {
  const { tickets, counts } = tonight;
  if (tickets.length === 0)
    return (
      <Section title="Forecast">
        <p className="text-muted">
          No ticket is ready, so the night has nothing to do.{" "}
          <Link
            to="/projects/$projectKey/tickets"
            params={{ projectKey: project.key }}
            search={{ state: "BACKLOG" }}
            className="link"
          >
            Pick some from the backlog.
          </Link>
        </p>
      </Section>
    );
  return (
    <Section title="Forecast" hint={summarise(tonight)}>
      <WorkAhead project={project} tonight={tonight} />
      {groups.map(
        ({ outlook, count, title, tone }) =>
          counts[count] > 0 && (
            <div key={outlook} className="pt-1">
              <h3 className="flex items-center gap-2 border-b border-line pb-1.5 font-semibold">
                {title} <Badge tone={tone}>{counts[count]}</Badge>
              </h3>
              <ul aria-label={title} className="divide-y divide-line">
                {tickets
                  .filter((ticket) => ticket.outlook === outlook)
                  .map((ticket) => (
                    <Row key={ticket.key} ticket={ticket} />
                  ))}
              </ul>
            </div>
          ),
      )}
    </Section>
  );
}
