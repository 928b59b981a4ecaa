import type { AttachedImage } from "@cuebox/core/domains/images/attach-images";
import { builder } from "./builder.ts";

export const Image = builder.objectRef<AttachedImage>("Image").implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name", { description: "The name of the file that it came from." }),
    url: t.string({
      description: "A path on this server. It takes the same credentials as the API.",
      resolve: ({ id }) => `/api/v1/images/${id}`,
    }),
    width: t.exposeInt("width"),
    height: t.exposeInt("height"),
  }),
});

/** The list is one short column, and nothing can be nested in it. */
export const imagesCost = { field: 1, multiplier: 1 };

export const uploadedIds = "The ids that `POST /api/v1/images` returned.";
