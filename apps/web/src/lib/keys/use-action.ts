import { useEffectEvent, useLayoutEffect } from "react";
import { type Action, type ActionId, actions } from "./actions.ts";
import { holdsBack } from "./hold.ts";
import { keyName } from "./key-name.ts";
import { useSingleKeys } from "./single-keys.ts";

/** `keyIndex` says which of the action's keys was pressed. */
type Handler = (event: KeyboardEvent, keyIndex: number) => void;

/** The last of an action's handlers is the one that counts. */
const handlers = new Map<Action, Handler[]>();
/** The first key of a sequence. It never times out, or a slow "g a" would accept a recommendation. */
let sequence: string | undefined;

/** Gives an action its effect for as long as the component is on the screen. */
export function useAction(id: ActionId, handler: Handler, applies = true): void {
  const handle = useEffectEvent(handler);
  useLayoutEffect(() => {
    if (!applies) return undefined;
    const action = actions[id];
    const own: Handler = (event, keyIndex) => handle(event, keyIndex);
    handlers.set(action, [...(handlers.get(action) ?? []), own]);
    return () => {
      const others = handlers.get(action)?.filter((other) => other !== own) ?? [];
      if (others.length > 0) handlers.set(action, others);
      else handlers.delete(action);
    };
  }, [id, applies]);
}

/** What a palette or a menu can offer just now. */
export function availableActions(): Action[] {
  return Object.values(actions).filter((action) => handlers.has(action) && !action.onlyKey);
}

/** Does what the action's key would. */
export function runAction(action: Action): void {
  handlers.get(action)?.at(-1)?.(new KeyboardEvent("keydown"), 0);
}

function isWithin(event: KeyboardEvent, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

function dispatch(event: KeyboardEvent): void {
  // Safari ends a composition before the Enter that confirms it, but still marks that key as 229.
  // oxlint-disable-next-line typescript/no-deprecated
  if (event.isComposing || event.keyCode === 229) return;
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;

  const key = keyName(event);
  if (key === "Enter" && isWithin(event, "a, button, summary")) return;
  const isTyping = isWithin(event, "input:not([type=checkbox]), textarea");
  const singleKeysWork = useSingleKeys.getState().enabled && !isTyping;

  // A mistyped sequence does nothing.
  const pressed = sequence ? `${sequence} ${key}` : key;
  sequence = undefined;

  for (const [action, stack] of handlers) {
    if (!singleKeysWork && !action.whileTyping) continue;
    if (isTyping && action.within && !isWithin(event, action.within)) continue;
    if (action.keys.some((keys) => keys.startsWith(`${key} `))) sequence = key;
    const keyIndex = action.keys.indexOf(pressed);
    if (keyIndex === -1) continue;
    event.preventDefault();
    if ((!event.repeat || action.repeats) && !holdsBack(action)) stack.at(-1)?.(event, keyIndex);
    return;
  }
}

addEventListener("keydown", dispatch);
addEventListener("pointerdown", () => (sequence = undefined));
