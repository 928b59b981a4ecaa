// Images on their way to the agent.
import type { CallToolResult } from "@modelcontextprotocol/server";
import { fields, text } from "../lenient.ts";
import type { NewAnswer } from "../new-answers.ts";
import { addedByClients, type Call, clientHints, listed } from "../tool.ts";
import { mostImageBytes } from "./read-inside.ts";

type Content = CallToolResult["content"];

function asContent({ mimeType, bytes }: { mimeType: string; bytes: Uint8Array }): Content[number] {
  return { type: "image", mimeType, data: Buffer.from(bytes).toString("base64") };
}

/**
 * As many as a client takes in one message. One that is left out, or cannot be fetched now, is not
 * lost: its answer's text says how to get it.
 */
export async function imagesOfAnswers(call: Call, answers: NewAnswer[]): Promise<Content> {
  const content: Content = [];
  const shown = new Set<string>();
  let room = mostImageBytes;
  for (const { ticket, key, images } of answers.filter(({ repeat }) => !repeat)) {
    for (const { id } of images.filter((image) => !shown.has(image.id))) {
      const image = await call.images.download(id, call.signal).catch(() => undefined);
      if (!image || image.bytes.length > room) return content;
      room -= image.bytes.length;
      shown.add(id);
      const caption = `Image ${id}, of the answer to ${ticket} ${key}:`;
      content.push({ type: "text", text: caption }, asContent(image));
    }
  }
  return content;
}

const input = fields(
  {
    id: text()
      .transform((id) => id.trim().toLowerCase())
      .refine((id) => /^[\da-f-]{36}$/.test(id), "must be the id that an answer names."),
  },
  [...addedByClients, "ticket"],
);

/** It has no structured result, since some clients show the model only that where there is one. */
export const getImage = {
  name: "get_image",
  listing: {
    title: "Look at an image",
    description:
      "Look at an image that an answer or a decision names, unless you have been shown it.",
    inputSchema: listed(input),
    ...clientHints(true),
  },
  async run(given: unknown, { images, signal }: Pick<Call, "images" | "signal">): Promise<Content> {
    return [asContent(await images.download(input.parse(given).id, signal))];
  },
};
