// The title and body of a pull request. What agents and people wrote stays text.
import type { LandingOrder } from "../server/operations.ts";
import { cutTo } from "../text.ts";

// GitHub takes 256 and 65,536 characters.
const longest = { title: 250, item: 3000, section: 20_000 };

/**
 * An invisible space breaks mentions and references to issues, and so closing keywords. Escaping
 * would not do: GitHub finds them after rendering, and a squash may copy the text into a commit.
 */
export function inert(text: string): string {
  return text
    .replaceAll(/[^\P{Cc}\n]/gu, " ")
    .replaceAll(/@(?=\w)|#(?=\d)|\bGH-(?=\d)|\/(?:issues|pull)\/(?=\d)/gi, "$&\u200B");
}

function asMarkdown(text: string): string {
  return inert(cutTo(text.trim(), longest.item).toWellFormed())
    .replaceAll(
      /[\\`*_[\]<>&~|$]|^ *[#=]|^ *-(?=[- ]*$)/gm,
      (mark) => `${mark.slice(0, -1)}\\${mark.at(-1)}`,
    )
    .replaceAll(/\n\s*\n/g, "\n\n");
}

const asItem = (markdown: string): string => `- ${markdown.replaceAll("\n", "\n  ")}`;

function section(heading: string, parts: string[], between = "\n"): string | false {
  let room = longest.section;
  const kept = parts.filter((part) => (room -= part.length + between.length) > 0);
  const rest = parts.length - kept.length;
  const text = [kept.join(between), rest > 0 && `${rest} more are on the ticket.`];
  return parts.length > 0 && [`## ${heading}`, ...text].filter(Boolean).join("\n\n");
}

export function pullRequestText(
  { key, title }: { key: string; title: string },
  { description, approvedBy, commit }: Pick<LandingOrder, "description" | "approvedBy" | "commit">,
): { title: string; body: string } {
  const { summaries = [], decisions = [], assumptions = [] } = description ?? {};
  const decided = decisions.map(({ title: subject, text }) =>
    // A remark's title is only its start.
    asItem(
      text.startsWith(subject.replace(/…$/, ""))
        ? asMarkdown(text)
        : `${asMarkdown(subject)}\n→ ${asMarkdown(text)}`,
    ),
  );
  const assumed = assumptions.map(({ text, isConfirmed }) =>
    asItem(`${asMarkdown(text)} (${isConfirmed ? "confirmed" : "not reviewed"})`),
  );
  const body = [
    section("Summary", summaries.map(asMarkdown), "\n\n"),
    section("Decisions", decided),
    section("Assumptions", assumed),
    `${asMarkdown(approvedBy)} approved ${commit} in Cuebox. A failed check, or a review by someone with write access, goes back to the agent.`,
  ];
  return {
    title: cutTo(`${key}: ${inert(title).replaceAll(/\s+/g, " ")}`, longest.title).toWellFormed(),
    body: body.filter(Boolean).join("\n\n"),
  };
}
