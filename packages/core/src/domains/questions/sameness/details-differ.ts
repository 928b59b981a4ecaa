import { comparable } from "../../../base/wording.ts";
// What tells two questions apart in their contexts and suggestions, however alike their prompts are.
import { imagesDiffer } from "../question-images.ts";
import { readSuggestions } from "../suggestions.ts";
import { environmentsIn, pathsIn, readWording } from "./read-wording.ts";

export interface Asked {
  prompt: string;
  context: string | null;
  suggestedAnswers?: unknown;
  images?: unknown;
  /** Of its context and suggestions, if that is known. */
  detailsHash: string | null;
}

const pointsElsewhere = /\b(?:this|these|those|here|above|below|following|attached)\b/i;
const placeholder = /^(?:(?:option|choice|approach|plan|variant) )?[a-z\d]$/;

const areEqual = (a: Set<string>, b: Set<string>): boolean =>
  a.size === b.size && [...a].every((one) => b.has(one));

/** "Shall I deploy this?" is about whatever its context says. */
function needsContext({ prompt, context }: Asked): boolean {
  return context !== null && (pointsElsewhere.test(prompt) || readWording(prompt).terms.length < 2);
}

function environmentsDiffer(a: Asked, b: Asked): boolean {
  const [here, there] = [environmentsIn(a.context ?? ""), environmentsIn(b.context ?? "")];
  if (environmentsIn(a.prompt).size > 0) return false;
  const areNamed = here.size > 0 && there.size > 0;
  return here.has("production") !== there.has("production") || (areNamed && !areEqual(here, there));
}

/** Each agent mentions its own files, so they count only where the prompt leaves open what it acts on. */
function pathsDiffer(a: Asked, b: Asked): boolean {
  const { particulars, terms, isOpenEnded, takesAway } = readWording(a.prompt);
  const isVague = takesAway || terms.filter(({ isGeneral }) => !isGeneral).length < 3;
  if (particulars.size > 0 || isOpenEnded || !isVague) return false;
  const [here, there] = [pathsIn(a.context ?? ""), pathsIn(b.context ?? "")];
  return here.size > 0 && there.size > 0 && !areEqual(here, there);
}

/** "Option A" is Redis to one and Memcached to the other. */
function placeholdersDiffer(a: Asked, b: Asked): boolean {
  const theirs = readSuggestions(b.suggestedAnswers ?? []);
  return readSuggestions(a.suggestedAnswers ?? []).some(
    ({ label, description = "" }) =>
      placeholder.test(comparable(label)) &&
      theirs.some(
        (other) =>
          comparable(other.label) === comparable(label) &&
          comparable(other.description ?? "") !== comparable(description),
      ),
  );
}

export function detailsDiffer(a: Asked, b: Asked): boolean {
  if (a.detailsHash === b.detailsHash) return false;
  return (
    imagesDiffer(a, b) ||
    needsContext(a) ||
    needsContext(b) ||
    environmentsDiffer(a, b) ||
    pathsDiffer(a, b) ||
    pathsDiffer(b, a) ||
    placeholdersDiffer(a, b)
  );
}
