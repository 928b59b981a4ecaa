// A patch that fits in one request, cut only between files.
import type { Git } from "./git.ts";

export interface Patch {
  patch: string;
  omitted: string[];
  generated: string[];
}

const largestFileBytes = 500_000;
const mostPathsListed = 1000;

const usuallyGenerated =
  /(?:^|\/)(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$|\.(?:lock|lockb|min\.js|min\.css|js\.map|css\.map|pb\.go)$|_pb2\.py$/;

export const diffTree = (from: string, to: string): string[] => [
  ..."-c core.quotePath=false diff-tree -r --find-renames --ignore-submodules=none".split(" "),
  from,
  to,
];

/** The attribute is the one that GitHub reads, and it overrules the name either way. */
async function findGenerated(git: Git, paths: string[]): Promise<Set<string>> {
  const output = await git.fed(
    paths.join("\0"),
    "check-attr",
    "-z",
    "--stdin",
    "linguist-generated",
  );
  const fields = output.split("\0");
  return new Set(
    paths.filter((path, index) => {
      const value = fields[3 * index + 2];
      return value === "unspecified"
        ? usuallyGenerated.test(path)
        : value === "set" || value === "true";
    }),
  );
}

/** One for each path. A file that became a link has two parts under one heading. */
function splitByFile(patch: string): string[] {
  const byHeading = new Map<string, string>();
  for (const part of patch.split(/(?<=\n)(?=diff --git )/)) {
    const heading = part.slice(0, part.indexOf("\n"));
    byHeading.set(heading, (byHeading.get(heading) ?? "") + part);
  }
  return [...byHeading.values()];
}

/** Generated files get what room the others leave. */
export async function patchOf(git: Git, from: string, to: string, bytes: number): Promise<Patch> {
  const paths = await git.list(...diffTree(from, to), "--name-only", "-z");
  if (paths.length === 0) return { patch: "", omitted: [], generated: [] };
  // Unlike the plain call, this keeps the white space that a patch may end with.
  const parts = splitByFile(await git.guarded(...diffTree(from, to), "--patch"));
  const generated = await findGenerated(git, paths);
  const files = paths.map((path, index) => ({ path, part: parts[index] ?? "", isKept: false }));
  let room = bytes;
  const rank = ({ path }: { path: string }): number => Number(generated.has(path));
  for (const file of files.toSorted((a, b) => rank(a) - rank(b))) {
    const size = Buffer.byteLength(JSON.stringify(file.part));
    file.isKept = size <= Math.min(room, largestFileBytes);
    if (file.isKept) room -= size;
  }
  return {
    patch: files.map(({ part, isKept }) => (isKept ? part : "")).join(""),
    omitted: files.flatMap(({ path, isKept }) => (isKept ? [] : path)).slice(0, mostPathsListed),
    generated: [...generated].slice(0, mostPathsListed),
  };
}
