import type { FocusEvent } from "react";

/** A field also loses the focus when its window does. It gets it back with the window, so it must stay. */
export function leavesField({ target }: FocusEvent): boolean {
  return target !== document.activeElement;
}
