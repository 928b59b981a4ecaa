import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { create } from "zustand";
import { messageOf } from "../../api/errors.ts";
import { useConnection } from "../../api/socket.ts";
import { Button } from "../../ui/button.tsx";

interface Failure {
  id: string;
  what: string;
  reason: string;
}

/** Sent or being sent. They leave the list before the server replies. */
export const useHiddenIds = create<string[]>(() => []);
const useFailures = create<Failure[]>(() => []);
let underWay = 0;

addEventListener("beforeunload", (event) => underWay > 0 && event.preventDefault());

function dismiss(id: string): void {
  useFailures.setState((all) => all.filter((failure) => failure.id !== id), true);
}

/** With `keepsDraft` it rejects on a failure too, so that the form that sent it keeps its text. */
export async function trackReview(
  { ids, what }: { ids: string[]; what: string },
  request: Promise<unknown>,
  keepsDraft: boolean,
): Promise<void> {
  const id = ids.join(" ");
  const hide = (): void => useHiddenIds.setState((hidden) => [...hidden.slice(-200), ...ids], true);
  // Offline it will most likely fail, and its row must keep the focus.
  if (navigator.onLine && useConnection.getState() === "live") hide();
  dismiss(id);
  underWay += 1;
  try {
    await request;
    hide();
  } catch (error) {
    useHiddenIds.setState((hidden) => hidden.filter((other) => !ids.includes(other)), true);
    useFailures.setState((all) => [...all, { id, what, reason: messageOf(error) }], true);
    if (keepsDraft) throw error;
  } finally {
    underWay -= 1;
  }
}

/** Shown on every page, since its reviewer may have moved on. */
export function FailedReviews(): ReactElement {
  return (
    <>
      {useFailures().map(({ id, what, reason }) => (
        <div
          key={id}
          role="alert"
          className="flex shrink-0 items-center gap-3 border-t border-line bg-bad-soft py-1 pr-2 pl-4"
        >
          <p className="line-clamp-2 min-w-0 flex-1">
            <Link to="/assumptions" className="font-semibold text-bad underline underline-offset-2">
              Your review of “{what.slice(0, 60)}” was not saved.
            </Link>{" "}
            {reason}
          </p>
          <Button variant="quiet" onClick={() => dismiss(id)}>
            Dismiss
          </Button>
        </div>
      ))}
    </>
  );
}
