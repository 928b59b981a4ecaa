/** Text is measured in code points. */
export const limits = {
  name: 200,
  title: 1000,
  prompt: 20_000,
  answer: 20_000,
  assumption: 20_000,
  comment: 20_000,
  documentBytes: 1024 * 1024,
  documentsPerTicket: 100,
  ticketsPerChangeset: 100,
  context: 100_000,
  description: 100_000,
  path: 4096,
  suggestions: 10,
  images: 10,
  imageBytes: 5 * 1024 * 1024,
  imagePixels: 100_000_000,
  questionsPerCall: 10,
  openQuestionsPerTicket: 200,
  pageSize: 200,
  twins: 200,
  lineComments: 200,
  patch: 3_000_000,
  channelsPerProject: 20,
  digestDays: 366,
  snoozeDays: 366,
  undoSeconds: 3600,
  waitSeconds: 86_400,
  answerWindowSeconds: 7 * 86_400,
  transcriptBytes: 50 * 1024 * 1024,
  requestBytes: 4 * 1024 * 1024,
} as const;

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}
