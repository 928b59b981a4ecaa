// Holds the runners' tickets against the remote's base branch, and all of its history.
import { git } from "../command/repository.ts";

function* auditRuns({ key, builds, outcome }, { state, provisional, runs, history }) {
  const countOf = (wanted) => history.filter(({ type }) => type === wanted).length;
  if (state !== "DONE" || provisional) yield `${key} is stuck in ${state}.`;
  const finished = runs.filter((run) => run.state === "FINISHED" && run.stage !== "land").length;
  if (finished !== builds) yield `${key} was built ${finished} times, not ${builds}.`;
  if (countOf("question.presumed") !== (outcome ? 1 : 0))
    yield `${key} went ahead ${countOf("question.presumed")} times.`;
  if (countOf("landing.landed") !== 1)
    yield `${key} is recorded as landed ${countOf("landing.landed")} times.`;
}

function* auditLanding({ key, file, text, blockers }, { questions, reviews }, commits, remote) {
  const placeOf = (ticket) => commits.findIndex(({ merges }) => merges === ticket);
  const own = commits.filter(({ merges }) => merges === key);
  if (own.length !== 1) yield `${key} was merged ${own.length} times.`;
  if (own.length === 0) return;
  const [{ hash, work }] = own;
  if (!reviews.some(({ approved, commit }) => approved && commit === work))
    yield `${key} landed as ${work}, which nobody approved.`;
  for (const blocker of blockers)
    if (placeOf(blocker.key) > placeOf(key)) yield `${key} landed before ${blocker.key}.`;
  // A file that another merge brought or changed was on the base without its own approval.
  if (git(remote, "log", "--first-parent", "--format=%H", "main", "--", file) !== `${hash}\n`)
    return yield `${file} reached the base other than by the landing of ${key}.`;
  const landed = git(remote, "show", `main:${file}`);
  const { answer } = questions.find(({ purpose }) => !purpose) ?? {};
  if (text ? landed !== text : !landed.includes(`Answer: ${answer?.text}\n`))
    yield `${key} landed with ${JSON.stringify(landed)}, which is not what was answered.`;
}

export function* auditWork(stored, { work }, remote) {
  const log = git(remote, "log", "--first-parent", "--reverse", "--format=%H %P %s", "main");
  const commits = log
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => {
      const [, hash, second, merges] = /^(\w+) \w+ (\w+) Merge cuebox\/(.+)/.exec(line) ?? [];
      return { line, hash, work: second, merges };
    });
  for (const { line, merges } of commits)
    if (!work.some(({ key }) => key === merges)) yield `The base has the stray commit ${line}.`;
  for (const expected of work) {
    const ticket = stored.find(({ key }) => key === expected.key);
    yield* auditRuns(expected, ticket);
    yield* auditLanding(expected, ticket, commits, remote);
  }
}
