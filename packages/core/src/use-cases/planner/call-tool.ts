import type { Core } from "../../base/core.ts";
import { parse } from "../../base/parse.ts";
import { Refusal } from "../../base/refusal.ts";
import { callRemote } from "../../base/remote-calls.ts";
import { hashSecret } from "../../domains/access/secrets.ts";
import { toolCall, type ToolResult, toolResult } from "../../domains/planner/consultations.ts";

const isOver = (): Refusal =>
  new Refusal("UNAUTHENTICATED", "The planner's work on this is over. End your turn.");

/** All that the token of a lent agent can do. The server that leads its consultation runs the tool. */
export async function callPlannerTool(
  core: Core,
  secret: string,
  read: () => Promise<unknown>,
  signal: AbortSignal,
): Promise<ToolResult> {
  const consultation = await core.database.client.consultation.findUnique({
    where: { secretHash: hashSecret(secret) },
    select: { id: true, expiresAt: true },
  });
  if (!consultation) throw isOver();
  const { id: addressee, expiresAt } = consultation;
  await core.writeMeter.spend(addressee);
  const request = parse(toolCall, await read());
  const reply = await callRemote(core, { addressee, request, expiresAt }, signal);
  if (reply === undefined) throw isOver();
  return toolResult.parse(reply);
}
