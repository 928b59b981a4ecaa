import { useEffect } from "react";
import { drafts, editDraft } from "./drafts.ts";
import { isSameLine, withComment } from "./line-comments.ts";
import { outbox } from "./outbox.ts";

interface Asked {
  id: string;
  prompt: string;
  purpose: string | null;
  status: string;
}

/** Two tabs may both move a draft, so equal texts count once. */
const joined = (...texts: (string | undefined)[]): string =>
  [...new Set(texts)].filter(Boolean).join("\n\n");

/** Moves what was written, and puts it before whatever the other question has. */
export function carryDraft(from: Pick<Asked, "id">, to: Pick<Asked, "id" | "prompt">): void {
  const left = drafts.get(from.id);
  if (!left || outbox.get(from.id)) return;
  const own = drafts.get(to.id);
  let { comments } = left;
  for (const { text, ...anchor } of own?.comments ?? []) {
    const earlier = comments?.find((comment) => isSameLine(comment, anchor));
    comments = withComment(comments, anchor, joined(earlier?.text, text));
  }
  const images = [...(left.images ?? []), ...(own?.images ?? [])];
  editDraft(to, {
    images: images.length > 0 ? images : undefined,
    text: joined(left.text, own?.text),
    comments,
  });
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
