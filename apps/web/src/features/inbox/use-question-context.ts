import { graphql } from "@cuebox/client/graphql";
import { useEffect } from "react";
import { create } from "zustand";
import { query } from "../../api/client.ts";
import { useConnection } from "../../api/socket.ts";
import type { Question } from "../../lib/answering/question.ts";
import { illustrationFields, type Illustrations } from "../../ui/images.tsx";
import { type Permission, permissionFields } from "../../ui/permission-request.tsx";

const KEPT = 100;
const BEHIND = 3;
const AHEAD = 12;
/** So many more come with each request, so that few keys cause one. */
const SPARE = 12;
const RETRY_EVERY_MS = 2000;

const contextsQuery = graphql(
  `
    query Contexts($ids: [ID!]!) {
      questions(ids: $ids) {
        id
        context
        ...IllustrationFields
        permission {
          ...PermissionFields
        }
      }
    }
  `,
  [illustrationFields, permissionFields],
);

export type QuestionContext =
  | { markdown: string | null; permission: Permission | null; illustrations: Illustrations }
  | "unavailable";

const useContexts = create<ReadonlyMap<string, QuestionContext>>(() => new Map());
const loading = new Set<string>();

const isMissing = (id: string): boolean =>
  !loading.has(id) && typeof useContexts.getState().get(id) !== "object";

/** The first `needed` of them must be there. */
async function load(wanted: string[], needed: number): Promise<void> {
  if (!wanted.slice(0, needed).some(isMissing)) return;
  const ids = wanted.filter(isMissing);
  for (const id of ids) loading.add(id);

  const loaded = await query(contextsQuery, { ids }).then(
    ({ questions }) =>
      questions.map(
        ({ id, context, permission, ...illustrations }) =>
          [id, { markdown: context, permission, illustrations }] as const,
      ),
    () => ids.map((id) => [id, "unavailable"] as const),
  );
  for (const id of ids) loading.delete(id);
  const older = [...useContexts.getState()].filter(([id]) => !wanted.includes(id));
  const near = [...useContexts.getState()].filter(([id]) => wanted.includes(id));
  useContexts.setState(
    new Map<string, QuestionContext>([...older.slice(-KEPT), ...near, ...loaded]),
    true,
  );
}

/** The open question's context. Its neighbours' are fetched too, so that they paint whole at once. */
export function useQuestionContext(
  id: string | undefined,
  queued: Question[],
): QuestionContext | undefined {
  const index = Math.max(
    0,
    queued.findIndex((question) => question.id === id),
  );
  // The first is where answering the last leads.
  const near = [...queued.slice(Math.max(0, index - BEHIND), index + AHEAD), ...queued.slice(0, 1)];
  const ids = new Set([...(id ? [id] : []), ...near.map((question) => question.id)]);
  const needed = ids.size;
  for (const spare of queued.slice(index + AHEAD, index + AHEAD + SPARE)) ids.add(spare.id);
  const wanted = [...ids].join(" ");

  useEffect(() => {
    if (!wanted) return undefined;
    const loadWanted = (): void => void load(wanted.split(" "), needed);
    loadWanted();
    const timer = setInterval(loadWanted, RETRY_EVERY_MS);
    return () => clearInterval(timer);
  }, [wanted, needed]);

  const context = useContexts((contexts) => (id ? contexts.get(id) : undefined));
  const isLost = useConnection((state) => state === "lost");
  return context ?? (isLost ? "unavailable" : undefined);
}
