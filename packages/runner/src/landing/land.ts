// Each try starts from what the repository says, so one that was cut short anywhere can be made again.
import { findCommit } from "../git/git.ts";
import { fetchOrigin } from "../git/origin.ts";
import { findSource } from "../git/source.ts";
import type { Outcome } from "../server/operations.ts";
import { judgeBranch } from "./judge-branch.ts";
import type { Landing } from "./landing.ts";
import { mergeIntoBase } from "./merge-into-base.ts";

const mostTries = 5;

export async function land(landing: Landing): Promise<Outcome> {
  const { settings, ticket, branch, order } = landing;
  const home = { cwd: settings.directory, env: settings.env };
  for (let tries = 1; ; tries++) {
    const source = await findSource(ticket.project, settings.checkout, home);
    const origin = await fetchOrigin(source, branch, home);
    const found = await judgeBranch(origin, {
      key: ticket.key,
      head: order.commit,
      isApproved: true,
    });
    if (found) return found;
    if (!(await findCommit(origin.mirror.git, order.commit))) {
      const advice = `Restore it, as with \`git push origin ${order.commit}:refs/heads/${origin.branch}\` in a clone that has it. Then retry.`;
      return { outcome: "STUCK", note: `Its branch ${origin.branch} is gone.`, advice };
    }
    if (order.way === "PULL_REQUEST")
      return (await import("./propose.ts")).propose(landing, origin);
    const outcome = await mergeIntoBase(landing, origin);
    if (outcome) return outcome;
    if (tries === mostTries)
      return {
        outcome: "STUCK",
        note: `${source.base} moved ${tries} times while it was being checked.`,
      };
    landing.note(`${source.base} has moved meanwhile, so it is merged and checked again.`);
  }
}
