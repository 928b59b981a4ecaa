import { create } from "zustand";
import { type Action, actions } from "./actions.ts";

const QUIET_MS = 700;
/** Two presses that are closer than this are one slip of the finger. */
export const DOUBLE_PRESS_MS = 250;

/** True while the keys that send something are held back. */
export const useIsHolding = create(() => false);
/** True from a key that was held back until the next that is not. */
export const useWasHeldBack = create(() => false);
let timer: number | undefined;
let heldForMs = QUIET_MS;

/**
 * For when one screen takes the place of another. Keys that were meant for the one before may
 * still be coming, so nothing is sent until they have ended.
 */
export function holdKeys(quietMs = QUIET_MS): void {
  heldForMs = quietMs;
  useIsHolding.setState(true, true);
  useWasHeldBack.setState(false, true);
  clearTimeout(timer);
  timer = window.setTimeout(() => useIsHolding.setState(false, true), quietMs);
}

/** Whether that action's key must do nothing now. One that comes too early starts the wait again. */
export function holdsBack(action: Action): boolean {
  const { pickSuggestion, sendAnswer, undoAnswer } = actions;
  const sends = action.commits
    ? action !== undoAnswer
    : [pickSuggestion, sendAnswer].includes(action);
  const isHeld = sends && useIsHolding.getState();
  if (isHeld) holdKeys(heldForMs);
  useWasHeldBack.setState(isHeld, true);
  return isHeld;
}
