import { useEffect } from "react";
import { drafts, editDraft } from "./drafts.ts";
import { joinDrafts } from "./join-drafts.ts";
import { outbox } from "./outbox.ts";

interface Asked {
  id: string;
  prompt: string;
  purpose: string | null;
  status: string;
}

/** Moves what was written, and puts it before whatever the other question has. */
export function carryDraft(from: Pick<Asked, "id">, to: Pick<Asked, "id" | "prompt">): void {
  const left = drafts.get(from.id);
  if (!left || outbox.get(from.id)) return;
  editDraft(to, joinDrafts(left, drafts.get(to.id)));
  drafts.set(from.id, undefined);
}

/** Each round of a ticket's review is a new question. What was written for an earlier one, and never sent, moves to the open one. */
export function useCarriedDraft(questions: readonly Asked[] | undefined): void {
  useEffect(() => {
    const reviews = questions?.filter(({ purpose }) => purpose === "REVIEW") ?? [];
    const open = reviews.find(({ status }) => status === "OPEN");
    for (const review of reviews) if (open && review !== open) carryDraft(review, open);
  }, [questions]);
}
