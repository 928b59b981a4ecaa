// Who may do what. A row is `name: [who, arguments, refusal]`.
// - `$name` stands for a thing in the project, which things.ts makes.
// - Arguments are wrapped in `input: {…}` where the field takes that.
// - `refusal` is for the few rows in which those who may still meet one, past the check of access.

const owner = ["owner"];
const admins = [...owner, "admin"];
const members = [...admins, "member", "browser"];
const people = [...members, "viewer"];
const agents = ["agent", "run"];
const runners = ["runner"];
const readers = [...people, ...agents, ...runners];
export const strangers = ["nobody", "revoked", "link"];
const anyone = [...readers, ...strangers];

/** Each is on both Query and Subscription. */
const live = {
  assumptions: [readers, "project: $project"],
  changeset: [readers, "id: $changeset"],
  changesets: [readers, "project: $project"],
  inbox: [people, "project: $project"],
  inboxCounts: [people, "project: $project"],
  invitations: [admins, "project: $project"],
  knowledgeEntry: [readers, "id: $entry"],
  members: [admins, "project: $project"],
  questionsAnsweredByPlanner: [people, "project: $project"],
  project: [readers, "key: $project"],
  projects: [readers],
  question: [readers, "id: $question"],
  questionsAnsweredByViewer: [people],
  reviewCounts: [people, "project: $project"],
  run: [readers, "id: $run"],
  questionsStalled: [people],
  suggestedRules: [people, "project: $project"],
  ticket: [readers, "key: $ticket"],
  unclaimedTickets: [people],
};

export const query = {
  ...live,
  digest: [people, "project: $project"],
  document: [readers, "id: $document"],
  people: [owner],
  questions: [readers, "ids: [$question]"],
  repositoryFiles: [[...members, ...runners], "project: $project"],
  server: [readers],
  ticketSearch: [readers, 'search: "a"'],
  viewer: [people],
};

export const subscription = {
  ...live,
  agentConnect: [agents, "agent: {}"],
  agentWait: [agents, "ticket: $own, timeoutSeconds: 0"],
  chatMessages: [people, "chat: $chat"],
  plannerNews: [runners, "runner: $runner"],
  runPermission: [runners, 'run: $run, subject: "ls"'],
  runStep: [runners, "run: $run, conversation: NEW"],
  runnerNews: [runners, "runner: $runner"],
  subChatMessages: [people, "question: $chat"],
};

export const mutation = {
  agentAnswersAcknowledge: [agents, "answers: [$answer]"],
  agentAssumptionRecord: [agents, 'ticket: $own, assumption: "A"'],
  agentBriefingRead: [agents, "ticket: $own"],
  agentCommentCreate: [agents, 'ticket: $own, text: "A"'],
  agentContextRead: [agents, "ticket: $own"],
  agentDocumentCreate: [agents, 'ticket: $own, title: "A", content: "A"'],
  agentDocumentUpdate: [agents, 'ticket: $own, document: $document, content: "B"'],
  agentKnowledgeRead: [agents, "id: $entry"],
  agentQuestionsRecord: [agents, 'ticket: $own, questions: [{ prompt: "A?" }]'],
  agentStageReportSubmit: [agents, 'ticket: $own, outcome: BLOCKED, summary: "A"'],
  agentTokenCreate: [admins, 'project: $project, name: "A"'],
  agentWorkPropose: [agents, 'ticket: $own, reason: "A", tickets: [{ title: "A" }]'],
  assumptionConfirm: [members, "assumption: $assumption"],
  assumptionsConfirm: [members, "assumptions: [$assumption]"],
  assumptionReject: [members, 'assumption: $assumption, correction: "B"'],
  changesetApprove: [members, "changeset: $changeset"],
  changesetReject: [members, "changeset: $changeset"],
  channelCreate: [people, "project: $project, kind: EMAIL, target: $address"],
  channelDelete: [people, "channel: $channel"],
  channelTest: [people, "channel: $channel"],
  channelUpdate: [people, "channel: $channel, onlyBlocking: false"],
  chatReplyRetry: [members, "chat: $chat", "CONFLICT"],
  chatReplyStop: [members, "chat: $chat"],
  chatSend: [members, 'chat: $chat, text: "A"'],
  chatStart: [members, 'project: $project, text: "A"', "CONFLICT"],
  commentCreate: [members, 'ticket: $ticket, text: "A"'],
  consultationClaim: [runners, "runner: $runner"],
  consultationEnd: [runners, 'runner: $runner, consultation: "A", tokens: 1'],
  consultationStream: [runners, 'runner: $runner, consultation: "A", text: "A"'],
  invitationAccept: [people, 'secret: "unknown"', "NOT_FOUND"],
  invitationCreate: [admins, 'project: $project, email: "a@example.com", role: ADMIN'],
  invitationRevoke: [admins, "invitation: $invitation"],
  knowledgeCreate: [members, 'project: $project, kind: NOTE, title: "A", body: "A"'],
  knowledgeRecall: [members, "entry: $entry"],
  knowledgeSupersede: [members, "entry: $entry"],
  knowledgeUpdate: [members, 'entry: $entry, title: "B"'],
  memberRemove: [admins, "project: $project, person: $person"],
  memberRoleSet: [admins, "project: $project, person: $person, role: ADMIN"],
  passwordReset: [owner, "person: $person"],
  passwordSet: [people, 'password: "short"', "INVALID"],
  personRemove: [owner, "person: $person"],
  personalTokenCreate: [people, 'name: "A"'],
  plannerCheck: [admins, "project: $project"],
  plannerFileSend: [runners, 'runner: $runner, request: "A"'],
  projectCreate: [owner, 'key: "TABLE", name: "A"'],
  projectUpdate: [admins, "project: $project, loopLimit: 4"],
  questionAnswer: [members, 'question: $question, text: "A"'],
  questionAnswerAmend: [members, 'question: $answered, text: "B"'],
  questionAnswerStandingSet: [members, "question: $answered, standing: false"],
  questionAnswerUndo: [members, "question: $held"],
  questionSnooze: [people, "question: $question"],
  questionTakeOver: [members, "question: $question"],
  questionsAnswer: [members, 'answers: [{ question: $question, text: "A" }]'],
  questionsMark: [people, "questions: [$question], read: true"],
  repositoryFilesUpdate: [[...members, ...runners], 'project: $project, repository: "shop"'],
  runClaim: [runners, "runner: $runner"],
  runCheck: [runners, 'run: $run, command: "make", passed: true, output: ""'],
  runEnd: [runners, "run: $run"],
  runLog: [runners, 'run: $run, entries: [{ kind: REPLY, number: 1, text: "A" }]'],
  runMeter: [runners, "run: $run, tokens: 1, turns: 1"],
  runRenew: [runners, "run: $run"],
  runnerDescribe: [runners, "runner: $runner, sandboxed: true"],
  runnerRegister: [runners, 'identity: "A", name: "A", agent: "claude", slots: 1'],
  runnerTokenCreate: [admins, 'project: $project, name: "A"'],
  signInLinkCreate: [people],
  signOut: [people, "", "INVALID"],
  subChatSend: [members, 'question: $question, text: "A"'],
  ticketCreate: [members, 'project: $project, title: "A"'],
  ticketDriverSet: [members, "ticket: $ticket, driver: ATTACHED"],
  ticketLink: [members, "ticket: $ticket, other: $own, relation: RELATES"],
  ticketMove: [members, "ticket: $ticket, state: CANCELLED"],
  ticketUnlink: [members, "ticket: $ticket, other: $own, relation: RELATES"],
  ticketUnpause: [members, "ticket: $paused"],
  ticketUpdate: [members, 'ticket: $ticket, title: "B"'],
  ticketsMove: [members, "tickets: [$ticket], state: CANCELLED"],
  tokenRevoke: [admins, "token: $token"],
  viewerUpdate: [people, "undoSeconds: 5"],
  visitRecord: [people],
};

/** The arguments are JSON. */
export const tool = {
  add_task_comment: [agents, '"ticket": $own, "content": "A"'],
  add_task_document: [agents, '"ticket": $own, "title": "A", "content": "A"'],
  get_knowledge: [agents, '"id": $entry'],
  list_open_questions: [agents, '"ticket": $own'],
  propose_work: [agents, '"ticket": $own, "reason": "A", "tickets": [{ "title": "A" }]'],
  raise_question: [agents, '"ticket": $own, "question": "B?"'],
  record_assumption: [agents, '"ticket": $own, "assumption": "B"'],
  record_open_questions: [
    agents,
    '"ticket": $own, "questions": [{ "prompt": "C?", "kind": "product", "blocking": true }]',
  ],
  search_knowledge: [agents, '"query": "invoices"'],
  submit_stage_report: [agents, '"ticket": $own, "outcome": "blocked", "summary": "B"'],
  ticket_context: [agents, '"ticket": $own'],
  update_task_document: [agents, '"ticket": $own, "document_id": $document, "content": "C"'],
  wait_for_answer: [agents, '"ticket": $own, "timeout_seconds": 0'],
};

/** By method and the route's name in start-server.ts. The arguments are a path, then a body. */
export const route = {
  "GET graphql": [readers, "/graphql?query={__typename}"],
  "POST graphql": [readers, '/graphql {"query": "{ __typename }"}'],
  "POST mcp": [agents, '/mcp {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}'],
  // Its only token is that of a consultation, which lent-planner.test.ts tries.
  "POST plannerTools": [anyone, "/api/v1/planner/tools {}", "UNAUTHENTICATED"],
  "POST answer": [members, '/api/v1/questions/$question/answer {"answer": "A"}'],
  "GET transcript": [runners, "/api/v1/runs/$transcribed/transcript"],
  "PUT transcript": [runners, "/api/v1/runs/$run/transcript?session=s A"],
  "POST import": [members, "/api/v1/projects/$project/import {}", 415],
  "GET backup": [owner, "/api/v1/backup"],
  "POST restore": [owner, "/api/v1/restore?replace=true {}", "INVALID"],
  "GET metrics": [owner, "/metrics"],
  "GET health": [anyone, "/healthz"],
  "GET readiness": [anyone, "/readyz"],
  "GET pages": [anyone, "/inbox"],
  "GET signInLink": [anyone, "/sign-in/unknown", "UNAUTHENTICATED"],
  "GET signInMethods": [anyone, "/api/auth/methods"],
  "POST password": [anyone, "/api/auth/password {}", "INVALID"],
  "POST invitation": [anyone, '/api/auth/invitation {"secret": "unknown"}', "NOT_FOUND"],
  "POST join": [anyone, "/api/auth/join {}", "INVALID"],
  "POST oidc": [anyone, "/api/auth/oidc {}", "NOT_FOUND"],
  "GET oidcCallback": [anyone, "/api/auth/callback/oidc", "NOT_FOUND"],
};
