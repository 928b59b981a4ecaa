import { formatCount } from "../lib/format.ts";
import { askToConfirm } from "./confirmation.tsx";

/** An approval takes no line comments, and typed text is never dropped unasked. */
export function confirmDroppedComments(count: number, approve: () => void): void {
  if (count === 0) return approve();
  askToConfirm({
    title: `Approve without your ${formatCount(count, "line comment")}?`,
    detail: "Line comments go only with “Request changes”. The agent will not see them.",
    action: "Approve",
    onConfirm: approve,
  });
}
