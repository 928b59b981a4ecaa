// The addresses of repositories.
import { posix, resolve } from "node:path";
import type { Setting } from "./config.ts";

/** As git applies `insteadOf` or `pushInsteadOf`. Undefined if no rule fits. */
export function rewritten(
  url: string,
  config: Setting[],
  rule: "insteadof" | "pushinsteadof",
): string | undefined {
  const [best] = config
    .filter(([key]) => key.startsWith("url.") && key.endsWith(`.${rule}`))
    .filter(([, start]) => url.startsWith(start))
    .toSorted(([, one], [, other]) => other.length - one.length);
  return best && best[0].slice("url.".length, -rule.length - 1) + url.slice(best[1].length);
}

export const expanded = (url: string, config: Setting[]): string =>
  rewritten(url, config, "insteadof") ?? url;

/** The address in a form that means the same from any directory. */
export function absolute(url: string, root: string, config: Setting[]): string {
  const isPath = !/^(?:[^/]+:|~)/.test(url) && rewritten(url, config, "insteadof") === undefined;
  return isPath ? resolve(root, url) : url;
}

/** Over HTTP a token may stand in the user's place. SSH needs its user. */
export function withoutSecret(url: string): string {
  return url
    .replace(/(?<=(?:http|ftp)s?:\/\/)[^/\s]+@/i, "")
    .replace(/(?<=:\/\/[^/:@\s]+):[^/\s]*@/, "@");
}

/** Equal for the HTTPS and the SSH address of one repository. */
export function repositoryName(url: string, config: Setting[]): string {
  return expanded(url, config)
    .replace(/^(?:[^/]+@)?([^/:]+):(?!\/\/)\/?/, "$1/")
    .replace(/^[\w+]+:\/\/(?:[^/]+@)?/, "")
    .replace(/\/?(?:\.git)?\/*$/, "");
}

/** A submodule's address may be relative to that of the repository that holds it. */
export function submoduleUrl(url: string, parent: string): string {
  const [, step, rest = ""] = /^(\.\.?)\/(.*)$/s.exec(url) ?? [];
  if (!step) return url;
  const from = step === "." ? parent : parent.replace(/[^/:]+\/*$/, "");
  if (/^\.\.?\//.test(rest)) return submoduleUrl(rest, from);
  return /[/:]$/.test(from) ? from + rest : `${from}/${rest}`;
}

/** The same in every clone and fork. */
export function shortName(url: string): string {
  return posix.basename(repositoryName(url, [])).slice(0, 200) || "repository";
}
