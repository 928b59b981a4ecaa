// A path comes from a model, and what it names is shown to everyone in the project.
import { constants } from "node:fs";
import { open, realpath } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";

export const mostImageBytes = 5 * 1024 * 1024;

function isInside(directory: string, path: string): boolean {
  const way = relative(directory, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Reads a file that lies in the directory once every link has been followed. */
export async function readInside(directory: string, path: string): Promise<Buffer> {
  const refusal = (problem: string): Error => new Error(`“${path}” ${problem}`);
  const named = resolve(directory, path);
  const real = await realpath(named).catch(() => undefined);
  if (!(real ? isInside(await realpath(directory), real) : isInside(directory, named)))
    throw refusal(`is outside the working directory. Only files in ${directory} can be attached.`);
  if (!real) throw refusal(`does not exist in ${directory}.`);

  // Opening a named pipe would otherwise wait for its writer.
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const file = await open(real, flags).catch((error: NodeJS.ErrnoException) => {
    throw refusal(`cannot be read (${error.code}).`);
  });
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw refusal("is not a file.");
    if (stats.size > mostImageBytes)
      throw refusal(
        `has ${stats.size.toLocaleString("en-US")} bytes, and the limit of an image is 5 MB.`,
      );
    return await file.readFile();
  } finally {
    await file.close();
  }
}
