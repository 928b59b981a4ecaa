// The images that a call names, on their way to the server.
import type { ImageFile } from "@cuebox/client/images";
import { z } from "zod";
import { fields, list, text } from "../lenient.ts";
import type { Call } from "../tool.ts";
import { readInside } from "./read-inside.ts";

const mostImages = 10;

const parts = {
  path: text().optional(),
  data: text().optional(),
  name: text().optional(),
  id: text().optional(),
};

export type GivenImage = z.output<z.ZodObject<typeof parts>>;

const givenImage = z.preprocess(
  (given) => (typeof given === "string" ? { path: given } : given),
  fields(parts).refine(
    ({ path, data, id }) => [path, data, id].filter(Boolean).length === 1,
    "needs one of path, data and id.",
  ),
);

export const givenImages = z.preprocess(
  (given) => (typeof given === "string" && !/^\s*[[{]/.test(given) ? [given] : given),
  list(givenImage),
);

async function read({ directory }: Call, image: GivenImage, place: number): Promise<ImageFile> {
  const { path, data = "", name = `image ${place + 1}` } = image;
  if (!path) return { path: name, bytes: Buffer.from(data.replace(/^data:[^,]*,/, ""), "base64") };
  if (directory) return { path, bytes: await readInside(directory, path) };
  throw new Error(
    `“${path}” cannot be read over HTTP. Give the image as {"name": …, "data": …}, in base64.`,
  );
}

/** Uploads the images of each question, all or none. Returns the id of each. */
export async function uploadGiven(
  call: Call,
  ofQuestions: GivenImage[][],
): Promise<Map<GivenImage, string | undefined>> {
  const tooMany = ofQuestions.find((images) => images.length > mostImages);
  if (tooMany) {
    throw new Error(
      `A question has ${tooMany.length} images with its suggestions', and the limit is ${mostImages}.`,
    );
  }
  const all = ofQuestions.flat();
  const fresh = all.filter(({ id }) => !id);
  const files: ImageFile[] = [];
  for (const image of fresh) files.push(await read(call, image, all.indexOf(image)));
  const stored = files.length > 0 ? await call.images.upload(files, call.signal) : [];
  return new Map(all.map((image) => [image, image.id || stored[fresh.indexOf(image)]?.id]));
}
