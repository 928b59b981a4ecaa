import { v7 as newId } from "uuid";
import type { Core } from "../base/core.ts";
import { theServer, transact, type Write } from "../base/write.ts";
import { findTwinSet, type Member, readMatchable } from "../domains/questions/find-twins.ts";
import { changeTickets, ticketsOf } from "./with-ticket.ts";

/** False if one of them has changed since it was compared. */
function join(write: Write, members: Member[]): Promise<boolean> {
  const ids = members.map(({ id }) => id);
  return changeTickets(write, ticketsOf("Question", ids), async ([ticket]) => {
    const where = { OR: members.map(({ id, revision, twinSet }) => ({ id, revision, twinSet })) };
    if (!ticket || (await write.queries.question.count({ where })) < members.length) return false;
    const twinSet = members.findLast((member) => member.twinSet)?.twinSet ?? newId();
    const joining = members.flatMap((member) => (member.twinSet === twinSet ? [] : member.id));
    await write.queries.question.updateMany({ where: { id: { in: joining } }, data: { twinSet } });
    write.changedProject(ticket.projectId);
    return true;
  });
}

/** Puts each of these questions in the set of its twins, if it has any. Other ids are passed over. */
export async function matchTwins(core: Core, ids: string[]): Promise<void> {
  for (const question of await readMatchable(core, ids)) {
    for (let isDone = false; !isDone;) {
      const set = await findTwinSet(core, question);
      const isSettled = set.every(({ twinSet }) => twinSet && twinSet === set[0]?.twinSet);
      isDone =
        set.length < 2 ||
        isSettled ||
        (await transact(core, theServer, (write) => join(write, set)));
    }
  }
}
