import { useSyncExternalStore } from "react";

const isBusy = (): boolean =>
  document.activeElement?.matches("textarea, dialog[open], dialog[open] *") === true;

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("focusin", onChange, { signal });
  // A field that is removed while it has the focus sends no event, so this looks again now and then.
  const timer = setInterval(onChange, 250);
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}

/** Whether the user is in an editor or a dialog, and so must not have it taken away. */
export function useIsBusy(matters: boolean): boolean {
  return useSyncExternalStore(matters ? subscribe : never, () => matters && isBusy());
}

const never = (): (() => void) => () => {};
