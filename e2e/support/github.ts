// GitHub's REST API for one repository, as far as landing uses it. It refuses what the real one refuses.
import { hash } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { listenOnLoopback } from "@cuebox/testing/ports";

export const hourlyLimit = 5000;
export const tokens = { classic: "ghp_classicSecret", fineGrained: "github_pat_fineSecret" };

/** Each with their association and their permission. A member need not have write access. */
const people = {
  maintainer: ["MEMBER", "write"],
  intern: ["MEMBER", "read"],
  stranger: ["NONE", "read"],
};

class Refusal extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

function refuse(status, message, headers) {
  throw new Refusal(status, message, headers);
}

const found = (value) => value ?? refuse(404, "Not Found");

/** `tipOf` gives a branch's commit, or undefined. */
export async function startGitHub({ name, tipOf, now = Date.now }) {
  const [owner] = name.split("/");
  const time = () => new Date(now()).toISOString();
  const pulls = [];
  const jobs = [];
  const statuses = [];
  let lastId = 0;
  let limitSeconds = 0;
  let reset = 0;
  let wroteMs = -Infinity;

  const pullOf = (number) => found(pulls[number - 1]);
  const listed = ({ branch, base, reviews: _, mergeable: __, ...pull }) => ({
    ...pull,
    head: { ref: branch, sha: tipOf(branch) },
    base: { ref: base, repo: { pushed_at: github.pushedAt } },
  });
  const jobsOf = (commit) => jobs.filter(({ head_sha }) => head_sha === commit);

  function createPull({ head = "", base, title, body = "" }) {
    const branch = head.replace(`${owner}:`, "");
    const isValid = tipOf(branch) && tipOf(base) && title?.length <= 256 && body.length <= 65_536;
    if (!isValid) refuse(422, "Validation Failed");
    if (pulls.some((pull) => pull.branch === branch && pull.state === "open"))
      refuse(422, `A pull request already exists for ${owner}:${branch}.`);
    const number = pulls.length + 1;
    const html_url = `${github.url}/${name}/pull/${number}`;
    const dates = { updated_at: time(), closed_at: null, merged_at: null };
    const fields = { number, html_url, title, body, branch, base, state: "open", mergeable: true };
    pulls.push({ ...fields, ...dates, reviews: [] });
    github.onOpen(pulls.at(-1));
    return pulls.at(-1);
  }

  function listPulls({ state = "open", head, base, sort }) {
    const fits = (pull) =>
      (state === "all" || pull.state === state) &&
      (!base || pull.base === base) &&
      // Without its owner, the filter is ignored.
      (!head?.includes(":") || head === `${owner}:${pull.branch}`);
    const newestFirst = pulls.filter(fits).toReversed().map(listed);
    return sort === "updated"
      ? newestFirst.toSorted((a, b) => b.updated_at.localeCompare(a.updated_at))
      : newestFirst;
  }

  const routes = {
    "POST pulls": ({ body }) => listed(createPull(body)),
    "GET pulls": ({ query, page }) => page(listPulls(query)),
    "GET pulls/*": (_, number) => ({
      ...listed(pullOf(number)),
      mergeable: pullOf(number).mergeable,
    }),
    "GET pulls/*/reviews": ({ page }, number) =>
      page(pullOf(number).reviews.map(({ comments: _, ...review }) => review)),
    "GET pulls/*/reviews/*/comments": ({ page }, number, id) =>
      page(found(pullOf(number).reviews.find((review) => review.id === Number(id))).comments),
    "GET collaborators/*/permission": (_, login) => ({ permission: found(people[login])[1] }),
    "GET commits/*/check-runs": ({ token, page }, commit) =>
      token === tokens.fineGrained
        ? refuse(403, "Resource not accessible by personal access token")
        : { check_runs: page(jobsOf(commit)) },
    "GET commits/*/status": ({ page }, commit) => ({
      statuses: page(statuses.filter(({ sha }) => sha === commit)),
    }),
    "GET actions/runs": ({ query, page }) => ({ workflow_runs: page(jobsOf(query.head_sha)) }),
    "GET actions/runs/*/jobs": ({ page }, run) => ({
      jobs: page(jobs.filter(({ id }) => id === Number(run))),
    }),
    "GET actions/jobs/*/logs": (_, job) => found(jobs.find(({ id }) => id === Number(job))).log(),
  };

  function admit({ method, headers }) {
    if (!headers["user-agent"])
      refuse(403, "Please make sure your request has a User-Agent header");
    if (headers["x-github-api-version"] !== "2022-11-28") refuse(400, "Unsupported API version");
    const token = /^(?:Bearer|token) (.+)/.exec(headers.authorization ?? "")?.[1];
    if (!github.validTokens.has(token)) refuse(401, "Bad credentials");
    if (limitSeconds) [reset, limitSeconds] = [Math.ceil(now() / 1000) + limitSeconds, 0];
    if (now() < reset * 1000) {
      const spent = { "x-ratelimit-remaining": 0, "x-ratelimit-reset": reset };
      refuse(403, "API rate limit exceeded for user ID 1.", spent);
    }
    if (method === "GET") return token;
    if (Date.now() - wroteMs < 1000)
      refuse(403, "You have exceeded a secondary rate limit.", { "retry-after": 60 });
    wroteMs = Date.now();
    return token;
  }

  async function answer(request) {
    const token = admit(request);
    const url = new URL(request.url, github.url);
    const query = Object.fromEntries(url.searchParams);
    const headers = {};
    function page(items) {
      const [number, size] = [Number(query.page ?? 1), Math.min(query.per_page ?? 30, 100)];
      url.searchParams.set("page", number + 1);
      if (items.length > number * size) headers.link = `<${url}>; rel="next"`;
      return items.slice((number - 1) * size, number * size);
    }
    const asked = `${request.method} ${url.pathname.replace(`/repos/${name}/`, "")}`;
    const isWrite = request.method !== "GET";
    for (const [pattern, route] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern.replaceAll("*", "([^/]+)")}$`).exec(asked);
      if (!match) continue;
      const body = isWrite && (await json(request));
      const data = route({ token, query, page, body }, ...match.slice(1));
      return { status: isWrite ? 201 : 200, headers, data };
    }
    return refuse(404, "Not Found");
  }

  async function serve(request, response) {
    const { status, headers, data } = await answer(request).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { status: error.status, headers: error.headers, data: { message: error.message } };
    });
    const isText = typeof data === "string";
    const body = isText ? data : JSON.stringify(data);
    const etag = status === 200 && `W/"${hash("sha1", body)}"`;
    const isSame = etag && request.headers["if-none-match"] === etag;
    github.calls.push({ method: request.method, status: isSame ? 304 : status });
    if (await github.dropsAnswer(request)) return response.destroy();
    if (isSame) return response.writeHead(304, { etag }).end();
    const type = isText ? "text/plain" : "application/json; charset=utf-8";
    response.writeHead(status, { ...headers, ...(etag && { etag }), "content-type": type });
    return response.end(body);
  }

  const server = createServer((request, response) => void serve(request, response));
  const change = (pull, fields) => Object.assign(pull, fields, { updated_at: time() });
  const github = {
    url: `http://127.0.0.1:${await listenOnLoopback(server)}`,
    pulls,
    calls: [],
    validTokens: new Set(Object.values(tokens)),
    /** The next call finds the hourly limit spent, for so long. */
    limitNext: (seconds) => (limitSeconds = seconds),
    /** A pull request embeds its repository, so any push changes the ETags of them all. */
    pushedAt: time(),
    onOpen() {},
    /** Asked once a request has taken effect. */
    dropsAnswer: async () => false,
    /** The calls that count against the hourly limit. */
    spent: () => github.calls.filter(({ status }) => status !== 304).length,
    open: (branch) => createPull({ head: branch, base: "main", title: branch }),
    close: (pull) => change(pull, { state: "closed", closed_at: time() }),
    merge: (pull) => change(pull, { state: "closed", closed_at: time(), merged_at: time() }),
    review(pull, login, state, body, comments = []) {
      const author = { user: { login }, author_association: people[login][0] };
      change(pull, {
        reviews: [...pull.reviews, { id: ++lastId, ...author, state, body, comments }],
      });
    },
    /** A job of GitHub Actions, still running if it has no conclusion. Its pull request is not marked as updated. */
    job(pull, jobName, conclusion, log = "") {
      const id = ++lastId;
      jobs.push({
        id,
        name: jobName,
        head_sha: tipOf(pull.branch),
        status: conclusion ? "completed" : "in_progress",
        conclusion,
        completed_at: conclusion && time(),
        updated_at: time(),
        html_url: `${github.url}/${name}/actions/runs/${id}`,
        output: { title: null, summary: null, text: null },
        app: { slug: "github-actions" },
        log: () => `${time()} ${log}\n${time()} ##[error]Exit code 1.\n${time()} Cleaning up\n`,
      });
    },
    status(pull, context, state, description) {
      const about = { sha: tipOf(pull.branch), target_url: null, updated_at: time() };
      statuses.push({ ...about, context, state, description });
    },
    stop: () => server.close().closeAllConnections(),
  };
  return github;
}
