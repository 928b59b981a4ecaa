// What a prompt says that an embedding blurs.
import { stemmer } from "stemmer";
import {
  environments,
  fillers,
  generalWords,
  negations,
  numberWords,
  opposites,
  phrases,
  refusals,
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
}

export interface Wording {
  /** Numbers with their units, paths, identifiers and environments. */
  particulars: Set<string>;
  isNegated: boolean;
  /** It has a word like "skip" or "block". */
  refuses: boolean;
  /** All of its words, as `Term.key` has them. */
  keys: string[];
  /** For each pair of opposites, a bit for each end that it has. */
  ends: number[];
  /** Who, where, when or why, if it asks that. */
  asksFor: string | undefined;
  /** It cannot be answered with yes or no. */
  isOpenEnded: boolean;
  terms: Term[];
  /** The places in `terms` that follow a word like "to" or "before". */
  turns: number[];
}

const tokens = /`[^`]+`|[$€£]?[\p{L}\p{N}_/.@*<{-][\p{L}\p{N}_/.:=@*<>{}+#%-]*/gu;
const number = /^([$€£]?)v?(\d[\d.]*)-?([a-z%]*)$/i;
const identifier =
  /[_/=@<{]|^--?\w|^\.\w|\w\.\w|\p{Ll}{2}\p{Lu}|\p{L}-?\d|^(?:GET|POST|PUT|PATCH|DELETE)$/u;
const turn = /^(?:to|into|onto|over|before|after|than|with)$/;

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
    for (const [index, token, next] of split(sentence).map(
      (one, at, all) => [at, one, all[at + 1]] as const,
    )) {
      const word = token.toLowerCase();
      const stem = stemmer(word);
      const particular = particularOf(token, next);
      if (particular) particulars.add(particular);
      if (isAsked) asked.push(word);
      if (isAsked && turn.test(word)) turns.push(terms.length + (fillers.has(stem) ? 0 : 1));
      const key = particular ?? synonyms.get(stem) ?? units.get(stem) ?? stem;
      const isName = index > 0 && /^\p{Lu}/u.test(token) && !/^(?:I|OK)$/.test(token);
      if (!/^(?:an?|the)$/.test(word)) keys.push(key);
      if (!particular && !isName && (fillers.has(stem) || negations.has(word))) continue;
      const isGeneral = !isName && generalWords.has(stem);
      terms.push({ word, key, isAsked, isName, isGeneral, isPlural: /[^isu]s$/.test(word) });
    }
  }
  const stems = asked.map((word) => stemmer(word));
  const questions = sentences.filter(asks).join(" ").toLowerCase();
  const opening =
    /(?:^|[,:?] )(?:(?:in|at|on|for|to|with) )?(what|which|how|who|where|why|when(?= (?:should|do|does|is|are|will|can|must)\b))/.exec(
      questions,
    )?.[1];
  return {
    particulars,
    terms,
    turns,
    keys,
    refuses: stems.some((stem) => refusals.has(stem)),
    isNegated: asked.filter((word) => negations.has(word)).length % 2 === 1,
    ends: opposites.map((ends) =>
      ends.reduce(
        (bits, end, side) => bits + (stems.some((stem) => end.has(stem)) ? 2 ** side : 0),
        0,
      ),
    ),
    asksFor: opening && /^wh(?:o|ere|en|y)$/.test(opening) ? opening : undefined,
    isOpenEnded: opening !== undefined || asked.includes("or"),
  };
}
