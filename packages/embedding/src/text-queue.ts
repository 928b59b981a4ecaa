export type Vector = Int8Array | null;
export type Urgency = "now" | "later";

interface TextQueue {
  add: (text: string, urgency: Urgency) => Promise<Vector>;
  /** Takes the vector of the text that was sent last. */
  answer: (vector: Vector) => void;
  /** Forgets everything, and rejects what waits. */
  clear: (error: Error) => void;
}

interface Request {
  text: string;
  urgency: Urgency;
  resolve: (vector: Vector) => void;
  reject: (error: Error) => void;
}

/** More than the model reads. */
const longestText = 1000;
/** A question's prompt is wanted again for its own vector, for the inbox and for its decision. */
const mostRemembered = 1000;
/** Behind more than these, a request would wait too long to be of use. */
const mostUrgent = 40;

/** Sends one text at a time, so that what a request waits for goes before background work. */
export function createTextQueue(send: (text: string) => void): TextQueue {
  const remembered = new Map<string, Promise<Vector>>();
  const waiting: Request[] = [];
  let sent: Request | undefined;

  function sendNext(): void {
    if (sent) return;
    const firstUrgent = waiting.findIndex(({ urgency }) => urgency === "now");
    [sent] = waiting.splice(Math.max(0, firstUrgent), 1);
    if (sent) send(sent.text);
  }

  return {
    add(whole, urgency) {
      const text = whole.slice(0, longestText).toWellFormed();
      const known = remembered.get(text);
      if (known) {
        const request = waiting.find((other) => other.text === text);
        if (request && urgency === "now") request.urgency = urgency;
        return known;
      }
      const urgent = waiting.filter((request) => request.urgency === "now");
      if (urgency === "now" && urgent.length >= mostUrgent)
        return Promise.reject(new Error("The model is busy."));

      const vector = new Promise<Vector>((resolve, reject) => {
        waiting.push({ text, urgency, resolve, reject });
      });
      remembered.set(text, vector);
      const [oldest] = remembered.keys();
      if (oldest !== undefined && remembered.size > mostRemembered) remembered.delete(oldest);
      sendNext();
      return vector;
    },
    answer(vector) {
      sent?.resolve(vector);
      sent = undefined;
      sendNext();
    },
    clear(error) {
      for (const request of [sent, ...waiting.splice(0)]) request?.reject(error);
      sent = undefined;
      remembered.clear();
    },
  };
}
