import type { Write } from "../../base/write.ts";

export interface AgentFault {
  signedOut: boolean;
  message: string;
}

/** What the last try of a runner's first agent showed. Null if it worked. */
export async function noteAgentHealth(
  write: Write,
  { runnerId: id, projectId }: { runnerId: string; projectId: string },
  fault: AgentFault | null,
): Promise<void> {
  const { count } = await write.queries.runner.updateMany({
    where: { id, ...(!fault && { agentError: { not: null } }) },
    data: { signedOut: fault?.signedOut ?? false, agentError: fault?.message ?? null },
  });
  if (count > 0) write.changedProject(projectId);
}
