import { graphql } from "@cuebox/client/graphql";
import { Link, useNavigate } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { mutate } from "../../api/client.ts";
import type { Project } from "../../api/session.ts";
import { Button, buttonClass } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { Form, type Submission } from "../../ui/form.tsx";
import { Column, EmptyState, Page } from "../../ui/page.tsx";
import { TicketFields, toPriority, toTicketType } from "./ticket-fields.tsx";

const createMutation = graphql(`
  mutation TicketCreate($input: TicketCreateInput!) {
    ticketCreate(input: $input) {
      id
      key
    }
  }
`);

export function NewTicket({ project }: { project: Project }): ReactElement {
  const navigate = useNavigate();

  async function create({ value, requestId }: Submission): Promise<void> {
    const blockedBy = value("blockedBy")
      .toUpperCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const { ticketCreate } = await mutate(createMutation, {
      input: {
        project: project.key,
        blockedBy,
        requestId,
        title: value("title"),
        description: value("description"),
        type: toTicketType(value("type")),
        priority: toPriority(value("priority")),
      },
    });
    await navigate({
      to: "/tickets/$ticketKey",
      params: { ticketKey: ticketCreate.key },
      replace: true,
    });
  }

  return (
    <Page parent={project.name} title="New ticket">
      {project.canWrite ? (
        <Column>
          <Form draft={`new-ticket:${project.key}`} onSubmit={create}>
            <TicketFields />
            <Field
              label="Blocked by"
              hint={`Tickets that must be resolved first, such as ${project.key}-1, ${project.key}-2.`}
              name="blockedBy"
            />
            <div className="flex gap-2">
              <Button type="submit" variant="primary">
                Create ticket
              </Button>
              <Link
                to="/projects/$projectKey/tickets"
                params={{ projectKey: project.key }}
                activeOptions={{ exact: true }}
                className={buttonClass("quiet")}
              >
                Cancel
              </Link>
            </div>
          </Form>
        </Column>
      ) : (
        <EmptyState title="Read-only project">
          You can read this project, but not add tickets to it.
        </EmptyState>
      )}
    </Page>
  );
}
