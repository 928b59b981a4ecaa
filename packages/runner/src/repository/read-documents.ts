import { hash } from "node:crypto";
import { Mapping } from "@cuebox/importers/mapping";
import { readMarkdown } from "@cuebox/importers/markdown/read-markdown";
import type { Git } from "../git/git.ts";
import { readFiles, type TreeFile } from "../git/tree.ts";
import type { RepositoryFile } from "../server/operations.ts";
import { cutTo } from "../text.ts";
import { isDocument } from "./is-document.ts";

const mostFiles = 10_000;
const mostBytes = 100 * 1024 * 1024;
const mostFileBytes = 1024 * 1024;
const longestTitle = 1000;

const depthOf = ({ path }: TreeFile): number => path.split("/").length;

/** Those nearest the top are kept. */
function withinLimits(files: TreeFile[], warn: (text: string) => void): TreeFile[] {
  let bytes = 0;
  const small = files.filter(({ path, size }) => {
    if (size > mostFileBytes) warn(`${path}: an entry's limit is 1 MiB.`);
    return size <= mostFileBytes;
  });
  const kept = small
    .toSorted((a, b) => depthOf(a) - depthOf(b))
    .filter(({ size }, index) => index < mostFiles && (bytes += size) <= mostBytes);
  if (kept.length < small.length)
    warn(`${small.length - kept.length} files are past the limit of 10,000 files and 100 MB.`);
  return kept;
}

/** All are read together, since one record can say that another is superseded. `warn` hears of each that is left out. */
export async function readDocuments(
  git: Git,
  files: TreeFile[],
  warn: (text: string) => void,
): Promise<RepositoryFile[]> {
  const uploads = await readFiles(git, withinLimits(files.filter(isDocument), warn));
  const { entries } = await readMarkdown(uploads, new Mapping(), ({ message }) => warn(message));
  return entries.flatMap(({ path, kind, title, body, current, supersededBy, entryId }) => {
    // Another encoding may have grown as UTF-8.
    if (Buffer.byteLength(body) > mostFileBytes) {
      warn(`${path}: an entry's limit is 1 MiB.`);
      return [];
    }
    const file = {
      path,
      isDecision: kind === "DECISION",
      title: cutTo(title.trim() || path, longestTitle),
      body: body.trim() ? body : path,
      current,
      supersededBy,
      exportedFrom: entryId ? cutTo(entryId, 100) : null,
    };
    return { ...file, hash: hash("sha1", JSON.stringify(file), "base64") };
  });
}
