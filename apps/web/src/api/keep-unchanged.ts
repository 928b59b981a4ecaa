const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const idOf = (value: unknown): unknown => (isObject(value) ? value.id : undefined);

function merge(before: unknown, now: unknown): unknown {
  if (Array.isArray(before) && Array.isArray(now)) {
    // Rows move up as others leave, so they are matched by id where they have one.
    const earlier = new Map(before.map((item, index) => [idOf(item) ?? index, item]));
    const items = now.map((item, index) => merge(earlier.get(idOf(item) ?? index), item));
    const isSame =
      items.length === before.length && items.every((item, index) => item === before[index]);
    return isSame ? before : items;
  }
  if (!isObject(before) || !isObject(now) || Array.isArray(before) || Array.isArray(now))
    return now;
  const fields: Record<string, unknown> = {};
  let isSame = Object.keys(before).length === Object.keys(now).length;
  for (const name in now) {
    fields[name] = merge(before[name], now[name]);
    isSame &&= fields[name] === before[name];
  }
  return isSame ? before : fields;
}

/** Equal to `now`, but each part that has not changed is the object that it was, so React skips it. */
export function keepUnchanged<Data>(before: Data | undefined, now: Data): Data {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is equal to `now`
  return merge(before, now) as Data;
}
