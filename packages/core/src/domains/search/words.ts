// Text is split here and not by PostgreSQL's parser, whose idea of a letter depends on the locale.

export interface Word {
  word: string;
  /** The PostgreSQL dictionary that stems it and knows the stop words. */
  dictionary: "english_stem" | "russian_stem" | null;
}

const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const runs = new RegExp(String.raw`([${unspaced}]+)|(?:(?![${unspaced}])[\p{L}\p{M}\p{N}])+`, "gu");
const longestWord = 64;

function dictionaryFor(word: string): Word["dictionary"] {
  if (/^[a-z]+$/.test(word)) return "english_stem";
  return /^\p{sc=Cyrillic}+$/u.test(word) ? "russian_stem" : null;
}

/** Where words are not set apart, each pair of characters stands in for one, as does each ideograph. */
function splitUnspaced(run: string): string[] {
  const characters = Array.from(run);
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return pairs.length === 0 ? characters : [...pairs, ...(run.match(/\p{sc=Han}/gu) ?? [])];
}

function fold(run: string): string {
  const lower = run.toLowerCase().replaceAll("ё", "е");
  return lower
    .normalize("NFD")
    .replaceAll(/(?<=[a-z])\p{M}+/gu, "")
    .normalize();
}

/** `retryLimit` is found by itself, by "retry" and by "limit". */
function splitSpaced(run: string): string[] {
  if (/^[A-Z]?[a-z\d]*$/.test(run)) return [run.toLowerCase()];
  const parts = run.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u);
  return (parts.length > 1 ? [run, ...parts] : parts).map(fold);
}

export function wordsOf(text: string): Word[] {
  return Array.from(text.normalize("NFKC").matchAll(runs))
    .flatMap(([run, isUnspaced]) => (isUnspaced ? splitUnspaced(run) : splitSpaced(run)))
    .filter((word) => word.length <= longestWord)
    .map((word) => ({ word, dictionary: dictionaryFor(word) }));
}

// Stems that questions of every kind are made of, and that are on no stop list.
const fillers = new Set(
  [
    "use need want would could shall may might must get make like pleas go take know tell let",
    "also still alreadi instead prefer ok okay yes way thing one two keep add new question answer",
    "m d ll re ve isn aren doesn didn hasn haven wasn won",
    "нужн использова как котор след стоит долж",
  ].flatMap((line) => line.split(" ")),
);

/** It helps to rank, but says too little to make a text match. */
export function isWeak(term: string): boolean {
  return fillers.has(term) || /^(?:\p{sc=Han}|\p{sc=Hiragana}+|\d)$/u.test(term);
}
