import type { Channel } from "@cuebox/db/generated/client";
import { z } from "zod";
import { addSeconds } from "../../base/clock.ts";
import { timeZoneName } from "../../base/fields.ts";

const timeOfDay = z.string().regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, "must be a time like 22:00.");

export const quietHours = z
  .object({ from: timeOfDay, until: timeOfDay, timeZone: timeZoneName })
  .refine(({ from, until }) => from !== until, {
    path: ["until"],
    error: "must differ from the start.",
  });

export type QuietHours = z.output<typeof quietHours>;

const day = 24 * 60;
// The clocks may change during the night.
const longestWaitMinutes = 30;

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

export function readQuietHours(channel: Pick<Channel, "quietHours">): QuietHours | null {
  return quietHours.safeParse(channel.quietHours).data ?? null;
}

/** Null outside the channel's quiet hours. Within them, when to look again. */
export function quietUntil(channel: Pick<Channel, "quietHours">, now: Date): Date | null {
  const hours = readQuietHours(channel);
  if (!hours) return null;
  const local = now.toLocaleTimeString("en-GB", { timeZone: hours.timeZone, timeStyle: "short" });
  const untilEnd = (time: string): number => (minutesOf(hours.until) - minutesOf(time) + day) % day;
  const left = untilEnd(local);
  if (left === 0 || left > untilEnd(hours.from)) return null;
  return addSeconds(now, Math.min(left, longestWaitMinutes) * 60 - now.getUTCSeconds());
}
