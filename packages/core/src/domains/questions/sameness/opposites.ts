// The English words that turn a question into its opposite.
import { stemsOf } from "./stems.ts";

export const negations = new Set([
  "not",
  "no",
  "never",
  "without",
  "none",
  "neither",
  "nor",
  "avoid",
  "except",
  "unless",
  "nobody",
  "nothing",
]);

/** A question with a word from one of these lists, and one with none from it, do not get the same "yes". */
export const reversers = [
  // Taking away, forbidding and ending.
  `remove drop delete discard purge erase strip wipe prune clear invalidate evict destroy scrap ditch uninstall
   disable deactivate exclude omit skip ignore gitignore bypass exempt waive spare forgo exceed off
   disregard neglect overlook violate circumvent evade immune blind interrupt inhibit withdraw
   block deny reject refuse decline forbid forbidden prevent disallow ban prohibit revoke suspend
   hide hidden suppress silence mute conceal withhold withheld redact mask anonymize anonymise
   stop halt pause abandon abort cancel kill terminate retire discontinue revert rollback undo`,
  // Leaving things as they are.
  "unchanged untouched unmodified intact alone stay remain",
  // Setting a bound.
  "cap restrict freeze frozen confine",
  // Not yet.
  "wait postpone defer delay later",
  // Something is wrong with it.
  `bad wrong mistake risky risk dangerous unsafe harmful hurt waste overkill unnecessary needless
   pointless redundant premature accidental unintended unacceptable excessive blocker`,
  // It is about someone else, or about whether it matters at all.
  "others",
  "matter",
].map((words) => new Set(stemsOf(words)));

/** The two ends of each. Words at one end count as the same word. */
export const axes: [string, string][] = [
  ["keep kept retain preserve", "remove drop delete discard purge erase strip"],
  ["add create introduce install", "remove drop delete discard purge erase strip uninstall"],
  ["enable activate", "disable deactivate"],
  ["include inclusive", "exclude exclusive omit"],
  [
    "allow permit accept whitelist allowlist",
    "block deny reject refuse forbid forbidden prevent disallow ban prohibit blacklist",
  ],
  ["show shown display visible reveal expose", "hide hidden conceal invisible"],
  [
    "increase raise higher larger bigger longer extend more",
    "decrease lower reduce smaller shorter shorten fewer less",
  ],
  ["require mandatory compulsory", "optional"],
  ["ascending oldest", "descending newest"],
  ["before", "after"],
  ["minimum min", "maximum max"],
  ["public", "private"],
  ["expand", "collapse"],
  ["upgrade bump", "downgrade"],
  ["pass succeed success", "fail failure"],
  ["automatic automatically", "manual manually"],
  ["sync synchronous synchronously", "async asynchronous asynchronously"],
  ["lazy lazily", "eager eagerly"],
  ["sensitive", "insensitive"],
  ["start resume continue proceed carry", "stop pause halt abort cancel"],
  ["expire temporary temporarily", "forever permanent permanently indefinitely"],
  ["open", "close dismiss"],
  ["lock", "unlock"],
  ["login", "logout"],
  ["optin", "optout"],
  ["import", "export"],
  ["upload", "download"],
  ["read", "write written"],
  ["encrypt", "decrypt"],
  ["grant", "revoke"],
  ["split separate apart", "merge combine together share"],
  ["first", "last"],
  ["above top", "below bottom"],
  ["left", "right"],
  ["soft", "hard"],
  ["light", "dark"],
  ["online", "offline"],
  ["inside internal", "outside external"],
  ["incoming inbound", "outgoing outbound"],
  ["frontend client browser", "backend server"],
  ["true", "false"],
  ["up upward", "down downward"],
  ["on", "off"],
  ["concurrently concurrent parallel", "serially serial"],
  ["singly", "repeatedly reusable"],
  ["truncate", "untruncated"],
  ["statically static", "dynamic dynamically"],
  ["strict strictly tighten", "lenient loose loosen relax"],
  ["absolute", "relative"],
  ["mutable editable writable", "immutable readonly"],
  ["mock stub fake", "real"],
  ["early earlier", "late later"],
  ["push", "pull"],
  ["major", "minor"],
  ["horizontal horizontally", "vertical vertically"],
  ["uppercase", "lowercase"],
  ["singular", "plural"],
  ["implicit implicitly", "explicit explicitly"],
  ["verbose", "quiet silent silently"],
];

/** Opposites too, but the words at one end are not the same word. */
const looseAxes: [string, string][] = [
  [
    "keep kept retain preserve maintain stay remain leave survive persist reuse",
    "replace overwrite rewrite rename refactor upgrade migrate move reset break empty regenerate recreate rebuild",
  ],
  ["charge paid billable", "free"],
  ["cache", "fresh"],
  ["resizable adjustable configurable variable flexible", "fixed hardcode constant"],
  ["enforce bound obey respect honour honor", "override"],
];

export const opposites = [...axes, ...looseAxes].map((ends) =>
  ends.map((words) => new Set(stemsOf(words))),
);
