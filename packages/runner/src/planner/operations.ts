import { graphql, type ResultOf } from "@cuebox/client/graphql";

export const newsSubscription = graphql(`
  subscription PlannerNews($runner: ID!) {
    plannerNews(runner: $runner) {
      hasWork
      finished
      abandoned
      files {
        id
        path
      }
    }
  }
`);

export const claimMutation = graphql(`
  mutation ConsultationClaim($runner: ID!) {
    consultationClaim(input: { runner: $runner }) {
      id
      token
      prompt
      tools
      readsRepository
      streams
      seconds
    }
  }
`);

export const streamMutation = graphql(`
  mutation ConsultationStream($input: ConsultationStreamInput!) {
    consultationStream(input: $input)
  }
`);

export const endMutation = graphql(`
  mutation ConsultationEnd($input: ConsultationEndInput!) {
    consultationEnd(input: $input)
  }
`);

export const fileMutation = graphql(`
  mutation PlannerFileSend($input: PlannerFileSendInput!) {
    plannerFileSend(input: $input)
  }
`);

export type News = ResultOf<typeof newsSubscription>["plannerNews"];
export type Consultation = NonNullable<ResultOf<typeof claimMutation>["consultationClaim"]>;
export type SentFile = ReturnType<typeof graphql.scalar<"PlannerFileInput">>;
