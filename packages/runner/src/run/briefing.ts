// What only the runner knows, and adds to a conversation's first message.
import type { Outcome } from "./shell-command.ts";

const aboutSandbox = `## Your sandbox
You can write only this directory and $TMPDIR, and you have no credentials. Package registries can be reached. Any other host, and any command that pushes, publishes, deploys or sends, waits for a human, so do without them where you can.`;

const indented = (text: string): string => text.replaceAll(/^/gm, "    ");

interface Facts {
  sandboxed: boolean;
  firstTask: string | undefined;
  setUp: (Outcome & { command: string }) | undefined;
}

export function runnerNotes({ sandboxed, firstTask, setUp }: Facts): string[] {
  const failedSetUp =
    setUp?.passed === false &&
    `## The set-up failed\nThis ran before you started. Mend it if this branch is the cause, and ask if you cannot work without it.\n\n${indented(`$ ${setUp.command}\n${setUp.output}`)}`;
  return [firstTask && `## First\n${firstTask}`, failedSetUp, sandboxed && aboutSandbox].filter(
    (note) => typeof note === "string",
  );
}
