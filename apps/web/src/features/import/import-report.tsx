import { counted, describeContent, groupChanges, type ImportReport } from "@cuebox/client/import";
import type { ReactElement, ReactNode } from "react";
import { formatNumber } from "../../lib/format.ts";
import { Section } from "../../ui/page.tsx";
import { ChangeList } from "./change-list.tsx";

interface ReportProps {
  name: string;
  report: ImportReport;
  /** What to do next. It stands above the details, which can be long. */
  children: ReactNode;
}

export function Report({ name, report, children }: ReportProps): ReactElement {
  const { format, created, updated, unchanged, skipped, warnings, moreWarnings } = report;
  const figures = { New: created, Updated: updated, Unchanged: unchanged, Skipped: skipped };
  return (
    <>
      <Section
        title={report.dryRun ? `Preview of ${name}` : `Imported ${name}`}
        hint={`${format}: ${describeContent(report)}.`}
      >
        <dl className="flex gap-2">
          {Object.entries(figures).map(([label, figure]) => (
            <div key={label} className="flex-1 rounded-lg bg-sunken p-2 md:px-3">
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="text-base font-semibold tabular-nums">{formatNumber(figure)}</dd>
            </div>
          ))}
        </dl>
        {children}
      </Section>
      {warnings.length > 0 && (
        <Section title={counted(warnings.length + moreWarnings, "warning")}>
          <ul className="space-y-1.5 rounded-lg bg-blocking-soft px-3 py-2 text-blocking">
            {[...new Set(warnings)].map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
            {moreWarnings > 0 && <li>And {counted(moreWarnings, "more warning")}.</li>}
          </ul>
        </Section>
      )}
      {groupChanges(report).map((group) => (
        <ChangeList key={group.action} group={group} />
      ))}
    </>
  );
}
