import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import type { ReactElement, ReactNode } from "react";
import { formatTime, formatNumber } from "../../lib/format.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/menu.tsx";
import { Column, Page, Pending, Section } from "../../ui/page.tsx";
import { ProjectFilter } from "../../ui/project-filter.tsx";
import { TicketLink } from "../../ui/ticket-link.tsx";
import { Chart } from "./chart.tsx";
import { boundsOf, periods } from "./periods.ts";
import { Totals } from "./totals.tsx";
import { type Digest, useDigest } from "./use-digest.ts";

function download({ markdown, slices }: Digest): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([markdown], { type: "text/markdown" }));
  link.download = `cuebox-digest-${slices.at(-1)?.label.slice(0, 10)}.md`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** `lead` comes before the figures. */
export function DigestPage({ lead }: { lead: ReactNode }): ReactElement {
  const search = useSearch({ from: "/signedIn/digest" });
  const navigate = useNavigate();
  const { data: digest, error } = useDigest({ ...boundsOf(search), project: search.project });
  const change = (changed: typeof search): void =>
    void navigate({ to: "/digest", search: { ...search, ...changed }, replace: true });

  return (
    <Page
      title="Digest"
      controls={digest && <Button onClick={() => download(digest)}>Download as Markdown</Button>}
    >
      <Column>
        {lead}
        <div className="space-y-3">
          <div className="flex flex-wrap items-center gap-2">
            <Select
              label="Period"
              value={search.period}
              options={periods}
              onChange={(period) => change({ period })}
            />
            {search.period === "dates" &&
              (["from", "to"] as const).map((end) => (
                <input
                  key={end}
                  type="date"
                  aria-label={end === "from" ? "First day" : "Last day"}
                  className="field"
                  defaultValue={search[end]}
                  onChange={(event) => change({ [end]: event.target.value })}
                />
              ))}
            <ProjectFilter value={search.project} onChange={(project) => change({ project })} />
            {digest && (
              <p className="text-muted">
                {formatTime(digest.from)} to {formatTime(digest.to)}
              </p>
            )}
          </div>
          {digest ? <Totals digest={digest} /> : <Pending error={error} />}
        </div>
        {digest && <Details digest={digest} />}
      </Column>
    </Page>
  );
}

function More({ count }: { count: number }): ReactElement | null {
  return count > 0 ? <p className="text-muted">And {formatNumber(count)} more.</p> : null;
}

function Details({ digest }: { digest: Digest }): ReactElement {
  const { answerers, waiting, finished } = digest;
  const answeredBy = answerers.map(({ name, count }) => `${count} by ${name ?? "the planner"}`);
  return (
    <>
      <Section
        title="Finished"
        hint={
          finished.length === 0 &&
          (waiting.some(({ isBuilt }) => isBuilt)
            ? "What was built waits for you below."
            : "Nothing was finished.")
        }
      >
        <ul className="divide-y divide-line">
          {finished.map((ticket) => (
            <li key={ticket.key} className="space-y-1 py-2">
              <TicketLink ticket={ticket} />
              {ticket.summary && (
                <p className="line-clamp-4 whitespace-pre-wrap text-muted">
                  {stripControlCodes(ticket.summary)}
                </p>
              )}
            </li>
          ))}
        </ul>
        <More count={digest.finishedCount - finished.length} />
      </Section>
      <Section
        title="Questions"
        hint={answerers.length > 0 ? `Answered: ${answeredBy.join(", ")}.` : "None was answered."}
      >
        <Chart slices={digest.slices} />
        <ul aria-label="Where they went" className="space-y-0.5">
          {digest.outcomes
            .filter(({ count }) => count > 0)
            .map(({ label, count }) => (
              <li key={label} className="flex gap-3">
                <span className="w-10 text-right font-medium tabular-nums">
                  {formatNumber(count)}
                </span>{" "}
                {label}
              </li>
            ))}
        </ul>
      </Section>
      <Section title="Waiting now" hint={waiting.length === 0 && "Nothing waits."}>
        <ul className="divide-y divide-line">
          {waiting.map((ticket) => (
            <li key={ticket.key} className="space-y-1 py-2">
              <div className="flex justify-between gap-3">
                <TicketLink ticket={ticket} />
                <span className="flex shrink-0 gap-3">
                  {ticket.isBuilt && (
                    <span className="text-muted">
                      {ticket.provisional ? "built provisionally" : "built"}
                    </span>
                  )}
                  {ticket.waitingBehind > 0 && (
                    <span className="text-blocking">{ticket.waitingBehind} behind</span>
                  )}
                </span>
              </div>
              {ticket.questionId ? (
                <Link
                  to="/inbox/$questionId"
                  params={{ questionId: ticket.questionId }}
                  className="link line-clamp-2"
                >
                  {stripControlCodes(ticket.reason)}
                </Link>
              ) : (
                <p className="text-muted">{ticket.reason}</p>
              )}
            </li>
          ))}
        </ul>
        <More count={digest.waitingCount - waiting.length} />
      </Section>
    </>
  );
}
