import { graphql } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { mutate } from "../../api/client.ts";
import { useTask } from "../../lib/use-task.ts";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";

const setMutation = graphql(`
  mutation ChannelQuietHoursSet($channel: ID!, $hours: QuietHoursInput) {
    channelQuietHoursSet(input: { channel: $channel, hours: $hours }) {
      id
    }
  }
`);

interface Hours {
  from: string;
  until: string;
  timeZone: string;
}

export function QuietHours({
  channel,
  hours,
  onDone,
}: {
  channel: string;
  hours: Hours | null;
  onDone: () => void;
}): ReactElement {
  const clearing = useTask();
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();

  async function save(chosen: Hours | null): Promise<void> {
    await mutate(setMutation, { channel, hours: chosen });
    onDone();
  }

  return (
    <Form onSubmit={({ value }) => save({ from: value("from"), until: value("until"), timeZone })}>
      <div className="flex gap-2 max-sm:flex-col sm:items-end">
        <Field label="Quiet from" name="from" type="time" required saved={hours?.from ?? "22:00"} />
        <Field label="Until" name="until" type="time" required saved={hours?.until ?? "07:00"} />
        <Button type="submit">Set</Button>
        {hours && <Button onClick={() => clearing.run(() => save(null))}>Turn off</Button>}
      </div>
      <p className="text-xs text-muted">
        New messages wait until the end. Times are in {timeZone}.
      </p>
      <ErrorNotice error={clearing.error} />
    </Form>
  );
}
