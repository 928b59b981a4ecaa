import type { Queries } from "@cuebox/db/database";
import {
  type Changeset,
  type Chat,
  type Consultation,
  type KnowledgeEntry,
  Prisma,
  type Project,
  type User,
} from "@cuebox/db/generated/client";
import { asId } from "./fields.ts";
import type { Write } from "./write.ts";

interface Lockable {
  Changeset: Changeset;
  Chat: Chat;
  Consultation: Consultation;
  KnowledgeEntry: KnowledgeEntry;
  Project: Project;
  User: User;
}

/** Reads a row and holds it until the commit, without blocking inserts that merely refer to it. */
export async function lockRow<Table extends keyof Lockable>(
  { queries }: Write,
  table: Table,
  id: string,
): Promise<Lockable[Table] | undefined> {
  const [row] = await queries.$queryRaw<Lockable[Table][]>`
    SELECT * FROM ${Prisma.raw(`"${table}"`)} WHERE id = ${asId(id)}::uuid FOR NO KEY UPDATE`;
  return row;
}

/** Until the commit, other transactions that do `what` to `subject` wait their turn. */
export async function takeTurn(queries: Queries, what: string, subject = ""): Promise<void> {
  await queries.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`cuebox ${what}`}), hashtext(${subject}))`;
}
