import { cpSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectApi } from "@cuebox/testing/api";
import { scratchDirectory } from "@cuebox/testing/scratch";
import { embeddedStorage } from "@cuebox/testing/storage";
import { expect, onTestFinished, test } from "vitest";
import { backUp, restore } from "../../apps/server/test/support/data.ts";
import { builtCommand, serve, start } from "../support/command.ts";
import { createProject } from "../support/project.ts";

const diskMegabytes = 128;
const noise = () => crypto.getRandomValues(Buffer.alloc(45_000)).toString("hex");

/** A small disk, which only this test and its server can see. */
async function smallDisk() {
  const mountPoint = scratchDirectory();
  const script = `mount -t tmpfs -o size=${diskMegabytes}m none "$0" && echo mounted && exec cat`;
  const holder = start(["--user", "--map-root-user", "--mount", "sh", "-c", script, mountPoint], {
    command: ["unshare"],
  });
  onTestFinished(() => holder.stop());
  await holder.prints(/mounted/);
  const pid = String(holder.child.pid);
  const fromOutside = join("/proc", pid, "root", mountPoint);
  cpSync((await embeddedStorage()).dataDirectory, fromOutside, { recursive: true });
  const filler = join(fromOutside, "filler");
  return {
    storage: { dataDirectory: mountPoint },
    command: [
      "nsenter",
      "--user",
      "--mount",
      "--preserve-credentials",
      "--target",
      pid,
      ...builtCommand,
    ],
    fill: () =>
      expect(() => writeFileSync(filler, Buffer.alloc(diskMegabytes * 2 ** 20))).toThrow("ENOSPC"),
    /** Room for tables to grow, but not for another 16 MB file of the log. */
    leaveLittle() {
      rmSync(filler, { force: true });
      const { bavail, bsize } = statfsSync(fromOutside);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - 8 * 2 ** 20));
    },
    makeRoom: () => rmSync(filler),
  };
}

test("a full disk is named, a log that cannot grow stops the server, and nothing acknowledged is lost", async () => {
  const disk = await smallDisk();
  const server = await serve(disk);
  onTestFinished(() => server.stop("SIGKILL"));
  const { token, ticket } = await createProject(server.api);
  const agent = connectApi(server.url, token);
  const acknowledged = [];
  async function ask(prompt, context) {
    await agent.mutate(
      "agentQuestionsRecord",
      { ticket, questions: [{ prompt, context }] },
      "{ askedKeys }",
    );
    acknowledged.push(prompt);
  }
  await ask("Before?");
  const backup = await backUp(server.api);
  disk.fill();
  await expect(backUp(server.api)).rejects.toThrow("disk is full");
  await expect(restore(server.api, backup)).rejects.toThrow("data directory's disk is full");
  await expect(ask("While full?", noise())).rejects.toThrow("disk is full");
  disk.makeRoom();
  await ask("With room again?");

  await expect(async () => {
    for (;;) {
      disk.leaveLittle();
      for (let count = 0; count < 20; count++)
        await server.api.mutate("ticketUpdate", { ticket, description: noise() });
    }
  }).rejects.toThrow("fetch failed");
  expect(await server.ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Make room"),
  });

  disk.makeRoom();
  const again = await server.startAgain();
  onTestFinished(() => again.stop());
  const { questions } = await again.api(`{ ticket(key: "${ticket}") { questions { prompt } } }`);
  expect(questions.map(({ prompt }) => prompt)).toEqual(acknowledged);
  await ask("After?");
});
