// GitHub's API for one repository: with the runner's token, and sparing its rate limit.
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { request } from "@octokit/request";
import { RequestError } from "@octokit/request-error";
import type { Source } from "../git/source.ts";
import type { RunnerSettings } from "../settings.ts";
import { apiUrlOf, type Repository, repositoryAt } from "./address.ts";
import { findToken, type Token } from "./token.ts";
import { GitHubTrouble, limitEndOf } from "./trouble.ts";

type Request = typeof request;
type Options = Parameters<Request["endpoint"]["parse"]>[0];
type Response = NonNullable<RequestError["response"]>;
type Settings = Pick<RunnerSettings, "env" | "directory" | "githubApiUrl">;

const timeoutMs = 60_000;
const writeGapMs = 1000;
// GitHub locks an account out after many tries with a bad token.
const refusedTokenRestMs = 10 * 60_000;
const mostRemembered = 1000;
const pageSize = 100;

export class GitHub {
  readonly request: Request;
  /** The parameters that name the repository. */
  readonly at: { owner: string; repo: string };
  readonly name: string;
  private readonly host: string;
  private readonly responses = new Map<string, Response>();
  private token: Token | undefined;
  private refused: { secret: string; untilMs: number } | undefined;
  private limitedUntilMs = 0;
  private wroteMs = 0;

  constructor(
    readonly repository: Repository,
    private readonly settings: Settings,
    readonly now: () => number = Date.now,
  ) {
    const { host, owner, repo } = repository;
    const { githubApiUrl } = settings;
    this.at = { owner, repo };
    this.name = `${owner}/${repo}`;
    this.host = host.includes(".") || !githubApiUrl ? host : new URL(githubApiUrl).hostname;
    this.request = request.defaults({
      baseUrl: githubApiUrl ?? apiUrlOf(host),
      headers: { "user-agent": "cuebox", "x-github-api-version": "2022-11-28" },
      request: { hook: (send: Request, options: Options) => this.send(send, options) },
    });
  }

  private limited(): GitHubTrouble {
    const time = new Date(this.limitedUntilMs + 59_999).toISOString().slice(11, 16);
    return new GitHubTrouble(
      `GitHub's rate limit is reached: Cuebox goes on by itself at ${time} UTC, or sooner if you restart the runner with another account's token.`,
      Math.max(1, Math.ceil((this.limitedUntilMs - this.now()) / 1000)),
    );
  }

  private expired({ remedy }: Token): GitHubTrouble {
    return new GitHubTrouble(`The runner's GitHub token has expired or was revoked: ${remedy}.`);
  }

  private async currentToken(): Promise<Token> {
    const { host, settings, refused } = this;
    const { env, directory: cwd, githubApiUrl } = settings;
    if (!githubApiUrl && !host.includes("."))
      throw new GitHubTrouble(
        "The repository's address names no GitHub: land by merging, or start the runner with CUEBOX_GITHUB_API_URL.",
      );
    const token = this.token ?? (await findToken(host, Boolean(githubApiUrl), { cwd, env }));
    if (!token)
      throw new GitHubTrouble(
        `The runner has no token for ${host}: run \`gh auth login --hostname ${host}\` on its machine${host === "github.com" || githubApiUrl ? ", or start it with GITHUB_TOKEN" : ""}.`,
      );
    // An error about a bad header would quote it.
    if (!/^[!-~]+$/.test(token.secret))
      throw new GitHubTrouble(`The runner's GitHub token is malformed: ${token.remedy}.`);
    if (refused?.secret === token.secret && this.now() < refused.untilMs) throw this.expired(token);
    return (this.token = token);
  }

  private remember(url: string, response: Response): void {
    this.responses.delete(url);
    if (response.headers.etag && typeof response.data === "object")
      this.responses.set(url, response);
    const [oldest = url] = this.responses.keys();
    if (this.responses.size > mostRemembered) this.responses.delete(oldest);
  }

  /** An answer of "not modified" costs nothing, so every read offers the ETag of the last. */
  private async send(send: Request, options: Options): Promise<Response> {
    if (this.now() < this.limitedUntilMs) throw this.limited();
    const token = await this.currentToken();
    const { method, url } = request.endpoint.parse(options);
    const known = method === "GET" ? this.responses.get(url) : undefined;
    if (method !== "GET") {
      await setTimeout(Math.max(0, this.wroteMs + writeGapMs - Date.now()));
    }
    try {
      const response = await send({
        ...options,
        url: options.url ?? url,
        headers: {
          ...options.headers,
          authorization: `Bearer ${token.secret}`,
          ...(known && { "if-none-match": known.headers.etag }),
        },
        request: { signal: AbortSignal.timeout(timeoutMs) },
      });
      if (method === "GET") this.remember(url, response);
      return response;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (known && error.status === 304) return known;
      // Whoever mends a refusal may do so with another token.
      if (error.status < 500) this.token = undefined;
      if (error.status === 401) {
        this.refused = { secret: token.secret, untilMs: this.now() + refusedTokenRestMs };
        throw this.expired(token);
      }
      this.limitedUntilMs = limitEndOf(error, this.now()) ?? 0;
      throw this.limitedUntilMs > 0 ? this.limited() : error;
    } finally {
      if (method !== "GET") this.wroteMs = Date.now();
    }
  }

  /** A full page may be a remembered one, whose links know nothing of what has been added since. */
  async allPages<Data, Item>(
    read: (page: {
      page: number;
      per_page: number;
    }) => Promise<Pick<Response, "headers"> & { data: Data }>,
    itemsOf: (data: Data) => Item[],
  ): Promise<Item[]> {
    const all: Item[] = [];
    for (let page = 1; ; page++) {
      const { data, headers } = await read({ page, per_page: pageSize });
      const items = itemsOf(data);
      all.push(...items);
      if (items.length < pageSize && !headers.link?.includes('rel="next"')) return all;
    }
  }
}

const clients = new WeakMap<Settings, GitHub>();

/** A runner's landings and its watch share one, and so what it knows of limits and tokens. */
export function githubFor(settings: Settings, source: Source): GitHub {
  const repository = repositoryAt(source.url, source);
  const known = clients.get(settings);
  if (known && isDeepStrictEqual(known.repository, repository)) return known;
  const github = new GitHub(repository, settings);
  clients.set(settings, github);
  return github;
}
