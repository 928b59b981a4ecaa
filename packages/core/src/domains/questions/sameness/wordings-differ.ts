// What plainly tells two prompts apart, however close a model finds them.
import { stemmer } from "stemmer";
import type { Term, Wording } from "./read-wording.ts";

/** As in "merge main into release" and "merge release into main". */
function isReversed(a: Wording, b: Wording): boolean {
  const hasBefore = ({ terms }: Wording, end: number, term: Term | undefined): boolean =>
    terms.slice(0, end).some(({ key }) => key === term?.key);
  return a.turns.some((here) =>
    b.turns.some(
      (there) =>
        a.terms[here]?.key !== b.terms[there]?.key &&
        hasBefore(b, there, a.terms[here]) &&
        hasBefore(a, here, b.terms[there]),
    ),
  );
}

/** As in "Should the API call the worker?" and "Do you want the worker to call the API?". */
function isSwapped(a: Wording, b: Wording): boolean {
  const isOnce = (key: string, { terms }: Wording): boolean =>
    terms.filter((term) => term.key === key && term.isAsked).length === 1;
  const [here = [], there = []] = [a, b].map(({ terms }) =>
    terms.filter(({ key, isAsked }) => isAsked && isOnce(key, a) && isOnce(key, b)),
  );
  const keysOf = (terms: Term[]): string => terms.map(({ key }) => key).join(" ");
  const moved = here.flatMap(({ key }, place) => (key === there[place]?.key ? [] : place));
  const [start = 0, end = 0] = [moved[0], moved.at(-1)];
  const [ours, theirs] = [here.slice(start, end + 1), there.slice(start, end + 1)];
  // The passive swaps them too, and so does "X is required for Y".
  const isPassive = (term: Term | undefined): boolean => term?.word.endsWith("ed") ?? false;
  const turnsOn = (verb: Term, place: number): boolean =>
    keysOf([...ours.slice(place + 1), verb, ...ours.slice(0, place)]) === keysOf(theirs) &&
    isPassive(verb) === isPassive(theirs[ours.length - 1 - place]);
  const middle = ours.slice(1, -1);
  const endsSwap =
    moved.length === 2 &&
    middle.length > 0 &&
    middle.some(isPassive) === theirs.slice(1, -1).some(isPassive);
  return !a.isOpenEnded && (endsSwap || middle.some((verb, place) => turnsOn(verb, place + 1)));
}

/** As in "delete the sessions" and "delete the sessions and their users". */
function addsSomething(a: Wording, b: Wording): boolean {
  return (
    !b.keys.includes("and") && a.terms.some((term) => term.isAdded && !b.keys.includes(term.key))
  );
}

/** Two agents rarely word a whole sentence alike and then choose two words for one thing. */
function isSubstitution(a: Wording, b: Wording): boolean {
  const shared = (one: string[], other: string[]): number => {
    const place = one.findIndex((key, index) => key !== other[index]);
    return place === -1 ? one.length : place;
  };
  const [start, end] = [shared(a.keys, b.keys), shared(a.keys.toReversed(), b.keys.toReversed())];
  const [here = [], there = []] = [a, b].map(({ keys }) =>
    keys.slice(start, Math.max(start, keys.length - end)),
  );
  const namesOwn = (own: string[], { terms }: Wording, other: Wording): boolean =>
    terms.some(({ key }) => own.includes(key) && !other.keys.includes(key));
  const isShort = Math.max(here.length, there.length) <= 2;
  return (
    isShort &&
    here.length > 0 &&
    there.length > 0 &&
    (namesOwn(here, a, b) || namesOwn(there, b, a))
  );
}

/** As "unticked" does to "ticked". */
function negatesTerm(a: Wording, b: Wording): boolean {
  return a.terms.some(({ word, key }) => {
    const rest = /^(?:un|dis|non|in|de)(\p{L}{4,})$/u.exec(word)?.[1];
    return (
      rest && !b.keys.includes(key) && b.terms.some((term) => stemmer(term.word) === stemmer(rest))
    );
  });
}

/** An open question may name one end or both, as in "What do we accept, and what reject?". */
function takeOtherEnds(a: Wording, b: Wording): boolean {
  return a.ends.some((here, axis) => {
    const there = b.ends[axis] ?? 0;
    return here > 0 && there > 0 && (a.isOpenEnded ? (here & there) === 0 : here !== there);
  });
}

export function wordingsDiffer(a: Wording, b: Wording): boolean {
  return (
    a.particulars.size !== b.particulars.size ||
    [...a.particulars].some((particular) => !b.particulars.has(particular)) ||
    a.isNegated !== b.isNegated ||
    (a.reversals !== b.reversals && !a.isOpenEnded) ||
    a.isRequest !== b.isRequest ||
    (a.scope ?? b.scope) !== (b.scope ?? a.scope) ||
    isSubstitution(a, b) ||
    negatesTerm(a, b) ||
    negatesTerm(b, a) ||
    a.isOpenEnded !== b.isOpenEnded ||
    (a.asksFor ?? b.asksFor) !== (b.asksFor ?? a.asksFor) ||
    takeOtherEnds(a, b) ||
    addsSomething(a, b) ||
    addsSomething(b, a) ||
    isSwapped(a, b) ||
    isReversed(a, b)
  );
}
