// Loaded before the command that writes the data. In the past, every deadline is over by the time
// a test opens the data.
const now = () => Date.UTC(2024, 0, 15, 9) + Math.floor(performance.now());

Date.now = now;
globalThis.Date = new Proxy(Date, {
  construct: (target, given, newTarget) =>
    Reflect.construct(target, given.length > 0 ? given : [now()], newTarget),
});
