import { graphql, type VariablesOf } from "@cuebox/client/graphql";

export const reportMutation = graphql(`
  mutation RunnerInspectionReport($input: RunnerInspectionReportInput!) {
    runnerInspectionReport(input: $input)
  }
`);

export type Report = Omit<VariablesOf<typeof reportMutation>["input"], "runner">;
export type BaseCheck = NonNullable<Report["base"]>;
