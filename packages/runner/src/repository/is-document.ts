const markdown = /\.(?:md|markdown|mdx)$/i;
// Other people's code, test data and the settings of tools say nothing of what this project has decided.
const foreignFolder =
  /(?:^|\/)(?:node_modules|vendor|third[-_]party|fixtures|__fixtures__|testdata|__snapshots__|\.(?!github\/|adr\/|claude\/CLAUDE\.md$)[^/]+)\//i;
const boilerplate =
  /(?:^|\/)(?:changelog|licen[cs]e|code[-_]of[-_]conduct|pull_request_template|issue_template(?:\/[^/]+)?)\.\w+$/i;

/** Whether the knowledge base takes this file of the base branch. */
export function isDocument({ path }: { path: string }): boolean {
  return markdown.test(path) && !foreignFolder.test(path) && !boilerplate.test(path);
}
