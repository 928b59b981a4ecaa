/** A hidden tab paints nothing. */
const LONGEST_WAIT_MS = 50;

/** Runs work that the next frame does not need once that frame has been painted. Returns how to call it off. */
export function afterPaint(work: () => void): () => void {
  let timer = setTimeout(run, LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(run);
  });
  function cancel(): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  }
  function run(): void {
    cancel();
    work();
  }
  return cancel;
}
