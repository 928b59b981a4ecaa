import type { Core } from "../../base/core.ts";
import type { Subject } from "./attempts.ts";
import { lentModel } from "./lent-model.ts";
import type { Model } from "./model.ts";

export async function chooseModel(core: Core, subject: Subject, deadline: Date): Promise<Model> {
  if (!core.planner) return lentModel(core, subject, deadline);
  const { providerModel } = await import("./provider-model.ts");
  return providerModel(core.planner);
}
