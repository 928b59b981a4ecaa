import { useEffect, useState } from "react";
import { isClosed, useKnownQuestions } from "../../lib/answering/known-questions.ts";
import { isAnsweredIn, outbox } from "../../lib/answering/outbox.ts";
import type { Question, Twin } from "../../lib/answering/question.ts";

const GLANCE_MS = 500;
const GLANCES_TO_NOTICE = 3;

/** Those that got the last answer. When an undo brings them back, they are no news. */
let lastGiven: string[] = [];

/** What was unticked beside each question. That outlasts an undo, and a look at another question. */
const untickedBeside = new Map<string, Record<string, null>>();

/** Not scrolled away, behind a dialog or in a hidden tab. */
function isInSight(id: string): boolean {
  const row = document.querySelector(`[data-twin="${id}"]`);
  if (!row || document.hidden) return false;
  const { x, y, width, height } = row.getBoundingClientRect();
  return row.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** All that its row says of what is asked. */
const wordingIn = ({ prompt, contextStart }: Twin): string =>
  JSON.stringify([prompt, contextStart ?? null]);

/** Calls back once, with those that are scrolled away and say something that no row in sight does. */
function findUnseen(twins: Twin[], onFound: (ids: string[]) => void): () => void {
  const observer = new IntersectionObserver((rows) => {
    observer.disconnect();
    const inSight = rows.flatMap(({ target, intersectionRatio }) =>
      intersectionRatio > 0.5 ? target.getAttribute("data-twin") : [],
    );
    const seen = new Set(twins.filter(({ id }) => inSight.includes(id)).map(wordingIn));
    onFound(twins.flatMap((twin) => (seen.has(wordingIn(twin)) ? [] : twin.id)));
  });
  for (const row of document.querySelectorAll("[data-twin]")) observer.observe(row);
  return () => observer.disconnect();
}

/** The open question and its twins, and which of them its answer goes to. */
export interface Twins {
  all: Twin[];
  isTicked: (twin: Twin) => boolean;
  /** It came late or was scrolled away, and has not been on the screen for long. */
  isNew: (twin: Twin) => boolean;
  tick: (twins: Twin[], isTicked: boolean) => void;
  /** Those that were ticked when this key or click was made. */
  take: (gesture: { timeStamp: number }) => Twin[];
}

export function useTwins(question: Question): Twins {
  const known = useKnownQuestions();
  const unsent = outbox.use();
  const others = question.twins.filter(
    (twin) => !isClosed(twin, known) && !isAnsweredIn(unsent, twin.id),
  );
  const all = [question, ...others];
  /** Since when each has been ticked, or null if it was unticked. */
  const [ticks, setTicks] = useState<Record<string, number | null | undefined>>(() => ({
    ...Object.fromEntries([...lastGiven, ...all.map(({ id }) => id)].map((id) => [id, 0])),
    ...untickedBeside.get(question.id),
  }));
  const [unproven] = useState(() =>
    question.purpose ? [] : others.filter(({ id }) => !lastGiven.includes(id)),
  );
  useEffect(() => {
    if (unproven.length === 0) return undefined;
    return findUnseen(unproven, (ids) =>
      setTicks((before) =>
        Object.fromEntries(
          Object.entries(before).filter(([id, tick]) => tick === null || !ids.includes(id)),
        ),
      ),
    );
  }, [unproven]);
  const isNew = ({ id }: Twin): boolean => ticks[id] === undefined;
  const newIds = others.flatMap((twin) => (isNew(twin) ? twin.id : [])).join(" ");

  useEffect(() => {
    if (!newIds) return undefined;
    const timers = newIds.split(" ").map((id) => {
      let glances = 0;
      return setInterval(() => {
        glances = isInSight(id) ? glances + 1 : 0;
        if (glances < GLANCES_TO_NOTICE) return;
        const noticed = performance.now();
        setTicks((before) => ({ [id]: noticed, ...before }));
      }, GLANCE_MS);
    });
    return () => timers.forEach(clearInterval);
  }, [newIds]);

  useEffect(() => {
    const unticked = Object.keys(ticks).flatMap((id) => (ticks[id] === null ? [[id, null]] : []));
    if (unticked.length > 0) untickedBeside.set(question.id, Object.fromEntries(unticked));
    else untickedBeside.delete(question.id);
  }, [question.id, ticks]);

  return {
    all,
    isNew,
    isTicked: ({ id }) => typeof ticks[id] === "number",
    tick: (twins, isTicked) =>
      setTicks((before) => ({
        ...before,
        ...Object.fromEntries(twins.map(({ id }) => [id, isTicked ? 0 : null])),
      })),
    take({ timeStamp }) {
      const taken = all.filter(({ id }) => (ticks[id] ?? Infinity) <= timeStamp);
      lastGiven = taken.map(({ id }) => id);
      return taken;
    },
  };
}
