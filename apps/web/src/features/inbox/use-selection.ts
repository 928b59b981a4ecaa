import { useRouter } from "@tanstack/react-router";
import { useSyncExternalStore } from "react";
import { useKnownQuestions } from "../../lib/answering/known-questions.ts";
import { type Step, stepOf } from "../../lib/morning-steps.ts";
import { parameterText } from "../../lib/parameters.ts";
import type { Filters } from "./filters.ts";

const filterNames = ["project", "show", "q"] as const;

export interface Selection {
  id: string | undefined;
  /** False once the address is another page's, while that page still loads. */
  isOnInbox: boolean;
  /** False for the moment in which the address has new filters, and the queue the old ones. */
  isSettled: boolean;
  select: (id: string | undefined, options?: { replace: boolean }) => void;
}

/**
 * The open question is the one in the address. It is read from the history, since the router's
 * params follow a moment later, and a fast second key must not land on the question before.
 * With `step`, the address is that step's of the morning.
 */
export function useSelection(search: Filters, step?: Step): Selection {
  const router = useRouter();
  const path = useSyncExternalStore(
    router.history.subscribe,
    () => router.history.location.pathname,
  );
  const query = useSyncExternalStore(
    router.history.subscribe,
    () => router.history.location.search,
  );
  const inAddress: Record<string, unknown> = router.options.parseSearch?.(query) ?? {};
  const base = step ? `/morning/${step}/` : "/inbox/";
  const isOnInbox = `${path}/`.startsWith(base);
  const [id] = path.slice(base.length).split("/");

  function locate(questionId: string | undefined): { href: string } {
    if (!step) {
      return questionId
        ? router.buildLocation({ to: "/inbox/$questionId", params: { questionId }, search })
        : router.buildLocation({ to: "/inbox", search });
    }
    if (!questionId)
      return router.buildLocation({ to: "/morning/$step", params: { step }, search });
    // An undo can lead back to an earlier step.
    const question = useKnownQuestions.getState().get(questionId);
    const params = { step: question ? stepOf(question) : step, questionId };
    return router.buildLocation({ to: "/morning/$step/$questionId", params, search });
  }

  return {
    id: isOnInbox && id ? id : undefined,
    isOnInbox,
    isSettled: filterNames.every((name) => parameterText(inAddress[name]) === search[name]),
    select: (questionId, options) => {
      const { href } = locate(questionId);
      // Were the heading removed while it has the focus, the half-changed page would be laid out.
      if (questionId !== id) document.querySelector<HTMLElement>("article h1:focus")?.blur();
      if (options?.replace) router.history.replace(href);
      else router.history.push(href);
    },
  };
}
