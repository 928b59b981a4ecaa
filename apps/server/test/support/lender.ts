import { onTestFinished } from "vitest";
import { newRunner } from "./runner.ts";

/** A runner that lends its agent, with both played step by step. It is online. */
export async function newLender(shop, fields = {}) {
  const runner = await newRunner(shop, { slots: 0, lendsAgent: true, ...fields });
  const { id, api } = runner;
  const online = runner.goOnline();
  const news = api.subscribe(
    `subscription { plannerNews(runner: "${id}") { hasWork finished abandoned files { id path } } }`,
  );
  const leave = () => [online, news].forEach((live) => live.close());
  onTestFinished(leave);
  await online.until(() => true);

  const answered = new Set();

  async function next() {
    let claimed;
    let heard = 0;
    const isFresh = ({ hasWork }) => hasWork && news.seen.length > heard;
    while (!claimed) {
      await news.until(isFresh);
      // News that comes during the claim may be of work that the claim has missed.
      heard = news.seen.length;
      const selection = "{ id token prompt tools readsRepository }";
      claimed = await api.mutate("consultationClaim", { runner: id }, selection);
    }
    const own = { runner: id, consultation: claimed.id };
    return {
      ...claimed,
      tools: JSON.parse(claimed.tools).map(({ name }) => name),
      async call(name, input) {
        const response = await fetch(`${api.url}/api/v1/planner/tools`, {
          method: "POST",
          headers: { Authorization: `Bearer ${claimed.token}`, "Content-Type": "application/json" },
          body: JSON.stringify({ name, input }),
        });
        return response.ok ? (await response.json()).data : response.status;
      },
      say: (text) => api.mutate("consultationStream", { ...own, text }, ""),
      end: (more) => api.mutate("consultationEnd", { ...own, tokens: 100, ...more }, ""),
    };
  }

  return {
    ...runner,
    news,
    online,
    next,
    leave,
    /** With no text, the base branch has no such file. */
    async sendFile(text) {
      const isNew = ({ id: request }) => !answered.has(request);
      const { files } = await news.until((now) => now.files.some(isNew));
      const { id: request, path } = files.find(isNew);
      answered.add(request);
      const file = text && { path, text, commit: "c0ffee" };
      await api.mutate("plannerFileSend", { runner: id, request, file }, "");
    },
  };
}
