import { graphql } from "@cuebox/client/graphql";
import { useNavigate, useSearch } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { useLive } from "../../api/use-live.ts";
import { Select } from "../../ui/menu.tsx";
import { Column, EmptyState, Page, Pending, Section } from "../../ui/page.tsx";
import { channelFields, ChannelRow } from "./channel-row.tsx";
import { NewChannel } from "./new-channel.tsx";
import { messengerFields } from "./pairing.tsx";

const channelsSubscription = graphql(
  `
    subscription Channels {
      projects {
        key
        name
        channels {
          ...ChannelFields
        }
      }
    }
  `,
  [channelFields],
);

const messengersSubscription = graphql(
  `
    subscription Messengers {
      messengers {
        ...MessengerFields
      }
    }
  `,
  [messengerFields],
);

export function Notifications(): ReactElement {
  const { data, error } = useLive(channelsSubscription, {});
  const messengers = useLive(messengersSubscription, {}).data?.messengers ?? [];
  const navigate = useNavigate();
  const wanted = useSearch({ from: "/signedIn/notifications", select: ({ project }) => project });
  const projects = data?.projects ?? [];
  const chosen = projects.find(({ key }) => key === wanted) ?? projects[0];
  return (
    <Page title="Notifications">
      <Column>
        <p className="text-muted">
          Hear of questions that wait for a human, and answer them from Telegram or Slack. These
          channels are yours alone. A message that fails is tried again for as long as its question
          is open.
        </p>
        {(!data || error) && <Pending error={error} />}
        {data?.projects.length === 0 && (
          <EmptyState title="No project yet">Channels are set for each project.</EmptyState>
        )}
        {chosen && (
          <Section title="Add a channel" hint="Each channel tells of one project.">
            {projects.length > 1 && (
              <Select
                label="Project"
                className="max-w-full"
                value={chosen.key}
                options={projects.map(({ key, name }) => ({ value: key, label: name }))}
                onChange={(project) =>
                  void navigate({ to: "/notifications", search: { project }, replace: true })
                }
              />
            )}
            <NewChannel
              key={chosen.key}
              project={chosen.key}
              channels={chosen.channels}
              messengers={messengers}
            />
          </Section>
        )}
        {projects
          .filter(({ channels }) => channels.length > 0)
          .map(({ key, name, channels }) => (
            <Section key={key} title={name}>
              <ul className="divide-y divide-line rounded-lg border border-line">
                {channels.map((channel) => (
                  <ChannelRow key={channel.id} channel={channel} />
                ))}
              </ul>
            </Section>
          ))}
      </Column>
    </Page>
  );
}
