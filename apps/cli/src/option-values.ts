// Parsers of what is typed for an option or an argument.
import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function notBlank(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It must not be empty.");
}

export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, notBlank(text)];
}

export function timeOfDay(text: string): string {
  if (/^(?:[01]?\d|2[0-3]):[0-5]\d$/.test(text)) return text;
  throw new InvalidArgumentError("It must be a time of day from 00:00 to 23:59, like 07:00.");
}

export function projectKey(text: string): string {
  if (/^[a-z]\w{0,19}$/i.test(text.trim())) return text.trim().toUpperCase();
  throw new InvalidArgumentError(
    "It must start with a letter and hold at most 20 letters, digits and underscores, like WEB.",
  );
}

export function ticketKey(text: string): string {
  if (/^[a-z]\w*-\d+$/i.test(text.trim())) return text.trim().toUpperCase();
  throw new InvalidArgumentError("It must be a ticket's key, like WEB-12.");
}

/** It is typed in any case, and sent in the API's. */
export function oneOf<Choice extends string>(...choices: Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((one) => one === text.trim().toUpperCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`It must be one of ${choices.join(", ").toLowerCase()}.`);
  };
}

export function ticketKeys(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map(ticketKey)];
}
