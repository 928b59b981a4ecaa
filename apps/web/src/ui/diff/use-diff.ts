import { graphql } from "@cuebox/client/graphql";
import { useEffect, useState } from "react";
import { query } from "../../api/client.ts";
import { messageOf } from "../../api/errors.ts";
import type { Live } from "../../api/use-live.ts";
import { type DiffFile, readPatch } from "../../lib/diff/read-patch.ts";

const RETRY_AFTER_MS = 2000;

const patchQuery = graphql(`
  query Patch($key: String!) {
    ticket(key: $key) {
      id
      diff {
        commit
        patch
        complete
        generated
        omitted
        sinceReview {
          patch
          omitted
        }
      }
    }
  }
`);

export interface Diff {
  /** The version that was asked for. */
  version: string;
  commit: string | null;
  files: DiffFile[];
  /** Null before the first verdict, and if the runner could not tell. */
  sinceReview: DiffFile[] | null;
  /** Files are missing that it cannot name. */
  isCut: boolean;
}

async function load(key: string, version: string): Promise<Diff> {
  const diff = (await query(patchQuery, { key })).ticket?.diff;
  if (!diff) throw new Error("The ticket has no diff.");
  const { commit, generated, sinceReview } = diff;
  return {
    version,
    commit,
    files: await readPatch(diff),
    sinceReview: sinceReview && (await readPatch({ ...sinceReview, generated })),
    isCut: !diff.complete && diff.omitted.length === 0,
  };
}

/** A patch is too large to push, so it is read once for each `version`. The last one stays until the next is there. */
export function useDiff(ticketKey: string, version: string): Live<Diff> {
  const [state, setState] = useState<Live<Diff>>({});
  useEffect(() => {
    let isCurrent = true;
    let retry: number | undefined;
    async function read(): Promise<void> {
      try {
        const data = await load(ticketKey, version);
        if (isCurrent) setState({ data });
      } catch (error) {
        if (!isCurrent) return;
        setState((last) => ({ ...last, error: messageOf(error) }));
        retry = window.setTimeout(() => void read(), RETRY_AFTER_MS);
      }
    }
    void read();
    return () => {
      isCurrent = false;
      clearTimeout(retry);
    };
  }, [ticketKey, version]);
  return state;
}
