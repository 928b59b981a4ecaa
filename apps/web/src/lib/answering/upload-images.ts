import { ApiError, isRefusalCode } from "../../api/errors.ts";
import type { DraftImage } from "./drafts.ts";
import { readFile } from "./kept-files.ts";

const UPLOAD_TIMEOUT_MS = 120_000;

interface Reply {
  images?: { id: string }[];
  error?: { code: string; message: string };
}

/** Returns the server's id of each. Sending one again stores nothing. Rejects with an `ApiError`. */
export async function uploadImages(question: string, images: DraftImage[]): Promise<string[]> {
  const local = images.filter(({ url }) => !url);
  if (local.length === 0) return images.map(({ id }) => id);
  const body = new FormData();
  for (const { id, name } of local) {
    const file = await readFile(id);
    if (!file)
      throw new ApiError(
        "INVALID",
        `This browser has lost “${name}”. Remove it, and attach it again.`,
      );
    body.append("file", file, name);
  }
  const response = await fetch(`/api/v1/images?question=${question}`, {
    method: "POST",
    body,
    signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError("UNREACHABLE", "The images could not be sent to the server.");
  });
  const { images: stored, error }: Reply = await response.json().catch(() => ({}));
  if (stored) return images.map((image) => stored[local.indexOf(image)]?.id ?? image.id);
  throw new ApiError(
    isRefusalCode(error?.code) ? error.code : "FAULT",
    error?.message ?? `Sending the images failed with HTTP ${response.status}.`,
  );
}
