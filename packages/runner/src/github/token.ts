// GitHub's token is the runner's alone.
import { outputOf, type Place } from "../processes.ts";

const variables = ["GH_TOKEN", "GITHUB_TOKEN"];
const allVariables = new Set([...variables, "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"]);

/** For whatever runs in a workspace. With landing on, only the runner may act on GitHub. */
export function workspaceEnv(
  env: NodeJS.ProcessEnv,
  project: { landing: string },
): NodeJS.ProcessEnv {
  if (project.landing === "OFF") return env;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !allVariables.has(name)));
}

export interface Token {
  secret: string;
  /** What to do if GitHub refuses it. */
  remedy: string;
}

/** The variables are for github.com, as `gh` has it, so another host gets them only if it was named. */
export async function findToken(
  host: string,
  isNamed: boolean,
  place: Place,
): Promise<Token | undefined> {
  for (const name of isNamed || host === "github.com" ? variables : []) {
    const secret = place.env[name]?.trim();
    if (secret) return { secret, remedy: `give ${name} a new one, and restart the runner` };
  }
  const said = await outputOf(["gh", "auth", "token", "--hostname", host], place).catch(() => "");
  const secret = String(said).trim();
  const remedy = `run \`gh auth login --hostname ${host}\` on the runner's machine`;
  return secret ? { secret, remedy } : undefined;
}
