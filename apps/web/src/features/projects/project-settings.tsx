import { graphql } from "@cuebox/client/graphql";
import { type ReactElement, useState } from "react";
import { mutate } from "../../api/client.ts";
import { type Project, useSession } from "../../api/session.ts";
import { useLive } from "../../api/use-live.ts";
import { toNumber } from "../../lib/format.ts";
import { Field } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { Column, Page, Pending, Section } from "../../ui/page.tsx";
import { NewToken, tokenFields, TokenForm, TokenList } from "../../ui/tokens.tsx";
import { AgentSetup, AgentTokenForm, ConnectCommand, type CreatedToken } from "./connect-agent.tsx";
import { LandingSettings } from "./landing-settings.tsx";
import { MatchingStatus } from "./matching-status.tsx";
import { PermissionSettings, permissionSettingsFields } from "./permission-settings.tsx";
import { PlannerSettings } from "./planner-settings.tsx";
import { RunSettings, runSettingsFields } from "./run-settings.tsx";
import { Runners } from "./runners.tsx";
import { saveProject } from "./save-project.ts";

const settingsSubscription = graphql(
  `
    subscription ProjectSettings($key: String!) {
      project(key: $key) {
        id
        plannerGuidance
        ...RunSettings
        ...PermissionSettings
        agentTokens {
          ...TokenFields
        }
        runnerTokens {
          ...TokenFields
        }
      }
    }
  `,
  [permissionSettingsFields, runSettingsFields, tokenFields],
);

const runnerTokenMutation = graphql(`
  mutation RunnerTokenCreate($project: String!, $name: String!) {
    runnerTokenCreate(input: { project: $project, name: $name }) {
      id
      token
    }
  }
`);

export function ProjectSettings({ project }: { project: Project }): ReactElement {
  const { server } = useSession();
  const minutes = Number((project.answerWindowSeconds / 60).toFixed(3));
  return (
    <Page parent={project.name} title="Settings">
      <Column>
        {project.canAdminister ? (
          <>
            <Section title="Project" hint={`Its key is ${project.key}.`}>
              <Form
                isSettings
                draft={`project:${project.key}`}
                onSubmit={({ changed }) => {
                  const window = toNumber(changed("window"));
                  const answerWindowSeconds = window && Math.round(window * 60);
                  return saveProject({
                    project: project.key,
                    name: changed("name"),
                    answerWindowSeconds,
                  });
                }}
              >
                <div className="flex gap-4 max-sm:flex-col">
                  <Field label="Name" name="name" required saved={project.name} />
                  <Field
                    label="Answer window, in minutes"
                    hint="How long an agent waits on a blocking question before it parks."

                    name="window"
                    type="number"
                    required
                    min={0.01}
                    max={7 * 24 * 60}
                    step="any"
                    saved={minutes}
                  />
                </div>
              </Form>
            </Section>
            {!server.demo && (
              <Section title="Connect an agent" hint="Run this in the project's repository.">
                <ConnectCommand projectKey={project.key} />
              </Section>
            )}
            <AdminSettings project={project} />
          </>
        ) : (
          <Section
            title="Project"
            hint="Only the project’s admins can change its settings and tokens."
          >
            <p>
              Its key is {project.key}, and its answer window is {minutes} min.
            </p>
          </Section>
        )}
        <MatchingStatus project={project.key} />
      </Column>
    </Page>
  );
}

function AdminSettings({ project }: { project: Project }): ReactElement {
  const { data, error } = useLive(settingsSubscription, { key: project.key });
  const [agent, setAgent] = useState<CreatedToken>();
  const [runner, setRunner] = useState<CreatedToken>();
  const settings = data?.project;
  if (!settings) return <Pending error={error} />;
  return (
    <>
      <Section
        title="Agent tokens"
        hint="A token lets an agent ask in this project. It can never answer. Revoking it disconnects the agent."
      >
        <TokenList
          tokens={settings.agentTokens}
          onRevoked={(id) => id === agent?.id && setAgent(undefined)}
        />
        <AgentTokenForm projectKey={project.key} onCreated={setAgent} />
        {agent && <AgentSetup token={agent.token} />}
      </Section>
      <PlannerSettings project={project} guidance={settings.plannerGuidance} />
      <Runners project={project} />
      <PermissionSettings settings={settings} />
      <RunSettings settings={settings} />
      <LandingSettings project={project} />
      <Section
        title="Runner tokens"
        hint="For a runner on another machine, as CUEBOX_TOKEN. It can read transcripts, and can never answer."
      >
        <TokenList
          tokens={settings.runnerTokens}
          onRevoked={(id) => id === runner?.id && setRunner(undefined)}
        />
        <TokenForm
          example="Build server"
          onCreate={async (name) =>
            setRunner(
              (await mutate(runnerTokenMutation, { project: project.key, name })).runnerTokenCreate,
            )
          }
        />
        {runner && <NewToken token={runner.token} />}
      </Section>
    </>
  );
}
