import type { Draft } from "./drafts.ts";
import { isSameLine, withComment } from "./line-comments.ts";

type Written = Pick<Draft, "text" | "comments" | "images">;

const joinTexts = (...texts: (string | undefined)[]): string =>
  [...new Set(texts)].filter(Boolean).join("\n\n");

/** Two tabs may both move a draft, so what both drafts have counts once. */
export function joinDrafts(earlier: Written, later: Written | undefined): Written {
  let { comments } = earlier;
  for (const { text, ...anchor } of later?.comments ?? []) {
    const onSameLine = comments?.find((comment) => isSameLine(comment, anchor));
    comments = withComment(comments, anchor, joinTexts(onSameLine?.text, text));
  }
  const attached = [...(earlier.images ?? []), ...(later?.images ?? [])];
  const images = [...new Map(attached.map((image) => [image.id, image])).values()];
  return {
    text: joinTexts(earlier.text, later?.text),
    comments,
    images: images.length > 0 ? images : undefined,
  };
}
