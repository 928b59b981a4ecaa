import { createInterface } from "node:readline/promises";
import { stripVTControlCharacters } from "node:util";

/** Text from a server or an agent must not move the cursor, recolour the screen or retitle it. */
function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll(
    /[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu,
    "",
  );
}

/** So that a title cannot pass for several lines of a list. */
export function oneLine(text: string): string {
  return text.replaceAll(/\s+/g, " ").trim();
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** JSON escapes most control codes. The rest are escaped here, so the data stays whole. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, null, 2).replaceAll(
    /[\u007F-\u009F\u202A-\u202E\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  process.stdout.write(`${json}\n`);
}

export function report(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`cuebox: ${printable(message)}\n`);
}

export const isAtTerminal = process.stdin.isTTY && process.stderr.isTTY;

export async function confirm(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y(?:es)?$/i.test((await lines.question(`${printable(question)} [y/N] `)).trim());
  } catch {
    // Ctrl+C or Ctrl+D.
    return false;
  } finally {
    lines.close();
  }
}

/** Resolves at the first Ctrl+C or request to stop. A second one ends the process at once. */
export function untilStopped(): Promise<void> {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  return new Promise((resolve) => {
    const stop = (): void => {
      resolve();
      // npm passes on the Ctrl+C that the terminal has already sent, so one press arrives twice.
      setTimeout(() => signals.forEach((signal) => process.off(signal, stop)), 500).unref();
    };
    for (const signal of signals) process.on(signal, stop);
  });
}
