import { stemmer } from "stemmer";

export const stemsOf = (words: string): string[] => words.split(/\s+/).map((word) => stemmer(word));

export function byWord(groups: string[], fold = stemmer): Map<string, string> {
  return new Map(
    groups.flatMap((group) =>
      group.split(" ").map((word, _, [first = ""]): [string, string] => [fold(word), first]),
    ),
  );
}
