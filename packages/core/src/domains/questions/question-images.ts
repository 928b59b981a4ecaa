import type { Write } from "../../base/write.ts";
import {
  type AttachedImage,
  holdImages,
  readAttached,
  requireAll,
} from "../images/attach-images.ts";

interface Illustrated {
  images?: string[] | undefined;
  suggestedAnswers: { label: string; images?: string[] | undefined }[];
}

type Placed = Pick<AttachedImage, "id" | "suggestion">;

/** Its own, and then each suggestion's. */
export function imagesOf({ images, suggestedAnswers }: Illustrated): Placed[] {
  return [
    ...Array.from(new Set(images), (id) => ({ id })),
    ...suggestedAnswers.flatMap(({ label, images: shown }) =>
      Array.from(new Set(shown), (id) => ({ id, suggestion: label })),
    ),
  ];
}

export const spellImages = (images: Placed[]): string[] =>
  images.map(({ id, suggestion = "" }) => `${id} ${suggestion}`);

export function imagesDiffer(a: { images?: unknown }, b: { images?: unknown }): boolean {
  const spell = (column: unknown): string => JSON.stringify(spellImages(readAttached(column)));
  return spell(a.images) !== spell(b.images);
}

/** Keeps them for good, and returns the question's column. */
export async function keepImages(
  write: Write,
  projectId: string,
  question: Illustrated,
): Promise<AttachedImage[] | undefined> {
  const placed = imagesOf(question);
  if (placed.length === 0) return undefined;
  const ids = placed.map(({ id }) => id);
  const found = requireAll(ids, await holdImages(write, projectId, ids, null));
  return placed.flatMap((place) => {
    const image = found.find(({ id }) => id === place.id);
    return image ? { ...image, ...place } : [];
  });
}
