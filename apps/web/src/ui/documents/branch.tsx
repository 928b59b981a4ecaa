import { graphql } from "@cuebox/client/graphql";
import type { ReactElement, ReactNode } from "react";
import { shortCommit } from "../../lib/format.ts";
import { documentFields } from "./document-view.tsx";

/** What a ticket's work has left: its branch, its check and its documents. */
export const resultFields = graphql(
  `
    fragment TicketResult on Ticket {
      branch
      diff {
        summary
        commit
        fingerprint
      }
      check {
        command
        passed
        checkedAt
      }
      documents {
        ...DocumentFields
      }
    }
  `,
  [documentFields],
);

export function versionOf(diff: { commit: string | null; fingerprint: string }): string {
  return `${diff.commit} ${diff.fingerprint}`;
}

interface BranchProps {
  name: string;
  commit: string | null;
  control?: ReactNode;
  children: ReactNode;
}

export function Branch({ name, commit, control, children }: BranchProps): ReactElement {
  return (
    <section aria-label="Branch" className="space-y-2">
      <div className="flex items-center justify-between gap-2">
        <div className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
          <h2 className="text-base font-semibold">Branch</h2>
          <code>{name}</code>
          {commit && (
            <span className="text-muted">
              at <code title={commit}>{shortCommit(commit)}</code>
            </span>
          )}
        </div>
        {control}
      </div>
      {children}
    </section>
  );
}
