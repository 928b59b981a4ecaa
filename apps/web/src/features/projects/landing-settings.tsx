import type { ReactElement } from "react";
import type { Project } from "../../api/session.ts";
import { useEditor } from "../../lib/use-edits.ts";
import { SelectField } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { saveProject } from "./save-project.ts";

const ways = [
  { value: "OFF", label: "Off" },
  { value: "MERGE", label: "Merge into the base branch" },
  { value: "PULL_REQUEST", label: "Open a pull request on GitHub" },
] as const;

export function LandingSettings({ project }: { project: Project }): ReactElement {
  const draft = `landing:${project.key}`;
  const editor = useEditor(draft);
  const isOn = project.landing !== "OFF";
  // So that the form stays when it has just been turned off.
  if (isOn && !editor.isOpen) editor.open();
  if (!editor.isOpen)
    return (
      <p className="text-muted">
        Landing is off, so finished work stays on its branch.{" "}
        <button type="button" className="link" onClick={editor.open}>
          Set up landing
        </button>
      </p>
    );
  return (
    <Section
      title="Landing"
      hint="How finished work reaches the base branch. It always takes a human’s word, and never force."
    >
      <Form
        isSettings
        draft={draft}
        onSubmit={({ changed }) =>
          saveProject({
            project: project.key,
            landing: ways.find(({ value }) => value === changed("landing"))?.value,
          })
        }
      >
        <SelectField
          label="Approved work"
          hint="A change calls off what has not landed yet."
          name="landing"
          options={ways}
          saved={project.landing}
        />
      </Form>
    </Section>
  );
}
