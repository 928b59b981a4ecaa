import { graphql, type ResultOf, type VariablesOf } from "@cuebox/client/graphql";

export const projectQuery = graphql(`
  query RunnerProject($key: String!) {
    project(key: $key) {
      repository
      baseBranch
      allowedCommands
      sandbox
      allowedHosts
      setupCommand
      checkCommand
      landing
    }
    server {
      plannerModel
    }
  }
`);

export const registerMutation = graphql(`
  mutation RunnerRegister($input: RunnerRegisterInput!) {
    runnerRegister(input: $input) {
      id
    }
  }
`);

export const describeMutation = graphql(`
  mutation RunnerDescribe($input: RunnerDescribeInput!) {
    runnerDescribe(input: $input) {
      id
    }
  }
`);

export const newsSubscription = graphql(`
  subscription RunnerNews($runner: ID!) {
    runnerNews(runner: $runner) {
      hasWork
      isAwaited
      held
      interrupted
      repository
      baseBranch
      landing
      hasLanding
      inspection
      agentFails
    }
  }
`);

export const claimMutation = graphql(`
  mutation RunClaim($input: RunClaimInput!) {
    runClaim(input: $input) {
      token
      branch
      blockerBranches
      blockers {
        key
        branch
        head
        kept
        changedFiles
      }
      dependents {
        key
        head
      }
      sessionId
      landing {
        way
        commit
        approvedBy
        checkCommand
        onto
        seen
        description {
          summaries
          decisions {
            title
            text
          }
          assumptions {
            text
            isConfirmed
          }
        }
      }
      reviewed
      run {
        id
        stage
        fallbackAgent
        runner {
          id
        }
        ticket {
          key
          title
          type
          project {
            repository
            baseBranch
            sandbox
            allowedHosts
            askedCommands
            setupCommand
            landing
          }
        }
      }
    }
  }
`);

export const renewMutation = graphql(`
  mutation RunRenew($run: ID!) {
    runRenew(input: { run: $run })
  }
`);

export const stepSubscription = graphql(`
  subscription RunStep($run: ID!, $conversation: RunConversation!) {
    runStep(run: $run, conversation: $conversation) {
      action
      message
      answerIds
      check {
        command
        passedTree
      }
    }
  }
`);

export const permissionSubscription = graphql(`
  subscription RunPermission(
    $run: ID!
    $subject: String!
    $details: String
    $environment: String
    $commands: [String!]
    $host: String
  ) {
    runPermission(
      run: $run
      subject: $subject
      details: $details
      environment: $environment
      commands: $commands
      host: $host
    ) {
      verdict
      answerIds
    }
  }
`);

export const acknowledgeMutation = graphql(`
  mutation RunAcknowledge($ids: [ID!]!) {
    agentAnswersAcknowledge(input: { answers: $ids, repeats: $ids })
  }
`);

export const askMutation = graphql(`
  mutation RunAsk($questions: [NewQuestionInput!]!) {
    agentQuestionsRecord(input: { questions: $questions }) {
      askedKeys
      briefing {
        ticket
        questions {
          key
          prompt
          answer
        }
      }
    }
  }
`);

export const logMutation = graphql(`
  mutation RunLog($run: ID!, $entries: [RunEntryInput!]!) {
    runLog(input: { run: $run, entries: $entries })
  }
`);

export const meterMutation = graphql(`
  mutation RunMeter($input: RunMeterInput!) {
    runMeter(input: $input)
  }
`);

export const checkMutation = graphql(`
  mutation RunCheck($input: RunCheckInput!) {
    runCheck(input: $input)
  }
`);

export const endMutation = graphql(`
  mutation RunEnd($input: RunEndInput!) {
    runEnd(input: $input) {
      state
    }
  }
`);

export const landingMutation = graphql(`
  mutation LandingReport($input: LandingReportInput!) {
    landingReport(input: $input)
  }
`);

export const landingSubscription = graphql(`
  subscription LandingNews($runner: ID!) {
    landingNews(runner: $runner) {
      key
      branch
      head
      isApproved
      isGone
      result
      pullRequest
      seen
      note
    }
  }
`);

export const filesQuery = graphql(`
  query RepositoryFiles($project: String!) {
    repositoryFiles(project: $project) {
      path
      hash
    }
  }
`);

export const filesMutation = graphql(`
  mutation RepositoryFilesUpdate($input: RepositoryFilesUpdateInput!) {
    repositoryFilesUpdate(input: $input)
  }
`);

export type RepositoryFile = ReturnType<typeof graphql.scalar<"RepositoryFileInput">>;
export type Project = NonNullable<ResultOf<typeof projectQuery>["project"]>;
export type News = ResultOf<typeof newsSubscription>["runnerNews"];
export type Claim = NonNullable<ResultOf<typeof claimMutation>["runClaim"]>;
export type SandboxMode = Claim["run"]["ticket"]["project"]["sandbox"];
export type Step = NonNullable<ResultOf<typeof stepSubscription>["runStep"]>;
export type Conversation = VariablesOf<typeof stepSubscription>["conversation"];
export type NewQuestion = VariablesOf<typeof askMutation>["questions"][number];
export type Entry = VariablesOf<typeof logMutation>["entries"][number];
export type Ending = Omit<VariablesOf<typeof endMutation>["input"], "run">;
export type Asked = Omit<VariablesOf<typeof permissionSubscription>, "run">;
export type CheckResult = Omit<VariablesOf<typeof checkMutation>["input"], "run">;
export type Failure = NonNullable<Ending["failure"]>;
export type Diff = NonNullable<Ending["diff"]>;
export type LandingOrder = NonNullable<Claim["landing"]>;
export type LandingReport = VariablesOf<typeof landingMutation>["input"];
export type Outcome = Omit<LandingReport, "ticket" | "head" | "run">;
export type WatchedTicket = ResultOf<typeof landingSubscription>["landingNews"][number];
