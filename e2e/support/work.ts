// Finished work as a runner reports it, with patches that real git has made.
import { commitFiles, createRepository, git } from "../command/repository.ts";

export const withHumanReview = JSON.stringify({
  default: [
    { name: "implement", on: { done: "review" } },
    { name: "review", by: "human", on: { done: "done", failed: "implement" } },
  ],
});

/** A branch that starts from `files`. Each call commits more, and returns what a runner would report. */
export function startBranch(files) {
  const directory = createRepository();
  commitFiles(directory, files);
  const head = () => git(directory, "rev-parse", "HEAD").trim();
  const base = head();
  const diffFrom = (from, ...flags) => git(directory, "diff", "--find-renames", ...flags, from);
  return (changes, fields = {}) => {
    const from = head();
    commitFiles(directory, changes);
    const diff = {
      summary: diffFrom(base, "--stat"),
      patch: diffFrom(base),
      complete: true,
      sinceReview: from === base ? undefined : { from, patch: diffFrom(from) },
      ...fields,
    };
    return { head: head(), diff };
  };
}

const cart = (line) => `import { priceOf } from "./prices.ts";

/** The sum of a cart, in cents. */
export function total(items: Item[]): number {
  let sum = 0;
  for (const item of items) {
    ${line}
  }
  return sum;
}
`;

/** Two rounds of a change that has every kind of file. */
export function cartWork() {
  const notes = "One\nTwo\nThree\n";
  const commit = startBranch({ "src/cart.ts": cart("sum += 1;"), "old notes.md": notes });
  const marks = { generated: ["package-lock.json"], omitted: ["src/zones.sql"], complete: false };
  const first = {
    "logo.png": "\0PNG",
    "old notes.md": null,
    "notes.md": notes,
    "package-lock.json": '{ "lockfileVersion": 3 }\n',
    "src/cart.ts": cart("sum += priceOf(item); // <img src=x>"),
  };
  const second = { "src/cart.ts": cart("sum += priceOf(item) * item.count;") };
  return [commit(first, marks), commit(second, marks)];
}
