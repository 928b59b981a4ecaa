import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { type Question, wordingOf } from "../../lib/answering/question.ts";
import { DOUBLE_PRESS_MS } from "../../lib/keys/hold.ts";

export const TIME_TO_NOTICE_MS = 1500;
export const TIME_TO_SEE_MS = 400;
const TYPING_PAUSE_MS = 1000;

let unaskedId: string | undefined;
let lastKeyAt = -Infinity;
addEventListener("keyup", (event) => (lastKeyAt = event.timeStamp), { capture: true });

/** The question is about to open because it has arrived, and not because the user went to it. */
export function noteUnasked(id: string): void {
  unaskedId = id;
}

interface WordingGuard {
  /** True for a moment after a change or an arrival: a key that was on its way down was meant for something else. */
  justChanged: boolean;
  hasChanged: boolean;
  /** It opened a moment ago, by itself or with twins. */
  isUnseen: boolean;
  /** Whether the wording was on the screen, and settled, when this key or click was made. */
  wasSeenBefore: (event: { timeStamp: number }) => boolean;
}

export function useWordingGuard(question: Question): WordingGuard {
  const wording = wordingOf(question);
  const [first] = useState(wording);
  const [settled, setSettled] = useState(wording);
  const shownAt = useRef(Infinity);
  const [isUnseen, setIsUnseen] = useState(unaskedId === question.id);

  // Keys that were meant for the page before may still be coming, so it waits for them to end.
  useEffect(() => {
    if (!isUnseen) return undefined;
    unaskedId = undefined;
    const timer = setInterval(() => {
      if (!document.hidden && performance.now() - lastKeyAt > TYPING_PAUSE_MS) setIsUnseen(false);
    }, TIME_TO_SEE_MS);
    return () => clearInterval(timer);
  }, [isUnseen]);

  // One slip of a key would answer a whole set.
  const [isFreshSet, setIsFreshSet] = useState(question.twins.length > 0);
  useEffect(() => {
    if (!isFreshSet) return undefined;
    const timer = setTimeout(() => setIsFreshSet(false), DOUBLE_PRESS_MS);
    return () => clearTimeout(timer);
  }, [isFreshSet]);

  useLayoutEffect(() => {
    shownAt.current = performance.now();
  }, []);

  useEffect(() => {
    // Behind a dialog, a change goes unnoticed for as long as that is open.
    const timer = setInterval(
      () => document.querySelector("dialog[open]") ?? setSettled(wording),
      TIME_TO_NOTICE_MS,
    );
    return () => clearInterval(timer);
  }, [wording]);

  const justChanged = isUnseen || wording !== settled;
  return {
    justChanged,
    isUnseen: isUnseen || isFreshSet,
    hasChanged: wording !== first,
    // A busy page handles a press late, by when it may be showing another question.
    wasSeenBefore: (event) => !justChanged && !isFreshSet && event.timeStamp >= shownAt.current,
  };
}
