export interface Clock {
  /** It never goes back. */
  now: () => Date;
  /** Calls back once, at `time` or soon after. Returns a function that cancels it. */
  at: (time: Date, callback: () => void) => () => void;
  /** Like `at`, for a wait that a jump of the clock, as on waking, must not cut short. */
  after: (seconds: number, callback: () => void) => () => void;
}

// Node's timers stand still while the machine sleeps, so a long one would miss its time.
const longestTimerMs = 1000;
// Stored deadlines must still come when the machine's clock is set back. So this one goes on, a
// little slower, until the machine's has caught up.
const slowestRate = 0.9;

export function createSystemClock(): Clock {
  let time = Date.now();
  let readAt = performance.now();

  function now(): Date {
    const before = readAt;
    readAt = performance.now();
    time = Math.max(Date.now(), time + (readAt - before) * slowestRate);
    return new Date(time);
  }

  return {
    now,
    at(due, callback) {
      let timer: NodeJS.Timeout;
      const leftMs = (): number => Math.max(0, due.getTime() - now().getTime());
      const wait = (): void => {
        const look = (): void => (leftMs() > 0 ? wait() : callback());
        timer = setTimeout(look, Math.min(leftMs(), longestTimerMs));
      };
      wait();
      return () => clearTimeout(timer);
    },
    after(seconds, callback) {
      const timer = setTimeout(callback, seconds * 1000);
      return () => clearTimeout(timer);
    },
  };
}

export function addSeconds(time: Date, seconds: number): Date {
  return new Date(time.getTime() + seconds * 1000);
}

/** Calls back every so many seconds. Returns a function that stops it. */
export function repeat(clock: Clock, seconds: number, callback: () => void): () => void {
  let cancel: () => void;
  const wait = (): void => {
    cancel = clock.at(addSeconds(clock.now(), seconds), () => {
      callback();
      wait();
    });
  };
  wait();
  return () => cancel();
}
