import { graphql } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { useLive } from "../../api/use-live.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Section } from "../../ui/page.tsx";
import { StandingButton } from "../../ui/standing-button.tsx";

const suggestionsSubscription = graphql(`
  subscription SuggestedRules($project: String) {
    suggestedRules(project: $project) {
      id
      title
      excerpt
      project {
        id
        canWrite
      }
    }
  }
`);

export function SuggestedRules({ project }: { project: string | undefined }): ReactElement | null {
  const { data } = useLive(suggestionsSubscription, { project });
  const entries = data?.suggestedRules.filter((entry) => entry.project.canWrite) ?? [];
  if (entries.length === 0) return null;
  return (
    <Section
      title="Answered more than once"
      hint="Every agent is told a standing rule, and so need not ask."
    >
      <ul className="space-y-3">
        {entries.map(({ id, title, excerpt }) => (
          <li key={id} className="space-y-0.5">
            <Link
              to="/knowledge/$entryId"
              params={{ entryId: id }}
              className="line-clamp-2 hover:underline"
            >
              {stripControlCodes(title)}
            </Link>
            <p className="line-clamp-2 font-medium">{stripControlCodes(excerpt)}</p>
            <StandingButton of="entry" id={id} standing={false} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
