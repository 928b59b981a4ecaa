import type { TadaDocumentNode } from "@cuebox/client/graphql";
import { useEffect, useState } from "react";
import { type AnyVariables, createRequest, useClient } from "urql";
import { toApiError } from "./errors.ts";
import { keepUnchanged } from "./keep-unchanged.ts";

export interface Live<Data> {
  data?: Data;
  error?: string;
}

/**
 * The latest value of a live query; `null` variables pause it. Unlike `useSubscription`, it never
 * returns what earlier variables gave. urql shares equal subscriptions and replays nothing to a
 * late joiner, so subscribe in one component and pass the value down.
 */
export function useLive<Data, Variables extends AnyVariables>(
  document: TadaDocumentNode<Data, Variables>,
  variables: Variables | null,
): Live<Data> {
  const client = useClient();
  const request = variables === null ? null : createRequest(document, variables);
  const [state, setState] = useState<Live<Data> & { request: typeof request }>({ request });
  const isCurrent = state.request?.key === request?.key;
  if (!isCurrent) setState({ request });

  const subscribed = state.request;
  useEffect(() => {
    if (!subscribed) return undefined;
    const subscription = client.executeSubscription(subscribed).subscribe(({ data, error }) => {
      setState((last) => {
        if (last.request !== subscribed) return last;
        if (error) return { ...last, error: toApiError(error).message };
        const kept = keepUnchanged(last.data, data);
        return kept === last.data && !last.error ? last : { request: subscribed, data: kept };
      });
    });
    return () => subscription.unsubscribe();
  }, [client, subscribed]);

  return isCurrent ? state : {};
}
