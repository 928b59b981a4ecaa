// To an English model, any two texts in another language look alike. It must not be given those.

const setOf = (...lines: string[]): Set<string> => new Set(lines.join(" ").split(" "));

const englishWords = setOf(
  "the and or of to for with from by at on it this that these there are be been have has not",
  "should shall can could would must does did we you my our your what which how why when where if",
  "may might want need use any",
);

/** Common in other languages of the Latin script, and rare in English. */
const foreignWords = setOf(
  "der das den dem und oder ist sind nicht wir ich soll sollen mit für von zu ein eine einen wie auf",
  "le la les des du un une et ou est pas nous je faut il pour dans avec sur que qui quel quelle au",
  "el los las del una es de en para por con se cómo qué debemos usar",
  "um uma não da em ao devemos di che non della gli dobbiamo",
  "het een niet voor moeten och att ska vi og skal på nie czy się na jest bir ve için mi yang untuk",
);

const englishOpening = /^(?:may|can|should|shall|must) (?:i|we) /i;

const countIn = (set: Set<string>, words: string[]): number =>
  words.filter((word) => set.has(word)).length;

/** In doubt it says no. */
export function isEnglish(text: string, countTokens: (text: string) => number): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const words = text.toLowerCase().match(/\p{sc=Latin}+/gu) ?? [];
  if (letters === 0 || words.join("").length < 0.9 * letters) return false;
  if (englishOpening.test(text)) return true;
  const english = countIn(englishWords, words);
  const foreign = countIn(foreignWords, words);
  if (foreign > 0 && foreign >= english) return false;
  if (foreign === 0 && english > 1) return true;
  // The model splits foreign and misspelt words into short tokens. It does so with jargon too, but that has English around it.
  const longer = words.filter((word) => word.length > 2);
  const lettersPerToken = longer.join("").length / countTokens(longer.join(" "));
  return lettersPerToken >= (english > 0 ? 2.5 : 3.4);
}
