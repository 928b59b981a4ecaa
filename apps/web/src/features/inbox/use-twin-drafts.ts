import { useEffect, useEffectEvent } from "react";
import { useConnection } from "../../api/socket.ts";
import { drafts } from "../../lib/answering/drafts.ts";
import { useKnownQuestions } from "../../lib/answering/known-questions.ts";
import { outbox } from "../../lib/answering/outbox.ts";
import { type Question, standsFor } from "../../lib/answering/question.ts";
import { readAgain } from "../../lib/answering/send-step.ts";
import { carryDraft } from "../../lib/answering/use-carried-draft.ts";

/**
 * A withdrawn question is in no list, so a draft on it moves to the row of its twins. It stays
 * while that question is open on the screen, where its writer may still be typing.
 */
export function useTwinDrafts(queued: Question[], openId: string | undefined): void {
  const drafted = drafts.use((all) => Object.keys(all).join(" "));
  const isLive = useConnection((state) => state === "live");

  // Once it is withdrawn, the server no longer says which its twins were.
  useEffect(() => {
    for (const id of drafted.split(" ")) {
      const draft = drafts.get(id);
      const row = queued.find((question) => standsFor(question, id));
      if (!draft || !row || outbox.get(id)) continue;
      const twins = [row, ...row.twins].flatMap((twin) => (twin.id === id ? [] : twin.id));
      if (twins.join() !== (draft.twins ?? []).join()) drafts.set(id, { ...draft, twins });
    }
  }, [drafted, queued]);

  function heirOf(id: string): Question | undefined {
    if (id === openId || outbox.get(id) || queued.some((row) => standsFor(row, id)))
      return undefined;
    const twins = drafts.get(id)?.twins ?? [];
    return queued.find((row) => twins.some((twin) => standsFor(row, twin)));
  }

  const carryIfWithdrawn = useEffectEvent((id: string) => {
    const heir = heirOf(id);
    const isWithdrawn = useKnownQuestions.getState().get(id)?.status === "WITHDRAWN";
    if (heir && isWithdrawn) carryDraft({ id }, heir);
  });

  const stranded = drafted.split(" ").filter(heirOf).join(" ");
  useEffect(() => {
    if (!stranded || !isLive) return;
    for (const id of stranded.split(" ")) {
      carryIfWithdrawn(id);
      // If this fails the draft stays where it is, until the connection is back.
      if (drafts.get(id))
        readAgain(id).then(
          () => carryIfWithdrawn(id),
          () => {},
        );
    }
  }, [stranded, isLive]);
}
