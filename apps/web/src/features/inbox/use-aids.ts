import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { useEffect, useState } from "react";
import { query } from "../../api/client.ts";
import { outbox } from "../../lib/answering/outbox.ts";
import { type Question, questionFields } from "../../lib/answering/question.ts";

/** Someone who answers faster than this is not reading, and causes no searches. */
const DWELL_MS = 150;

const aidsQuery = graphql(
  `
    query QuestionAids($id: ID!) {
      question(id: $id) {
        similar {
          ...QuestionFields
        }
        settledBy {
          id
          version
          kind
          standing
          askedWith
          title
          gist
        }
        relatedDecisions {
          id
          title
          gist
        }
      }
    }
  `,
  [questionFields],
);

export type Aids = NonNullable<ResultOf<typeof aidsQuery>["question"]>;

const noAids = { similar: [], relatedDecisions: [], settledBy: null };

/** Without them the question can still be answered, so a failure counts as none. */
export async function fetchAids(id: string): Promise<Aids> {
  const result = await query(aidsQuery, { id }).catch(() => {});
  return result?.question ?? noAids;
}

/** Read once for each wording, so that nothing shifts under a finger that is about to tick it. */
export function useAids({ id, prompt, status, purpose }: Question): Aids | undefined {
  const [aids, setAids] = useState<Aids>();
  // Those that were answered together come back one by one, and must all be open to be found.
  const isUndoing = outbox.use((all) => Object.values(all).some(({ takeBack }) => takeBack));
  const isWanted = status === "OPEN" && !purpose && !isUndoing;
  useEffect(() => {
    if (!isWanted) return undefined;
    let isCurrent = true;
    const timer = setTimeout(
      () => void fetchAids(id).then((found) => isCurrent && setAids(found)),
      DWELL_MS,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- the server searches by the prompt
  }, [id, prompt, isWanted]);
  return isWanted ? aids : noAids;
}
