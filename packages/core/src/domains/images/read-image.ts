// Judges a file by its bytes, whatever it is called.
import { imageDimensionsFromData } from "image-dimensions";
import { formatCount, limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";

/** A screenshot that is still being written has a sound header, and no end. */
const isWhole: Record<string, ((bytes: Buffer) => boolean) | undefined> = {
  png: (bytes) => bytes.includes("\0\0\0\0IEND"),
  // An end marker after a scan. It need not be last, since cameras append to the file.
  jpeg: (bytes) => bytes.lastIndexOf("ffd9", -1, "hex") > bytes.indexOf("ffda", 0, "hex"),
  webp: (bytes) => bytes.length >= bytes.readUInt32LE(4) + 8,
};

export function readImage(
  name: string,
  bytes: Buffer,
): { mimeType: string; width: number; height: number } {
  if (bytes.length > limits.imageBytes) {
    throw new Refusal(
      "LIMIT",
      `“${name}” has ${formatCount(bytes.length)} bytes, and the limit of an image is 5 MB.`,
    );
  }
  const { type = "", width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  const check = isWhole[type];
  if (!check) throw new Refusal("INVALID", `“${name}” is not a PNG, JPEG or WebP image.`);
  if (width * height === 0 || !check(bytes))
    throw new Refusal("INVALID", `“${name}” is damaged or cut short.`);
  // A small file can unpack to more than a browser's memory.
  if (width * height > limits.imagePixels) {
    throw new Refusal(
      "LIMIT",
      `“${name}” has ${width} × ${height} pixels, and the limit is 100 million.`,
    );
  }
  return { mimeType: `image/${type}`, width, height };
}
