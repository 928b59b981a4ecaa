import { graphql, type ResultOf } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { stripControlCodes } from "../lib/readable-text.ts";
import { Badge, type Tone } from "./badge.tsx";
import { Snippet } from "./snippet.tsx";

export const landingFields = graphql(`
  fragment LandingFields on TicketLanding {
    state
    note
    url
    command
    commit
  }
`);

export type Landing = ResultOf<typeof landingFields>;

const looks: Record<Landing["state"], [string, Tone]> = {
  READY: ["Ready to land", "neutral"],
  QUEUED: ["Queued", "quiet"],
  LANDING: ["Landing", "accent"],
  PULL_REQUEST: ["Pull request", "accent"],
  AWAITS_COMMAND: ["Needs a command", "blocking"],
  SENT_BACK: ["Sent back", "neutral"],
  STUCK: ["Stuck", "blocking"],
  LANDED: ["Landed", "good"],
};

export function LandingBadge({ state }: Pick<Landing, "state">): ReactElement {
  const [label, tone] = looks[state];
  return <Badge tone={tone}>{label}</Badge>;
}

/** What a landing waits for, and the link or the command that takes it further. */
export function LandingNote({ landing }: { landing: Landing }): ReactElement {
  const { note, url, command } = landing;
  return (
    <>
      <p className="whitespace-pre-wrap text-muted">
        {stripControlCodes(note)}{" "}
        {url && /^https?:\/\//.test(url) && (
          <a href={url} target="_blank" rel="noreferrer" className="link">
            Open the pull request
          </a>
        )}
      </p>
      {command && <Snippet label="Landing command" text={command} />}
    </>
  );
}
