import { graphql } from "@cuebox/client/graphql";
import { type ReactElement, useState } from "react";
import { mutate } from "../../api/client.ts";
import { useSession } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { Form, type Submission } from "../../ui/form.tsx";
import { Select } from "../../ui/menu.tsx";
import { Snippet } from "../../ui/snippet.tsx";
import { type Channel, kindNames } from "./channel-row.tsx";
import { type Messenger, Pairing } from "./pairing.tsx";
import { subscribeToPush } from "./subscribe-to-push.ts";

const createMutation = graphql(`
  mutation ChannelCreate($input: ChannelCreateInput!) {
    channelCreate(input: $input) {
      secret
      channel {
        id
      }
    }
  }
`);

const kinds: Channel["kind"][] = ["PUSH", "TELEGRAM", "SLACK_APP", "EMAIL", "SLACK", "WEBHOOK"];

export function NewChannel({
  project,
  channels,
  messengers,
}: {
  project: string;
  channels: Channel[];
  messengers: Messenger[];
}): ReactElement {
  const { sendsMail } = useSession().server;
  const [kind, setKind] = useState<Channel["kind"]>("PUSH");
  const [made, setMade] = useState<{ kind: Channel["kind"]; id: string; secret: string | null }>();
  const secret = made?.kind === kind ? made.secret : null;
  const channel = channels.find(({ id }) => id === made?.id);
  const messenger = messengers.find((candidate) => candidate.kind === kind);

  async function create({ value }: Submission): Promise<void> {
    const where =
      kind === "PUSH" ? await subscribeToPush() : { target: messenger ? "" : value("target") };
    const { channelCreate } = await mutate(createMutation, { input: { project, kind, ...where } });
    setMade({ kind, id: channelCreate.channel.id, secret: channelCreate.secret });
  }

  return (
    <Form key={kind} onSubmit={create}>
      <div className="flex gap-2 max-sm:flex-col sm:items-end">
        <div className="sm:w-44">
          <Select
            label="New channel"
            className="w-full"
            value={kind}
            options={kinds.map((value) => ({ value, label: kindNames[value] }))}
            onChange={(value) => setKind(value ?? kind)}
          />
        </div>
        {kind !== "PUSH" && !messenger && (
          <Field
            label={kind === "EMAIL" ? "Email address" : "Webhook URL"}
            name="target"
            required
            type={kind === "EMAIL" ? "email" : "url"}
          />
        )}
        <Button type="submit" disabled={messenger?.isSetUp === false}>
          {kind === "PUSH" ? "Add this browser" : messenger ? "Pair my account" : "Add"}
        </Button>
      </div>
      {kind === "EMAIL" && !sendsMail && (
        <p className="text-muted">
          To send mail, the server must be started with <code>CUEBOX_SMTP_URL</code> and{" "}
          <code>CUEBOX_SMTP_FROM</code>.
        </p>
      )}
      {messenger?.problem && <p className="text-muted">{messenger.problem}</p>}
      {messenger && secret && channel && (
        <Pairing messenger={messenger} code={secret} account={channel.target} />
      )}
      {secret && kind === "WEBHOOK" && (
        <Snippet label="Signing secret, shown only now" text={secret} />
      )}
    </Form>
  );
}
