import { graphql, type ResultOf } from "@cuebox/client/graphql";

export const tonightSubscription = graphql(`
  subscription Tonight($project: String!) {
    tonight(project: $project) {
      preparation {
        isRunning
        isInspecting
        isInspected
        read
        pending
        unread
        questions
        tokensUsed
        problem
      }
      obstacles {
        kind
        problem
        remedy
        output
      }
      counts {
        finishes
        review
        provisional
        waits
      }
      tickets {
        key
        title
        priority
        outlook
        reason
        remedy
        questions {
          id
          key
          prompt
        }
        reading {
          state
          note
        }
      }
      workAhead
      gainFromWorkAhead
    }
  }
`);

export type Tonight = ResultOf<typeof tonightSubscription>["tonight"];
