import type { ReactElement } from "react";
import { create } from "zustand";
import { keyName } from "../lib/keys/key-name.ts";
import { Button } from "./button.tsx";
import { KeyHint } from "./keys.tsx";
import { Modal } from "./modal.tsx";

interface Request {
  title: string;
  /** What cannot be undone. */
  detail: string;
  action: string;
  /** It destroys nothing. */
  isHarmless?: boolean;
  onConfirm: () => void;
}

const useRequest = create<Request | undefined>(() => undefined);
const close = (): void => useRequest.setState(undefined, true);

/** Asks before something that cannot be undone. */
export function askToConfirm(request: Request): void {
  useRequest.setState(request, true);
}

export function Confirmation(): ReactElement | null {
  const request = useRequest();
  if (!request) return null;
  const { title, detail, action, isHarmless, onConfirm } = request;

  function confirm(): void {
    close();
    onConfirm();
  }

  // Cancel comes first and so has the focus: the Enter that opened this cannot also confirm it.
  return (
    <Modal
      label={title}
      className="max-w-sm"
      onClose={close}
      onKeyDown={({ nativeEvent }) =>
        keyName(nativeEvent) === "y" && !nativeEvent.repeat && confirm()
      }
    >
      <div className="space-y-2 overflow-y-auto p-5">
        <h2 className="text-base font-semibold">{title}</h2>
        <p className="text-muted">{detail}</p>
        <div className="flex flex-wrap justify-end gap-2 pt-3">
          <Button onClick={close}>Cancel</Button>
          <Button variant={isHarmless ? "primary" : "danger"} onClick={confirm}>
            {action} <KeyHint action="confirm" />
          </Button>
        </div>
      </div>
    </Modal>
  );
}

export function ConfirmedButton({
  label,
  whom,
  ...request
}: Request & { label: string; whom?: string }): ReactElement {
  return (
    <Button
      variant="quiet"
      aria-label={whom && `${label}: ${whom}`}
      onClick={() => askToConfirm(request)}
    >
      {label}
    </Button>
  );
}
