import { graphql, type ResultOf } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { toNumber } from "../../lib/format.ts";
import { CustomField, Field, SelectField } from "../../ui/field.tsx";
import { Form, type Submission } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { CommandField } from "./command-field.tsx";
import { describePipelines, nameTheStage, PipelineEditor } from "./pipeline-editor.tsx";
import { saveProject } from "./save-project.ts";

export const runSettingsFields = graphql(`
  fragment RunSettings on Project {
    key
    repository
    baseBranch
    pipelines
    loopLimit
    ticketTokenBudget
    dailyTokenBudget
    reviewMode
    workAhead
    setupCommand
    checkCommand
    suggestedSetupCommand
    suggestedCheckCommand
  }
`);

const numbers = [
  {
    name: "loopLimit",
    label: "Loop limit",
    hint: "Times that a ticket is sent back before you are asked.",
  },
  { name: "ticketTokenBudget", label: "Tokens for a ticket", hint: "Cache reads do not count." },
  {
    name: "dailyTokenBudget",
    label: "Tokens for a day",
    hint: "For the whole project, by UTC days.",
  },
] as const;

const reviewModes = [
  { value: "AGENT", label: "An agent reviews" },
  { value: "HUMAN", label: "An agent reviews, then a human" },
] as const;

const waits = [
  { value: "false", label: "Wait for a human" },
  { value: "true", label: "Work ahead, provisionally" },
];

export function RunSettings({
  settings,
}: {
  settings: ResultOf<typeof runSettingsFields>;
}): ReactElement {
  const project = settings.key;
  function save({ changed }: Submission): Promise<unknown> {
    return saveProject({
      project,
      repository: changed("repository"),
      baseBranch: changed("baseBranch"),
      reviewMode: reviewModes.find(({ value }) => value === changed("reviewMode"))?.value,
      workAhead: changed("workAhead") === undefined ? undefined : changed("workAhead") === "true",
      setupCommand: changed("setupCommand"),
      checkCommand: changed("checkCommand"),
      ...Object.fromEntries(numbers.map(({ name }) => [name, toNumber(changed(name))])),
    });
  }

  return (
    <>
      <Section title="Runs" hint="How runners work on this project's tickets.">
        <Form isSettings draft={`runs:${project}`} onSubmit={save}>
          <div className="flex gap-4 max-sm:flex-col">
            <Field
              label="Repository"
              hint="What runners clone. Blank for the one that each is started in."

              name="repository"

              saved={settings.repository ?? ""}
            />
            <Field
              label="Base branch"
              hint="Blank for the default branch. Only landing changes it."

              name="baseBranch"

              saved={settings.baseBranch ?? ""}
            />
          </div>
          <div className="flex gap-4 max-sm:flex-col">
            {numbers.map(({ name, label, hint }) => (
              <Field
                key={name}
                label={label}
                hint={hint}
                name={name}
                type="number"
                required
                min={1}
                saved={settings[name]}
              />
            ))}
          </div>
          <SelectField
            label="Review mode"
            hint="A ticket can have its own."
            name="reviewMode"
            options={reviewModes}
            saved={settings.reviewMode}
          />
          <SelectField
            label="When nobody answers"
            hint="A sandboxed run can go on with its recommendations, and start on work that awaits your review. Nothing provisional is done or lands."
            name="workAhead"
            options={waits}
            saved={String(settings.workAhead)}
          />
          <CommandField
            project={project}
            name="setupCommand"
            label="Set-up command"
            hint="It runs in each workspace, before the agent."
            saved={settings.setupCommand}
            suggested={settings.suggestedSetupCommand}
          />
          <CommandField
            project={project}
            name="checkCommand"
            label="Check command"
            hint="It must pass before a stage that changed files is done. A failure goes back to the agent."
            saved={settings.checkCommand}
            suggested={settings.suggestedCheckCommand}
          />
        </Form>
      </Section>
      <Section
        title="Pipeline"
        hint="The stages that a ticket goes through, by its type or by default."
      >
        <Form
          isSettings
          draft={`pipelines:${project}`}
          onSubmit={({ changed }) =>
            saveProject({ project, pipelines: changed("pipelines") }).catch(nameTheStage)
          }
        >
          <CustomField
            name="pipelines"
            label="Stages"
            hidesLabel
            saved={settings.pipelines}
            describe={describePipelines}
          >
            {({ value, set }) => <PipelineEditor json={value} onChange={set} />}
          </CustomField>
        </Form>
      </Section>
    </>
  );
}
