import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { type ReactElement, useState } from "react";
import { mutate } from "../../api/client.ts";
import { type Project, useSession } from "../../api/session.ts";
import { useTask } from "../../lib/use-task.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Section } from "../../ui/page.tsx";
import { PlannerOff } from "../../ui/planner-off.tsx";
import { saveProject } from "./save-project.ts";

const checkMutation = graphql(`
  mutation PlannerCheck($project: String!) {
    plannerCheck(input: { project: $project }) {
      works
      message
    }
  }
`);

export function PlannerSettings({
  project,
  guidance,
}: {
  project: Project;
  guidance: string;
}): ReactElement {
  const { plannerModel } = useSession().server;
  const [check, setCheck] = useState<ResultOf<typeof checkMutation>["plannerCheck"]>();
  const task = useTask();
  const { key, planner } = project;
  if (!planner)
    return (
      <Section title="Planner">
        <PlannerOff project={project} />
      </Section>
    );

  return (
    <Section
      title="Planner"
      hint="It answers a technical question when it can quote what a human wrote, and passes the rest on."
    >
      {planner.state !== "READY" && <PlannerOff project={project} />}
      {planner.state === "READY" && !plannerModel && <p>It uses {planner.name}.</p>}
      {plannerModel && (
        <div className="flex items-center gap-3">
          <p className="min-w-0">
            Its model is <code>{plannerModel}</code>.
          </p>
          <Button
            disabled={task.busy}
            onClick={() =>
              task.run(async () =>
                setCheck((await mutate(checkMutation, { project: key })).plannerCheck),
              )
            }
          >
            {task.busy ? "Testing…" : "Test the model"}
          </Button>
        </div>
      )}
      <ErrorNotice error={task.error} />
      {check && !task.busy && <Notice tone={check.works ? "news" : "bad"}>{check.message}</Notice>}
      <Form
        isSettings
        draft={`guidance:${key}`}
        onSubmit={({ changed, before }) =>
          saveProject({
            project: key,
            plannerGuidance: changed("plannerGuidance"),
            before: { plannerGuidance: before("plannerGuidance") },
          })
        }
      >
        <TextField
          label="Guidance"
          hint="It reads this before every question and chat. It cannot cite it, so put facts in the knowledge base."
          name="plannerGuidance"
          rows={3}
          saved={guidance}
        />
      </Form>
    </Section>
  );
}
