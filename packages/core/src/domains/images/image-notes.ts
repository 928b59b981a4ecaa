// An answer's text names its images. So they go wherever it goes: to twins, into a decision, and to
// an agent that is handed only text.
import { limits } from "../../base/limits.ts";
import type { AttachedImage } from "./attach-images.ts";

const note = /^\[Image “.*”: see it with get_image ([\da-f-]{36})\]$/gm;

export function imagesNamedIn(text: string): string[] {
  return Array.from(text.matchAll(note), ([, id = ""]) => id).slice(0, limits.images);
}

export function withImageNotes(text: string, images: AttachedImage[]): string {
  const named = imagesNamedIn(text);
  const notes = images.flatMap(({ id, name }) =>
    named.includes(id) ? [] : `[Image “${name}”: see it with get_image ${id}]`,
  );
  return [text, ...notes].filter(Boolean).join("\n");
}
