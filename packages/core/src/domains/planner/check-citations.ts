import type { Queries } from "@cuebox/db/database";
import { isId } from "../../base/fields.ts";
import { abridged } from "../../base/wording.ts";
import { type Citation, locateQuote } from "./quotes.ts";
import type { Research } from "./research.ts";
import { loadSource, pathIn, sourceName } from "./sources.ts";

async function checkOne(
  queries: Queries,
  projectId: string,
  shown: Research["shown"],
  citation: { source: string; quote: string },
): Promise<Citation | string> {
  const name = sourceName(citation.source);
  const seen = shown.get(name);
  const isFile = pathIn(name) !== undefined;
  // So that it cannot be edited or superseded before this answer is stored.
  if (isId(name))
    await queries.$executeRaw`SELECT FROM "KnowledgeEntry" WHERE id = ${name}::uuid FOR SHARE`;
  const source = isFile ? seen : await loadSource(queries, projectId, name);
  if (!source) {
    const what = isFile ? "text file of the base branch" : "entry or ticket of this project";
    return `it cited “${abridged(name, 120)}”, which is no ${what}`;
  }
  const title = `“${abridged(source.title, 80)}”`;
  if (source.superseded) return `it cited ${title}, which is superseded or not in force`;
  if (seen === undefined) return `it cited ${title} without having read it`;
  if (seen && JSON.stringify(seen.citable) !== JSON.stringify(source.citable))
    return `${title} changed while it was working`;
  const citable = seen ? source.citable : source.citable.filter((text) => text === source.title);
  if (citable.length === 0) return `it cited ${title}, which no human wrote`;
  return (
    locateQuote({ ...source, citable }, citation.quote) ??
    `its quote is not in ${source.commit ? `${title} on the base branch` : `what a human wrote in ${title}`}`
  );
}

/** Each quote in its source, or else what is wrong. Files must have been fetched into `shown`. */
export async function checkCitations(
  queries: Queries,
  projectId: string,
  shown: Research["shown"],
  given: { source: string; quote: string }[],
): Promise<Citation[] | string> {
  if (given.length === 0) return "it cited no source";
  const citations: Citation[] = [];
  for (const citation of given) {
    const checked = await checkOne(queries, projectId, shown, citation);
    if (typeof checked === "string") return checked;
    citations.push(checked);
  }
  return citations;
}
