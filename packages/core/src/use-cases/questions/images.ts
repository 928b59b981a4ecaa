import { createHash } from "node:crypto";
import { v5 as idFromName } from "uuid";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { asId } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { abridged } from "../../base/wording.ts";
import { writeAs } from "../../base/write.ts";
import { type Actor, requireAgentToken } from "../../domains/access/actor.ts";
import { authorize } from "../../domains/access/policy.ts";
import { anyone, useCase } from "../../domains/access/use-case.ts";
import { type AttachedImage, expiryFrom, holdImages } from "../../domains/images/attach-images.ts";
import { readImage } from "../../domains/images/read-image.ts";

interface File {
  path: string;
  bytes: Uint8Array;
}

/** An agent uploads for its project, and a person for a question that they may answer. */
async function findProject({ database }: Core, actor: Actor, id?: string): Promise<string> {
  if (actor.kind !== "person") return requireAgentToken(actor).projectId;
  if (!id) throw new Refusal("INVALID", "is required.", { field: "question" });
  const question = await database.client.question.findUnique({
    where: { id: asId(id) },
    select: { projectId: true },
  });
  return authorize(actor, "tracker.write", question, `question ${id}`).projectId;
}

const printable = (path: string): string => path.replaceAll(/[\p{Cc}\p{Cf}]/gu, " ");

/** All or none. The files are read only once the caller is known to have the right. */
export const uploadImages = useCase({
  by: anyone,
  input: z.object({ question: z.string().optional() }),
  async run(core, actor, { question }, read: () => Promise<File[]>): Promise<AttachedImage[]> {
    const projectId = await findProject(core, actor, question);
    const images = (await read()).map(({ path, bytes }) => {
      const facts = readImage(abridged(printable(path), 300), Buffer.from(bytes));
      const name = abridged(printable(path).split("/").at(-1) ?? "", 100) || "image";
      const hash = createHash("sha256").update(bytes).digest("hex");
      const id = idFromName(`${projectId} ${hash} ${name}`, idFromName.URL);
      return { ...facts, id, name, bytes };
    });
    if (images.length === 0) throw new Refusal("INVALID", "The form holds no file.");
    await writeAs(core, actor, async (write) => {
      const expiresAt = expiryFrom(write.now);
      const ids = images.map(({ id }) => id);
      const known = await holdImages(write, projectId, ids, expiresAt);
      // In one order, or two uploads of the same images could wait for each other.
      for (const image of images.toSorted((a, b) => a.id.localeCompare(b.id))) {
        if (known.some(({ id }) => id === image.id)) continue;
        const data = { ...image, bytes: new Uint8Array(image.bytes), projectId, expiresAt };
        await write.queries.image.createMany({ data, skipDuplicates: true });
      }
    });
    return images.map(({ id, name, width, height }) => ({ id, name, width, height }));
  },
});

/** Its id cannot be guessed, and an agent learns that of an answer's image only at the release. */
export const downloadImage = useCase({
  by: anyone,
  input: z.object({ id: z.string() }),
  async run({ database }, actor, { id }): Promise<{ mimeType: string; bytes: Uint8Array }> {
    const image = await database.client.image.findUnique({ where: { id: asId(id) } });
    return authorize(actor, "tracker.read", image, `image ${id}`);
  },
});
