import { cosine } from "@cuebox/embedding/cosine";
import type { Embedder } from "@cuebox/embedding/embedder";
import type { Urgency } from "@cuebox/embedding/text-queue";
// Whether two questions ask the same thing. A model puts "keep" beside "drop", and 80 beside 443.
// So the wording must first show no difference, and only then is the model asked about the rest.
import { comparable } from "../../../base/wording.ts";
import { type Asked, detailsDiffer } from "./details-differ.ts";
import { readWording, type Term } from "./read-wording.ts";
import { wordingsDiffer } from "./wordings-differ.ts";

/** The model reads no more, so longer prompts are twins only word for word. */
export const longestCompared = 1000;

/** Cosines, on a scale where unrelated texts have 0. */
const least = { prompts: 0.55, words: 0.5 };
/** What the prompts' cosine must have on top, for words that have no partner. */
const surcharge = { eachOrphan: 0.05, onBothSides: 0.14 };
/** A general word, or one of a lead-in, counts for this much of one. */
const lightWeight = 0.25;

const isRepeat = (a: Asked, b: Asked): boolean => comparable(a.prompt) === comparable(b.prompt);

function differ(a: Asked, b: Asked): boolean {
  if (detailsDiffer(a, b)) return true;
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

/** As "nightly" and "stable" do in front of "builds". */
function qualifyOneThing(a: Term, b: Term): boolean {
  return !a.isGeneral && !b.isGeneral && a.precedes !== undefined && a.precedes === b.precedes;
}

const isTopic = (term: Term): boolean => term.isFirst && !term.isGeneral;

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
  if (own.some(isTopic) && theirs.some(isTopic)) return false;
  const clash = (term: Term, other: Term): boolean =>
    areRivals(term, other) || qualifyOneThing(term, other);
  if (own.some((term) => theirs.some((other) => clash(term, other)))) return false;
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
