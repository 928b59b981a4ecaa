import { cosine } from "@cuebox/embedding/cosine";
import type { Embedder } from "@cuebox/embedding/embedder";
import type { Urgency } from "@cuebox/embedding/text-queue";
// Whether two questions ask the same thing. A model puts "keep" beside "drop", and 80 beside 443.
// So the wording must first show no difference, and only then is the model asked about the rest.
import { stemmer } from "stemmer";
import { comparable } from "../../../base/wording.ts";
import { environmentsIn, readWording, type Term, type Wording } from "./read-wording.ts";

export interface Asked {
  prompt: string;
  context: string | null;
  /** Of its context and suggestions, if that is known. */
  detailsHash: string | null;
}

/** The model reads no more, so longer prompts are twins only word for word. */
export const longestCompared = 1000;

/** Cosines, on a scale where unrelated texts have 0. */
const least = { prompts: 0.6, words: 0.6 };
/** What the prompts' cosine must have on top, for words that have no partner. */
const surcharge = { eachOrphan: 0.025, onBothSides: 0.14 };
/** A general word, or one of a lead-in, counts for this much of one. */
const lightWeight = 0.25;

const pointsElsewhere = /\b(?:this|these|those|here|above|below|following|attached)\b/i;

function isReversed(a: Wording, b: Wording): boolean {
  const hasBefore = ({ terms }: Wording, end: number, term: Term | undefined): boolean =>
    terms.slice(0, end).some(({ key }) => key === term?.key);
  const crosses = a.turns.some((here) =>
    b.turns.some(
      (there) =>
        a.terms[here]?.key !== b.terms[there]?.key &&
        hasBefore(b, there, a.terms[here]) &&
        hasBefore(a, here, b.terms[there]),
    ),
  );
  // As in "Should the API call the worker?" and "Should the worker call the API?".
  const moved = a.terms.flatMap(({ key }, place) => (key === b.terms[place]?.key ? [] : place));
  const [first = 0, second = 0] = moved;
  const isSwapped =
    moved.length === 2 &&
    second > first + 1 &&
    a.terms[first]?.key === b.terms[second]?.key &&
    a.terms[second]?.key === b.terms[first]?.key;
  return crosses || (isSwapped && !a.isOpenEnded);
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

function wordingsDiffer(a: Wording, b: Wording): boolean {
  return (
    a.particulars.size !== b.particulars.size ||
    [...a.particulars].some((particular) => !b.particulars.has(particular)) ||
    a.isNegated !== b.isNegated ||
    (a.refuses !== b.refuses && !a.isOpenEnded) ||
    isSubstitution(a, b) ||
    negatesTerm(a, b) ||
    negatesTerm(b, a) ||
    a.isOpenEnded !== b.isOpenEnded ||
    (a.asksFor ?? b.asksFor) !== (b.asksFor ?? a.asksFor) ||
    a.ends.some((bits, axis) => bits > 0 && b.ends[axis] !== 0 && b.ends[axis] !== bits) ||
    isReversed(a, b)
  );
}

/** "Shall I deploy this?" is about whatever its context says. */
function contextsDiffer(a: Asked, b: Asked): boolean {
  if (a.detailsHash === b.detailsHash) return false;
  const needsContext = ({ prompt, context }: Asked): boolean =>
    context !== null && (pointsElsewhere.test(prompt) || readWording(prompt).terms.length < 2);
  const [here, there] = [environmentsIn(a.context ?? ""), environmentsIn(b.context ?? "")];
  const areElsewhere = here.size > 0 && there.size > 0 && ![...here].some((one) => there.has(one));
  return areElsewhere || needsContext(a) || needsContext(b);
}

const isRepeat = (a: Asked, b: Asked): boolean => comparable(a.prompt) === comparable(b.prompt);

function differ(a: Asked, b: Asked): boolean {
  if (contextsDiffer(a, b)) return true;
  if (isRepeat(a, b)) return false;
  const isLong = Math.max(a.prompt.length, b.prompt.length) > longestCompared;
  return isLong || wordingsDiffer(readWording(a.prompt), readWording(b.prompt));
}

/** Whether any of the first plainly differs from any of the others. */
export function contradict(some: Asked[], others: Asked[]): boolean {
  const distinct = (all: Asked[]): Asked[] => [
    ...new Map(all.map((one) => [`${one.detailsHash} ${one.prompt}`, one])).values(),
  ];
  const theirs = distinct(others);
  return distinct(some).some((a) => theirs.some((b) => differ(a, b)));
}

/** Two names, or two plurals like "buyers" and "sellers". They are close to the model, and are two things. */
function areRivals(a: Term, b: Term): boolean {
  return !a.isGeneral && !b.isGeneral && ((a.isName && b.isName) || (a.isPlural && b.isPlural));
}

type Likeness = (a: string, b: string) => Promise<number>;

/** The terms of `own` for which `other` has neither the same word nor a close one. */
async function findOrphans(own: Term[], other: Term[], likeness: Likeness): Promise<Term[]> {
  const lacking = (terms: Term[], among: Term[]): Term[] =>
    terms.filter(({ key }) => !among.some((term) => term.key === key));
  const spare = lacking(other, own);
  const orphans: Term[] = [];
  for (const term of lacking(own, other)) {
    const partners = spare.filter((one) => !areRivals(term, one));
    const scores = await Promise.all(
      partners.map(({ word }) => likeness(`the ${term.word}`, `the ${word}`)),
    );
    if (Math.max(...scores) < least.words) orphans.push(term);
  }
  return orphans;
}

/** With no model, or in another language than English, only the same prompt is the same. */
export async function askTheSame(
  embedder: Embedder,
  a: Asked,
  b: Asked,
  urgency: Urgency,
): Promise<boolean> {
  const { model } = embedder.status();
  if ((!model && !isRepeat(a, b)) || differ(a, b)) return false;
  if (!model || isRepeat(a, b)) return true;
  const likeness: Likeness = async (...texts) => {
    const [one, other] = await Promise.all(texts.map((text) => embedder.embed(text, urgency)));
    return one && other ? (cosine(one, other) - model.baseline) / (1 - model.baseline) : 0;
  };
  const alike = await likeness(a.prompt, b.prompt);
  if (alike < least.prompts) return false;

  const [here, there] = [readWording(a.prompt).terms, readWording(b.prompt).terms];
  const orphans = [
    await findOrphans(here, there, likeness),
    await findOrphans(there, here, likeness),
  ];
  const [own = [], theirs = []] = orphans;
  if (own.some((term) => theirs.some((other) => areRivals(term, other)))) return false;
  // The more words have no partner, the closer the whole must be. Most of all if each side has its own.
  const weights = orphans.map((terms) =>
    terms.reduce(
      (sum, { isGeneral, isAsked }) => sum + (isGeneral || !isAsked ? lightWeight : 1),
      0,
    ),
  );
  const extra =
    surcharge.eachOrphan * Math.max(...weights) + surcharge.onBothSides * Math.min(1, ...weights);
  return alike >= least.prompts + extra;
}
