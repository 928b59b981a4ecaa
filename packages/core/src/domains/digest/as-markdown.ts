import { formatCount } from "../../base/limits.ts";
import { abridged, onOneLine } from "../../base/wording.ts";
import { type Digest, whyWaiting } from "./read-digest.ts";
import type { Listed } from "./ticket-figures.ts";

/** So that a title can add no link, image, tag or terminal code to the file. */
function literal(text: string): string {
  return onOneLine(text.replaceAll(/\p{Cc}/gu, " ")).replaceAll(/[\\`*_[\]<>&|~]/g, "\\$&");
}

function bullets<Item>({ items, count }: Listed<Item>, describe: (item: Item) => string): string {
  const lines = items.map((item) => `- ${describe(item)}`);
  if (count > items.length) lines.push(`- And ${formatCount(count - items.length)} more`);
  return lines.join("\n") || "Nothing.";
}

export function asMarkdown(digest: Digest): string {
  const { timeZone, slices, answerers } = digest;
  const outcomes = digest.outcomes.filter(({ count }) => count > 0);
  const time = new Intl.DateTimeFormat("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone,
  });
  const totals = [
    `Questions asked: ${formatCount(digest.questionsAsked)}`,
    ...answerers.map(
      ({ name, count }) => `Answered by ${literal(name ?? "the planner")}: ${formatCount(count)}`,
    ),
    `Assumptions: ${formatCount(digest.assumptions)} (${formatCount(digest.unreviewedAssumptions)} unreviewed)`,
    `Changesets: ${formatCount(digest.changesets)} (${formatCount(digest.pendingChangesets)} pending)`,
    `Tokens: ${formatCount(digest.tokensUsed)}`,
    `Hours that tickets spent waiting: ${(digest.secondsWaited / 3600).toFixed(1)}`,
  ];
  const rows = slices
    .map((slice) => [slice.label, slice.asked, slice.answeredByHumans, slice.answeredByPlanner])
    .filter(([, ...counts]) => counts.some(Boolean));
  const table = [
    ["When", "Asked", "Answered by humans", "By the planner"],
    ["---", "--:", "--:", "--:"],
    ...rows,
  ];
  const parts = [
    "# Cuebox digest",
    `${time.format(digest.from)} to ${time.format(digest.to)} (${literal(timeZone)})`,
    totals.map((line) => `- ${line}`).join("\n"),
    "## Finished",
    bullets(digest.finished, ({ key, title, summary }) =>
      literal(`${key} ${title}${summary ? `: ${abridged(summary, 500)}` : ""}`),
    ),
    "## Waiting now",
    bullets(digest.waiting, (ticket) =>
      literal(`${ticket.key} ${ticket.title}: ${whyWaiting(ticket)}`),
    ),
    "## Questions",
    rows.length > 0 ? table.map((cells) => `| ${cells.join(" | ")} |`).join("\n") : "None.",
    "## Where they went",
    bullets({ items: outcomes, count: 0 }, ({ label, count }) => `${label}: ${formatCount(count)}`),
  ];
  return `${parts.join("\n\n")}\n`;
}
