import { graphql, type ResultOf } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { Snippet } from "../../ui/snippet.tsx";

export const messengerFields = graphql(`
  fragment MessengerFields on Messenger {
    kind
    name
    isSetUp
    problem
    botName
    botUrl
    pairingMessage
  }
`);

export type Messenger = ResultOf<typeof messengerFields>;

/** `account` is empty until the bot has had the code. */
export function Pairing({
  messenger,
  code,
  account,
}: {
  messenger: Messenger;
  code: string;
  account: string;
}): ReactElement {
  const { name, botName, botUrl, pairingMessage } = messenger;
  const bot = botUrl ? (
    <a className="underline" href={botUrl.replace("CODE", code)} target="_blank" rel="noreferrer">
      {botName}
    </a>
  ) : (
    "the bot"
  );
  return (
    <div aria-live="polite" className="space-y-2">
      {account ? (
        <p>
          Paired with {account}. Questions will come from {bot} in {name}.
        </p>
      ) : (
        <>
          <p>
            Send this to {bot} in {name}, in a direct message, within 15 minutes. Whoever sends it
            can answer as you.
          </p>
          <Snippet label="Pairing code" text={pairingMessage.replace("CODE", code)} />
        </>
      )}
    </div>
  );
}
