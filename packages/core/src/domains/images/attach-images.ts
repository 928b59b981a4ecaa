// Questions and answers keep what a page needs to lay an image out. Only `Image` has its bytes.
import { z } from "zod";
import { addSeconds } from "../../base/clock.ts";
import { isId, list } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Write } from "../../base/write.ts";

const attached = z.object({
  id: z.string(),
  name: z.string(),
  width: z.number(),
  height: z.number(),
  /** The label of the suggestion that it shows. */
  suggestion: z.string().optional(),
});

export type AttachedImage = z.output<typeof attached>;

const stored = z.array(attached).nullish();

export const readAttached = (column: unknown): AttachedImage[] => stored.parse(column) ?? [];

export const imageIds = list(z.string().toLowerCase(), limits.images);

/** An upload that nothing came to use goes then. Until then an undone answer can be sent again. */
export const expiryFrom = (now: Date): Date => addSeconds(now, 7 * 86_400);

/** Those that the project has, in the order given. None of them expires before `expiresAt`. */
export async function holdImages(
  { queries }: Write,
  projectId: string,
  ids: string[],
  expiresAt: Date | null,
): Promise<AttachedImage[]> {
  if (ids.length === 0) return [];
  const where = { projectId, id: { in: ids.filter(isId) } };
  await queries.image.updateMany({
    where: { ...where, expiresAt: { not: null } },
    data: { expiresAt },
  });
  const select = { id: true, name: true, width: true, height: true };
  const found = await queries.image.findMany({ where, select });
  return [...new Set(ids)].flatMap((id) => found.filter((image) => image.id === id));
}

export function requireAll(ids: string[], found: AttachedImage[]): AttachedImage[] {
  const missing = ids.find((id) => !found.some((image) => image.id === id));
  if (missing === undefined) return found;
  throw new Refusal(
    "NOT_FOUND",
    `This project has no image ${missing.slice(0, 40)}. An upload that is not used goes after a week, so attach it again.`,
  );
}
