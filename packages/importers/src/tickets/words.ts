// What trackers call states, types and priorities.
import type { TicketPriority, TicketState, TicketType } from "../records.ts";

/** "Issue key", "issue_key" and "IssueKey" are one name. */
export function fold(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "");
}

/** Also for a name of signs alone, such as "#" or a tick. */
export function nameOf(text: string): string {
  return fold(text) || text.trim();
}

function lookUp<Value>(table: [Value, string][]): (name: string) => Value | null {
  const values = new Map(
    table.flatMap(([value, names]) => names.split(/,\s+/).map((name) => [fold(name), value])),
  );
  return (name) => values.get(fold(name)) ?? null;
}

/** Every unresolved state is the backlog, so that nothing starts by itself. */
export const stateNamed = lookUp<TicketState>([
  [
    "BACKLOG",
    `backlog, open, opened, reopened, new, to do, not started, unstarted, triage, planned, ready,
     selected for development, in progress, started, doing, active, wip, review, in review,
     code review, needs revision, testing, qa, blocked, waiting, waiting for answer, pending,
     on hold, paused, deferred, pinned, hooked, icebox, draft, unresolved,
     por hacer, tareas por hacer, en curso, abierta, sin resolver, zu erledigen, in arbeit, offen,
     nicht erledigt, à faire, en cours, ouvert, non résolu`,
  ],
  [
    "DONE",
    `done, closed, complete, completed, resolved, fixed, finished, shipped, released,
     listo, hecho, finalizada, resuelta, cerrada, fertig, erledigt, geschlossen, terminé, résolu, fermé`,
  ],
  [
    "CANCELLED",
    `cancelled, canceled, not planned, won't do, won't fix, duplicate, rejected, declined, invalid,
     obsolete, abandoned, cannot reproduce, cancelada, cancelado, duplicada, duplicado, no se hará,
     abgebrochen, duplikat, annulé, doublon`,
  ],
]);

export const typeNamed = lookUp<TicketType>([
  [
    "FEATURE",
    "feature, new feature, story, user story, task, sub-task, enhancement, improvement, historia, tarea, subtarea, aufgabe, tâche",
  ],
  ["BUG", "bug, defect, incident, fehler, bogue"],
  ["CHORE", "chore, maintenance"],
  ["DOCS", "docs, documentation"],
  ["EPIC", "epic, initiative"],
  ["ANALYSIS", "analysis, analiz, spike"],
]);

/** Labels such as `bug`, `type: bug` and `kind/bug`. Any other type says more than "feature". */
export function typeFromLabels(labels: string[]): TicketType | null {
  const types = labels.map((label) => typeNamed(label.replace(/^\s*(?:type|kind)\s*[:/]/i, "")));
  return types.find((type) => type && type !== "FEATURE") ?? types.find(Boolean) ?? null;
}

/** A bare number is not here, since trackers count from 0 or from 1, and up or down. */
export const priorityNamed = lookUp<TicketPriority>([
  [
    "URGENT",
    "urgent, highest, critical, blocker, p0, urgente, la más alta, höchste, dringend, la plus élevée",
  ],
  ["HIGH", "high, p1, alta, hoch, haute, élevée"],
  ["NORMAL", "normal, medium, major, none, no priority, p2, media, mittel, moyenne"],
  [
    "LOW",
    "low, lowest, minor, trivial, p3, p4, baja, la más baja, niedrig, niedrigste, basse, la plus basse",
  ],
]);

/** Labels such as `P1`, `urgent`, `priority: high` and `high priority`. The most urgent holds. */
export function priorityFromLabels(labels: string[]): TicketPriority | null {
  const named = labels
    .map(fold)
    .filter((label) => /^(?:p\d|urgent|critical)$|^prio|priority$/.test(label))
    .map((label) => priorityNamed(label.replace(/prio(?:rity)?/, "")));
  return (["URGENT", "HIGH", "NORMAL", "LOW"] as const).find((one) => named.includes(one)) ?? null;
}
