import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { type ReactElement, useState } from "react";
import { mutate } from "../../api/client.ts";
import { useTask } from "../../lib/use-task.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmedButton } from "../../ui/confirmation.tsx";
import { Select } from "../../ui/menu.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { TimeAgo } from "../../ui/time-ago.tsx";
import { QuietHours } from "./quiet-hours.tsx";

export const channelFields = graphql(`
  fragment ChannelFields on Channel {
    id
    kind
    target
    onlyBlocking
    quietHours {
      from
      until
      timeZone
    }
    sentAt
    error
  }
`);

const testMutation = graphql(`
  mutation ChannelTest($channel: ID!) {
    channelTest(input: { channel: $channel }) {
      id
    }
  }
`);

const updateMutation = graphql(`
  mutation ChannelUpdate($channel: ID!, $onlyBlocking: Boolean!) {
    channelUpdate(input: { channel: $channel, onlyBlocking: $onlyBlocking }) {
      id
    }
  }
`);

const deleteMutation = graphql(`
  mutation ChannelDelete($channel: ID!) {
    channelDelete(input: { channel: $channel }) {
      id
    }
  }
`);

export type Channel = ResultOf<typeof channelFields>;

export const kindNames: Record<Channel["kind"], string> = {
  PUSH: "Browser push",
  EMAIL: "Email",
  SLACK: "Slack-compatible",
  WEBHOOK: "Signed webhook",
  TELEGRAM: "Telegram",
  SLACK_APP: "Slack app",
};

export function ChannelRow({ channel: row }: { channel: Channel }): ReactElement {
  const { id: channel, kind, target, sentAt, error, quietHours } = row;
  const [setsHours, setSetsHours] = useState(false);
  const testing = useTask();
  const changing = useTask();

  return (
    <li className="space-y-2 px-3 py-2">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-40 flex-1">
          <p className="truncate">
            <span className="font-medium">{kindNames[kind]}</span> {target}
          </p>
          <p className="text-xs text-muted">
            {sentAt ? (
              <>
                Last sent <TimeAgo time={sentAt} />
              </>
            ) : target ? (
              "Nothing sent yet"
            ) : (
              "Not paired yet. For a new code, add it again"
            )}
            {quietHours && `. Quiet from ${quietHours.from} to ${quietHours.until}`}
          </p>
        </div>
        <Select
          label="Which questions"
          value={row.onlyBlocking ? undefined : "all"}
          options={[{ label: "Only blocking" }, { value: "all", label: "All questions" }]}
          onChange={(all) =>
            changing.run(() => mutate(updateMutation, { channel, onlyBlocking: !all }))
          }
        />
        <Button aria-expanded={setsHours} onClick={() => setSetsHours(!setsHours)}>
          Quiet hours
        </Button>
        <Button
          disabled={testing.busy || !target}
          onClick={() => testing.run(() => mutate(testMutation, { channel }))}
        >
          {testing.busy ? "Sending…" : "Send a test"}
        </Button>
        <ConfirmedButton
          label="Remove"
          title={`Remove “${`${kindNames[kind]} ${target}`.trim()}”?`}
          detail="Nothing more is sent there. To add it again you need its full address, or a new code."
          action="Remove for good"
          onConfirm={() => changing.run(() => mutate(deleteMutation, { channel }))}
        />
      </div>
      {setsHours && (
        <QuietHours channel={channel} hours={quietHours} onDone={() => setSetsHours(false)} />
      )}
      <ErrorNotice error={testing.error ?? changing.error} />
      {error && !testing.busy && <ErrorNotice error={`It is not working: ${error}`} />}
    </li>
  );
}
