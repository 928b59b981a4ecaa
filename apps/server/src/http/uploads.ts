import type { IncomingMessage } from "node:http";
import { formatCount } from "@cuebox/core/base/limits";
import { Refusal } from "@cuebox/core/base/refusal";
import type { Upload } from "@cuebox/importers/markdown/read-markdown";
import { Busboy } from "@fastify/busboy";
import { HttpRefusal } from "./json.ts";

const bytesAroundFile = 1000;

const mostBytes = 100_000_000;

export interface UploadLimit {
  mostFiles: number;
  tooLarge: (limit: string) => Refusal;
}

const forImports: UploadLimit = {
  mostFiles: 10_000,
  tooLarge: (limit) =>
    new Refusal("LIMIT", `The limit of one import is ${limit}. Nothing was imported.`),
};

/** The files of a multipart form. */
export async function readUploads(
  request: IncomingMessage,
  { mostFiles, tooLarge } = forImports,
): Promise<Upload[]> {
  const type = request.headers["content-type"] ?? "";
  if (!/^multipart\/form-data\s*(?:;.*)?;\s*boundary="?[^\s";]/i.test(type)) {
    throw new HttpRefusal(415, "INVALID", "Send a multipart form, as curl -F file=@FILE does.");
  }
  if (Number(request.headers["content-length"]) > mostBytes + mostFiles * bytesAroundFile)
    throw tooLarge("100 MB");

  const form = new Busboy({
    headers: { "content-type": type },
    preservePath: true,
    limits: { files: mostFiles, fields: 0 },
  });
  const uploads: Upload[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    // The rest is read and dropped, or the sender would see a reset and no reason.
    const refuse = (refusal: Refusal): void => {
      request.unpipe(form).resume();
      reject(refusal);
    };
    const cutShort = (): void => refuse(new Refusal("INVALID", "The upload was cut short."));
    form.on("file", (_field, stream, name: string | undefined) => {
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size > mostBytes) refuse(tooLarge("100 MB"));
        else chunks.push(chunk);
      });
      stream.on("end", () => {
        const path = name?.replaceAll("\\", "/") ?? "";
        uploads.push({ path, bytes: Buffer.concat(chunks.splice(0)) });
      });
      stream.on("error", cutShort);
    });
    form.on("fieldsLimit", () => refuse(new Refusal("INVALID", "The form may hold only files.")));
    form.on("filesLimit", () => refuse(tooLarge(`${formatCount(mostFiles)} files`)));
    form.on("finish", () => resolve(uploads.splice(0)));
    form.on("error", cutShort);
    request.on("error", cutShort).pipe(form);
  });
}
