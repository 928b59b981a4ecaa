// Which repository on which GitHub a git address stands for.
import { expanded, repositoryName } from "../git/addresses.ts";
import type { Source } from "../git/source.ts";

export interface Repository {
  host: string;
  owner: string;
  repo: string;
}

/** An `insteadOf` rule may spell out a short name, or lead to a mirror, so both forms are tried. */
export function repositoryAt(url: string, { config }: Pick<Source, "config">): Repository {
  const forms = [url, expanded(url, config)].map((form) => {
    const parts = repositoryName(form, []).split("/");
    const [owner = "", repo = ""] = parts.slice(-2);
    const host = parts.length === 3 ? (parts[0] ?? "") : "";
    return {
      host: host.toLowerCase().replace(/^(?:ssh|www)\.(?=github\.com)|:\d+$/g, ""),
      owner,
      repo,
    };
  });
  const [given = { host: "", owner: "", repo: "" }] = forms;
  return (
    forms.find(({ host }) => host === "github.com") ??
    forms.find(({ host }) => host.includes(".")) ??
    given
  );
}

export function apiUrlOf(host: string): string {
  return host === "github.com" || host.endsWith(".ghe.com")
    ? `https://api.${host}`
    : `https://${host}/api/v3`;
}
