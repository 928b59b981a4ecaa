// What trackers and people call each column. Where a file has several names of one, the first is used.
import type { Column } from "../mapping.ts";
import { fold } from "../tickets/words.ts";

export type Names = Map<Column, string[]>;

const split = (names: string): string[] => names.split(/,\s+/).map(fold);

const namesOf = (table: [Column, string][]): Names =>
  new Map(table.map(([column, names]) => [column, split(names)]));

const common: [Column, string][] = [
  ["title", "title, summary, issue title, task name, subject, name, task, titel"],
  ["key", "issue key, work item key, key, id, identifier, ticket id, issue id, number"],
  ["description", "description, body, details, notes"],
  ["status", "status, state"],
  ["type", "issue type, work type, type, kind"],
  ["priority", "priority"],
  ["labels", "labels, label, tags"],
  ["blocked-by", "inward issue link (blocks), blocked by, depends on, dependencies, blockers"],
  ["blocks", "outward issue link (blocks), blocks, blocking"],
  ["related", "related to, relates to, related"],
  ["parent", "parent key, parent, parent id, parent issue, custom field (epic link)"],
  ["permanent-id", "uuid"],
  ["created", "created, created at"],
  ["updated", "updated, updated at, last updated, modified, last modified"],
];

// Jira writes its header in the language of whoever exports.
const jira = namesOf([
  ["title", "summary, resumen, zusammenfassung, résumé"],
  ["key", "issue key, work item key, clave de incidencia, vorgangsschlüssel, clé de ticket"],
  ["description", "descripción, beschreibung"],
  ["status", "estado, état"],
  ["status-category", "status category, categoría de estado, statuskategorie, catégorie d'état"],
  ["resolution", "resolution, resolución, lösung, résolution"],
  ["type", "tipo de incidencia, vorgangstyp, type de ticket"],
  ["priority", "prioridad, priorität, priorité"],
  ["labels", "etiquetas, stichwörter, étiquettes"],
  ["permanent-id", "issue id, work item id, id de la incidencia, vorgangs-id, id de ticket"],
  ["created", "creada, erstellt, création"],
  ["updated", "actualizada, aktualisiert, mise à jour"],
]);

const commonNames = namesOf(common);
const jiraNames: Names = new Map(
  Array.from(new Set([...commonNames.keys(), ...jira.keys()]), (column) => [
    column,
    [...(commonNames.get(column) ?? []), ...(jira.get(column) ?? [])],
  ]),
);

export function isJira(header: string[]): boolean {
  const has = (column: Column): boolean =>
    jira.get(column)?.some((name) => header.includes(name)) ?? false;
  return has("title") && has("key");
}

export function namesFor(header: string[]): Names {
  return isJira(header) ? jiraNames : commonNames;
}
