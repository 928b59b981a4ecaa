import type { Address } from "@cuebox/client/address";
import { graphql } from "@cuebox/client/graphql";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { type Finding, ok, warn } from "./finding.ts";

const matchingQuery = graphql(`
  query DoctorMatching {
    server {
      embeddingModel {
        state
        note
      }
    }
  }
`);

export async function checkMatching(address: Address): Promise<Finding> {
  const { server } = await createRemoteClient(() => address).request(matchingQuery, {});
  const { state, note } = server.embeddingModel;
  if (state === "READY") return ok(`by meaning and words. ${note}`);
  return (state === "OFF" ? ok : warn)(`by words alone. ${note}`);
}
