import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import type { Question } from "../../lib/answering/question.ts";
import { actions } from "../../lib/keys/actions.ts";
import { runAction, useAction } from "../../lib/keys/use-action.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { KeyHint } from "../../ui/keys.tsx";
import { Fact } from "./fact.tsx";
import { putInEditor } from "./put-in-editor.ts";
import { type Aids, fetchAids } from "./use-aids.ts";

interface RelatedDecisionsProps {
  question: Question;
  /** Absent while they load. */
  decisions: Aids["relatedDecisions"] | undefined;
  /** It is shown above the answers already. */
  settlingId: string | undefined;
}

export function RelatedDecisions({
  question,
  decisions,
  settlingId,
}: RelatedDecisionsProps): ReactElement | null {
  async function copyTop(): Promise<void> {
    // At once, so that what is typed next is text and no shortcut.
    runAction(actions.writeAnswer);
    const editor = document.activeElement;
    const [top] = decisions ?? (await fetchAids(question.id)).relatedDecisions;
    if (top && editor?.isConnected) putInEditor(question, top.gist);
  }
  useAction("useDecision", () => void copyTop(), question.canAnswer);

  if (!decisions?.some(({ id }) => id !== settlingId)) return null;
  return (
    <Fact term="Decided before">
      {decisions.map(({ id, title, gist }, index) => (
        <div key={id} hidden={id === settlingId} className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <Link to="/knowledge/$entryId" params={{ entryId: id }} className="link line-clamp-2">
              {stripControlCodes(title)}
            </Link>
            <p className="line-clamp-2">{stripControlCodes(gist.slice(0, 400))}</p>
          </div>
          {question.canAnswer && (
            <button
              type="button"
              className="flex min-h-6 shrink-0 items-center gap-1.5 px-1 font-medium text-accent max-md:min-h-10"
              onClick={() => putInEditor(question, gist)}
            >
              Use {index === 0 && <KeyHint action="useDecision" />}
            </button>
          )}
        </div>
      ))}
    </Fact>
  );
}
