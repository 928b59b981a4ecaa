// What a prompt says that an embedding blurs.
import { stemmer } from "stemmer";
import { negations, opposites, reversers } from "./opposites.ts";
import {
  environments,
  fillers,
  generalWords,
  numberWords,
  phrases,
  synonyms,
  units,
} from "./vocabulary.ts";

export interface Term {
  /** As it is written, in lower case. */
  word: string;
  /** The same for its forms and synonyms. */
  key: string;
  /** It is in a sentence that asks, and not in one that leads up to it. */
  isAsked: boolean;
  /** It has a capital within its sentence, as a product has. */
  isName: boolean;
  isGeneral: boolean;
  isPlural: boolean;
  /** It opens the question, as its subject or its verb. */
  isFirst: boolean;
  /** The stem of the word right after it, unless that is a filler. */
  precedes: string | undefined;
  /** It is the first after "and". */
  isAdded: boolean;
}

export interface Wording {
  /** Numbers with their units, paths, identifiers and environments. */
  particulars: Set<string>;
  isNegated: boolean;
  /** A bit for each kind of word, like "skip" or "wait", that turns a "yes" round. */
  reversals: number;
  /** It has a word like "delete" or "block". */
  takesAway: boolean;
  /** It asks the human to do it. */
  isRequest: boolean;
  /** Whether it is about all of something or only one, if it says. */
  scope: "all" | "one" | undefined;
  /** All of its words, as `Term.key` has them. */
  keys: string[];
  /** For each pair of opposites, a bit for each end that it has. */
  ends: number[];
  /** Who, where, when, why or an amount, if it asks that. */
  asksFor: string | undefined;
  /** It cannot be answered with yes or no. */
  isOpenEnded: boolean;
  terms: Term[];
  /** The places in `terms` that follow a word like "to" or "before". */
  turns: number[];
}

const tokens = /`[^`]+`|[$€£]?[\p{L}\p{N}_/.@*<{-][\p{L}\p{N}_/.:=@*<>{}+#%-]*/gu;
const number = /^([$€£]?)v?(\d[\d.:]*)-?([a-z%]*)$/i;
const identifier =
  /[_/=@<{]|^--?\w|^\.\w|\w\.\w|\p{Ll}{2}\p{Lu}|\p{L}-?\d|^(?:GET|POST|PUT|PATCH|DELETE)$/u;
const turn = /^(?:to|into|onto|over|before|after|than|with)$/;
const request =
  /\b(?:will|can|could|would|do) you (?!want|like|prefer|rather|mind|be (?!\w+ing\b)|need|expect|think|agree|object|bad|confirm|tell|have|approve|allow|let|accept|mean)|\bare you going to\b/;
const scopes = [
  ["all", /\b(?:all|every|entire|whole|everywhere|globally|\w+-wide)\b/],
  ["one", /\b(?:this|(?<!time )one|single|only)\b/],
] as const;

function bitsFor(lists: Set<string>[], stems: string[]): number {
  return lists.reduce(
    (bits, list, place) => bits + (stems.some((stem) => list.has(stem)) ? 2 ** place : 0),
    0,
  );
}

function split(sentence: string): string[] {
  return (sentence.replaceAll(/(?<=\d),(?=\d{3})/g, "").match(tokens) ?? [])
    .flatMap((found) => {
      if (found.startsWith("`")) return found.slice(1, -1).split(/\s+/);
      const token = found.replace(/[.:*-]+$/, "");
      return identifier.test(token) || number.test(token) ? token : token.split("-");
    })
    .filter(Boolean);
}

/** Undefined for an ordinary word. */
function particularOf(token: string, next = ""): string | undefined {
  const word = token.toLowerCase();
  const [, currency = "", digits, suffix = ""] = number.exec(token) ?? [];
  const amount = digits ?? numberWords.get(word);
  if (amount !== undefined) {
    const unit = units.get(stemmer(suffix || next)) ?? suffix.toLowerCase();
    return `${currency}${amount} ${unit}`.trim();
  }
  const environment = environments.get(word);
  return environment ?? (identifier.test(token) ? word.replace(/^\.\/|(?<=.)\/$/, "") : undefined);
}

export function environmentsIn(text: string): Set<string> {
  return new Set(split(text).flatMap((token) => environments.get(token.toLowerCase()) ?? []));
}

export function pathsIn(text: string): Set<string> {
  return new Set(split(text).filter((token) => /\w\/\w|\p{L}{2}\.\p{L}{1,4}$/u.test(token)));
}

export function readWording(prompt: string): Wording {
  const text = phrases.reduce((all, [phrase, word]) => all.replaceAll(phrase, word), prompt);
  const sentences = text.split(/(?<=[.?!])\s+|\n+/);
  const asks = (sentence: string): boolean => sentence.includes("?") || !text.includes("?");
  const particulars = new Set<string>();
  const terms: Term[] = [];
  const turns: number[] = [];
  const asked: string[] = [];
  const keys: string[] = [];
  for (const sentence of sentences) {
    const isAsked = asks(sentence);
    let followsAnd = false;
    for (const [index, token, next] of split(sentence).map(
      (one, at, all) => [at, one, all[at + 1]] as const,
    )) {
      const word = token.toLowerCase();
      const stem = stemmer(word);
      const particular = particularOf(token, next);
      if (particular) particulars.add(particular);
      if (isAsked) asked.push(word);
      followsAnd ||= word === "and";
      if (isAsked && turn.test(word)) turns.push(terms.length + (fillers.has(stem) ? 0 : 1));
      const key = particular ?? synonyms.get(stem) ?? units.get(stem) ?? stem;
      const isName = index > 0 && /^\p{Lu}/u.test(token) && !/^(?:I|OK)$/.test(token);
      if (!/^(?:an?|the)$/.test(word)) keys.push(key);
      if (!particular && !isName && (fillers.has(stem) || negations.has(word))) continue;
      const isGeneral = !isName && generalWords.has(stem);
      terms.push({
        word,
        key,
        isAsked,
        isName,
        isGeneral,
        isPlural: /[^isu]s$/.test(word),
        isFirst: isAsked && !terms.some((term) => term.isAsked),
        precedes: next && !fillers.has(stemmer(next)) ? stemmer(next) : undefined,
        isAdded: isAsked && followsAnd,
      });
      followsAnd = false;
    }
  }
  const stems = asked.map((word) => stemmer(word));
  const questions = sentences.filter(asks).join(" ").toLowerCase();
  const opening =
    /(?:^|[,:?] )(?:(?:in|at|on|for|to|with) )?(what|which|how (?:long|many|much|often)|how|who|where|why|when(?= (?:should|do|does|is|are|will|can|must)\b))/.exec(
      questions,
    )?.[1];
  return {
    particulars,
    terms,
    turns,
    keys,
    reversals: bitsFor(reversers, stems),
    takesAway: bitsFor(reversers.slice(0, 1), stems) > 0,
    isRequest: request.test(questions),
    scope: scopes.find(([, pattern]) => pattern.test(questions))?.[0],
    isNegated: asked.filter((word) => negations.has(word)).length % 2 === 1,
    ends: opposites.map((ends) => bitsFor(ends, stems)),
    asksFor: /^(?:who|where|when|why|how )/.exec(opening ?? "")?.[0],
    isOpenEnded: opening !== undefined || asked.includes("or"),
  };
}
