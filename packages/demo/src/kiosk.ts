// The sample day: a library's kiosk, and the steps that the scripted agent takes on each ticket.

export const project = { key: "KIOSK", name: "Kiosk (scripted)" };

export const files = {
  "README.md": "# Kiosk\n\nMembers borrow and return books without a queue.\n",
  "receipt.js": "export function receipt(loans) {\n  return loans.map((loan) => loan.title);\n}\n",
};

export const checkCommand =
  'for file in *.js; do node --input-type=module --check < "$file" || exit 1; done';

const call = (tool: string, input: object): string => `call ${tool} | ${JSON.stringify(input)}`;
const write = (file: string, ...lines: string[]): string =>
  `overwrite ${[file, ...lines, ""].join(" | ")}`;
const report = (summary: string): string => `report done | ${summary}`;

// Two tickets ask this, so they are twins.
const askForLanguages =
  "ask Which languages does the kiosk speak? | English and Polish | English only";

export const backlog = [
  {
    title: "Print the due date on each receipt",
    steps: [
      askForLanguages,
      write(
        "receipt.js",
        'const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });',
        "export function receipt(loans) {",
        "  return loans.map((loan) => `${loan.title}, due ${day.format(loan.due)}`);",
        "}",
      ),
      call("record_assumption", {
        assumption: "A due date names its month in words.",
        rationale: "03/04 is read in two ways.",
      }),
      report("Each line of a receipt now ends with the loan's due date."),
    ],
  },
  {
    title: "Greet a member by name",
    steps: [
      askForLanguages,
      write("greeting.js", "export const greet = (member) => `Welcome, ${member.firstName}`;"),
      report("The first screen greets a member by their first name."),
    ],
  },
  {
    title: "Sign a member out when they walk away",
    steps: [
      "ask How long may the kiosk be idle before it signs out? | 30 seconds | 2 minutes",
      "recall session-decision.md",
      write(
        "session.js",
        "export function watchIdle(signOut, seconds) {",
        "  return setTimeout(signOut, seconds * 1000);",
        "}",
      ),
      report("The kiosk signs out by itself, after the time that you chose."),
    ],
  },
];
