// Images are too large for GraphQL, and have routes of their own.
import { type Address, imagesPath } from "./address.ts";
import { ApiError, Unreachable } from "./client.ts";
import { reasonOf } from "./post.ts";

export interface ImageFile {
  path: string;
  bytes: Uint8Array;
}

export interface ImageStore {
  /** All or none. The result is in the same order. */
  upload: (files: ImageFile[], signal: AbortSignal) => Promise<{ id: string }[]>;
  download: (id: string, signal: AbortSignal) => Promise<{ mimeType: string; bytes: Uint8Array }>;
}

interface Reply {
  images?: { id: string }[];
  error?: { code: string; message: string };
}

// Under the 60 s after which MCP clients give up, so that the agent hears why.
const timeoutMs = 30_000;

const replyOf = async (response: Response): Promise<Reply> => JSON.parse(await response.text());

export function createRemoteImages(locate: () => Address): ImageStore {
  async function send<Result>(
    path: string,
    { signal, ...request }: { signal: AbortSignal; method?: string; body?: FormData },
    read: (response: Response) => Promise<Result>,
  ): Promise<Result> {
    const { url, token } = locate();
    try {
      const response = await fetch(new URL(path, url), {
        ...request,
        headers: { Authorization: `Bearer ${token}` },
        signal: AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]),
      });
      if (response.ok) return await read(response);
      const { error } = await replyOf(response).catch((): Reply => ({}));
      if (error) throw new ApiError(error.message, error.code);
      throw new Error(`it answered HTTP ${response.status}`);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof ApiError) throw error;
      throw new Unreachable(`Cannot reach Cuebox at ${url}: ${reasonOf(error)}.`);
    }
  }

  return {
    upload(files, signal) {
      const body = new FormData();
      for (const { path, bytes } of files)
        body.append("file", new Blob([new Uint8Array(bytes)]), path);
      const request = { signal, method: "POST", body };
      return send(imagesPath, request, async (response) => (await replyOf(response)).images ?? []);
    },
    download: (id, signal) =>
      send(`${imagesPath}/${encodeURIComponent(id)}`, { signal }, async (response) => ({
        mimeType: response.headers.get("Content-Type") ?? "",
        bytes: new Uint8Array(await response.arrayBuffer()),
      })),
  };
}
