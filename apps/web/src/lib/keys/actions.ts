export interface Action {
  label: string;
  group: "Answer" | "Question" | "Many at once" | "Review" | "Diff" | "Move" | "Go to";
  /** As `keyName` spells them. A space separates the presses of a sequence. */
  keys: readonly string[];
  /** What the help shows, where listing every key would be noise. */
  shownAs?: readonly string[];
  /** It fires again while its key is held. */
  repeats?: boolean;
  /** It is no single key: it works in a text field, and with single keys turned off. */
  whileTyping?: boolean;
  /** It means nothing apart from its key, so no palette or menu lists it. */
  onlyKey?: boolean;
  /** While typing, it works only in a field inside this. */
  within?: string;
  /** It sends something, so the palette never offers it first. */
  commits?: boolean;
}

/** In the order of the suggestions that they pick. */
export const suggestionKeys = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

const definitions = {
  pickSuggestion: {
    label: "Answer with that suggestion, or tick it where several may be picked",
    group: "Answer",
    keys: suggestionKeys,
    shownAs: ["1–9", "0"],
    onlyKey: true,
  },
  editSuggestion: {
    label: "Put that suggestion in the editor",
    group: "Answer",
    keys: suggestionKeys.map((digit) => `Shift+${digit}`),
    shownAs: ["Shift+digit"],
    onlyKey: true,
  },
  editOffer: { label: "Edit what “Always allow” adds", group: "Answer", keys: ["e"] },
  acceptRecommendation: {
    label: "Accept the recommended answer",
    group: "Answer",
    keys: ["a"],
    commits: true,
  },
  writeAnswer: { label: "Write an answer", group: "Answer", keys: ["r", "Enter"] },
  sendAnswer: {
    label: "Answer and resume",
    group: "Answer",
    keys: ["Mod+Enter"],
    within: "[data-answers]",
    onlyKey: true,
    whileTyping: true,
  },
  leaveEditor: {
    label: "Leave the editor and keep the draft, or close the sub-chat",
    group: "Answer",
    keys: ["Escape"],
    onlyKey: true,
    whileTyping: true,
  },
  undoAnswer: { label: "Undo the last answer", group: "Answer", keys: ["u"], commits: true },
  sendDecision: {
    label: "Answer with the decision that seems to settle it",
    group: "Answer",
    keys: ["f"],
    commits: true,
  },
  makeStanding: {
    label: "Make this answer or decision a standing rule, or else your last answer",
    group: "Question",
    keys: ["Shift+s"],
    commits: true,
  },
  useDecision: {
    label: "Put the top related decision in the editor",
    group: "Question",
    keys: ["d"],
  },
  useSuggestion: {
    label: "Put the planner's suggestion in the editor",
    group: "Question",
    keys: ["p"],
  },
  openChat: { label: "Open the sub-chat", group: "Question", keys: ["c"] },
  snooze: { label: "Snooze", group: "Question", keys: ["s"] },
  markUnread: { label: "Mark as unread", group: "Question", keys: ["Shift+u"] },
  tickSimilar: {
    label: "Tick twins or similar questions, to give them the same answer",
    group: "Question",
    keys: ["m"],
  },
  select: { label: "Select this question or ticket", group: "Many at once", keys: ["x"] },
  selectAll: {
    label: "Select all on this page that go ahead on a recommendation",
    group: "Many at once",
    keys: ["Shift+x"],
  },
  acceptSelected: {
    label: "Accept the recommendations of the selected",
    group: "Many at once",
    keys: ["Shift+a"],
    commits: true,
  },
  previousChat: { label: "Previous question with a sub-chat", group: "Move", keys: ["["] },
  nextChat: { label: "Next question with a sub-chat", group: "Move", keys: ["]"] },
  confirm: {
    label: "Confirm the assumption, or approve the changeset",
    group: "Review",
    keys: ["y"],
    commits: true,
  },
  reject: { label: "Reject it, or overrule the answer", group: "Review", keys: ["n"] },
  confirmAll: {
    label: "Confirm all assumptions on this page",
    group: "Review",
    keys: ["Shift+y"],
    commits: true,
  },
  land: { label: "Land the ticked tickets", group: "Review", keys: ["Shift+y"], commits: true },
  nextFile: { label: "Next file", group: "Diff", keys: ["l"], repeats: true },
  previousFile: { label: "Previous file", group: "Diff", keys: ["h"], repeats: true },
  findFile: { label: "Go to a file", group: "Diff", keys: ["t"] },
  nextChange: { label: "Next change", group: "Diff", keys: ["Shift+l"], repeats: true },
  previousChange: { label: "Previous change", group: "Diff", keys: ["Shift+h"], repeats: true },
  nextLine: {
    label: "Next line",
    group: "Diff",
    keys: ["Shift+j", "Shift+ArrowDown"],
    shownAs: ["Shift+j"],
    repeats: true,
  },
  previousLine: {
    label: "Previous line",
    group: "Diff",
    keys: ["Shift+k", "Shift+ArrowUp"],
    shownAs: ["Shift+k"],
    repeats: true,
  },
  commentOnLine: { label: "Comment on the line", group: "Diff", keys: ["i"] },
  foldFile: { label: "Fold or unfold the file", group: "Diff", keys: ["z"] },
  switchDiff: {
    label: "Show all changes, or those since the last review",
    group: "Diff",
    keys: ["v"],
  },
  open: { label: "Open the selected row", group: "Move", keys: ["o", "Enter"] },
  next: { label: "Next", group: "Move", keys: ["j", "ArrowDown"], repeats: true },
  previous: {
    label: "Previous",
    group: "Move",
    keys: ["k", "ArrowUp"],
    repeats: true,
  },
  walk: { label: "Start the morning, or go on to its next step", group: "Move", keys: ["w"] },
  goToInbox: { label: "Inbox", group: "Go to", keys: ["g i"] },
  goToTickets: { label: "Tickets", group: "Go to", keys: ["g t"] },
  goToAssumptions: { label: "Assumptions", group: "Go to", keys: ["g a"] },
  goToChangesets: { label: "Changesets", group: "Go to", keys: ["g c"] },
  goToKnowledge: { label: "Knowledge", group: "Go to", keys: ["g k"] },
  goToLanding: { label: "Landing", group: "Go to", keys: ["g l"] },
  goToTonight: { label: "Tonight", group: "Go to", keys: ["g e"] },
  goToDigest: { label: "Digest", group: "Go to", keys: ["g d"] },
  openPalette: {
    label: "Command palette",
    group: "Go to",
    keys: ["Mod+k"],
    whileTyping: true,
    onlyKey: true,
  },
  search: { label: "Search this page", group: "Go to", keys: ["/"] },
  showHelp: { label: "Keyboard shortcuts", group: "Go to", keys: ["?"] },
} satisfies Record<string, Action>;

export type ActionId = keyof typeof definitions;

/** Every keyboard action. The keys, their hints, the palette, the menus and the help all read this. */
export const actions: Record<ActionId, Action> = definitions;
