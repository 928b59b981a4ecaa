import { v5 as idFromName } from "uuid";

export type Shelf = "decisions" | "documents" | "questions";

export function shelfId(projectId: string, shelf: Shelf): string {
  return idFromName(shelf, projectId);
}
