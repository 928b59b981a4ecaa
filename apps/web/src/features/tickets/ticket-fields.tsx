import type { ReactElement } from "react";
import { type TicketType, ticketTypes } from "../../lib/ticket-enums.ts";
import { Field, SelectField, TextField } from "../../ui/field.tsx";
import { enumOptions } from "../../ui/menu.tsx";

const priorities = ["URGENT", "HIGH", "NORMAL", "LOW"] as const;
type Priority = (typeof priorities)[number];

export function toPriority(value: string | undefined): Priority | undefined {
  return priorities.find((priority) => priority === value);
}

export function toTicketType(value: string | undefined): TicketType | undefined {
  return ticketTypes.find((type) => type === value);
}

export function TicketFields({
  ticket,
}: {
  ticket?: { title: string; description: string; type: TicketType; priority: Priority };
}): ReactElement {
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-[1fr_8rem_8rem]">
        <Field label="Title" name="title" required saved={ticket?.title} />
        <SelectField
          label="Type"
          name="type"
          options={enumOptions(ticketTypes)}
          saved={ticket?.type}
        />
        <SelectField
          label="Priority"
          name="priority"
          options={enumOptions(priorities)}
          saved={ticket?.priority ?? "NORMAL"}
        />
      </div>
      <TextField
        label="Description"
        hint="In Markdown."
        name="description"
        rows={8}
        saved={ticket?.description}
      />
    </>
  );
}
