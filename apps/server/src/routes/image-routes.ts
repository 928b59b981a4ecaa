import type { Core } from "@cuebox/core/base/core";
import { limits } from "@cuebox/core/base/limits";
import { Refusal } from "@cuebox/core/base/refusal";
import { authenticate } from "@cuebox/core/domains/access/authenticate";
import { downloadImage, uploadImages } from "@cuebox/core/use-cases/questions/images";
import { sendJson } from "../http/json.ts";
import { originOf } from "../http/origin.ts";
import { proofOf } from "../http/proof.ts";
import type { Route } from "../http/route.ts";
import { readUploads, type UploadLimit } from "../http/uploads.ts";

const forImages: UploadLimit = {
  mostFiles: limits.images * limits.questionsPerCall,
  tooLarge: (limit) =>
    new Refusal("LIMIT", `The limit of one upload is ${limit}, and that of an image 5 MB.`),
};

export function imageUploadRoute(core: Core): Route {
  return {
    path: /^\/api\/v1\/images$/,
    methods: ["POST"],
    failures: "plain",
    async handle(request, response) {
      const actor = await authenticate(core, proofOf(request));
      const { searchParams } = new URL(request.url ?? "", originOf(request));
      const input = { question: searchParams.get("question") ?? undefined };
      const images = await uploadImages(core, actor, input, () => readUploads(request, forImages));
      sendJson(response, 200, { images });
    },
  };
}

export function imageRoute(core: Core): Route {
  return {
    path: /^\/api\/v1\/images\/([^/]+)$/,
    methods: ["GET"],
    failures: "plain",
    async handle(request, response, id) {
      const actor = await authenticate(core, proofOf(request));
      const { mimeType, bytes } = await downloadImage(core, actor, { id });
      response.writeHead(200, {
        "Content-Type": mimeType,
        "Content-Length": bytes.length,
        "Cache-Control": "private, max-age=3600, immutable",
        "Cross-Origin-Resource-Policy": "same-origin",
        Vary: "Cookie, Authorization",
      });
      response.end(bytes);
    },
  };
}
