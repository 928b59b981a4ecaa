import { vi } from "vitest";
import { openDock } from "./landing.ts";

export const shortWindow = 20;

/** A project that works ahead, with a sandboxed runner that speaks the protocol step by step. */
export async function openNight(shop, settings = {}) {
  const dock = await openDock(shop, {
    workAhead: true,
    answerWindowSeconds: shortWindow,
    ...settings,
  });
  const sandbox = (sandboxed) =>
    dock.runner.api.mutate("runnerDescribe", { runner: dock.runner.id, sandboxed });
  await sandbox(true);

  /** Resolves once the server has done all that is due. */
  const settled = () =>
    vi.waitUntil(
      async () => {
        const [{ busy }] = await shop.database.$queryRaw`
          SELECT EXISTS (SELECT FROM "Job" WHERE name IN ('dependents', 'presumptions', 'release', 'windows'))
            OR EXISTS (
              SELECT FROM "Question" q JOIN "Project" p ON p.id = q."projectId" LEFT JOIN "Answer" a ON a."questionId" = q.id
              WHERE p.id = ${shop.id}::uuid AND (
                (a."releasedAt" IS NULL AND a."releaseAt" <= ${shop.clock.now()}::timestamp)
                OR (p."workAhead" AND q.status = 'OPEN' AND q.presumption IS NULL AND q."recommendedAnswer" IS NOT NULL
                    AND q."windowEndsAt" <= ${shop.clock.now()}::timestamp))) AS busy`;
        return !busy;
      },
      { timeout: 20_000, interval: 3 },
    );

  return {
    ...dock,
    sandbox,
    settled,
    async pass(seconds) {
      shop.clock.advance(seconds);
      await settled();
    },
    async ready(...blockedBy) {
      const ticket = await shop.newTicket({ blockedBy });
      await shop.move("READY", ticket);
      return ticket;
    },
  };
}
