// The bytes of images that are yet to be sent. Local storage is too small for them.

const inThisTab = new Map<string, Blob>();
const storeName = "files";

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

let database: Promise<IDBDatabase> | undefined;

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open("cuebox-images");
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(storeName));
    database = resultOf(request);
  }
  return (await database).transaction(storeName, mode).objectStore(storeName);
}

/** If storing fails, the file lives only in this tab, and an answer that misses it says so. */
export function keepFile(file: Blob): string {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  inThisTab.set(key, file);
  // A picked file is only a pointer to the disk, where it may change.
  file
    .arrayBuffer()
    .then(async (bytes) => {
      const copy = new Blob([bytes], { type: file.type });
      inThisTab.set(key, copy);
      return (await openStore("readwrite")).put(copy, key);
    })
    .catch(() => {});
  return key;
}

export async function readFile(key: string): Promise<Blob | undefined> {
  try {
    return inThisTab.get(key) ?? (await resultOf((await openStore("readonly")).get(key)));
  } catch {
    return undefined;
  }
}

/** Deletes each file that neither `held` nor any stored draft or unsent answer names. */
export async function dropUnusedFiles(held: () => unknown): Promise<void> {
  try {
    const store = await openStore("readwrite");
    const keys = await resultOf(store.getAllKeys());
    const named = JSON.stringify([held(), Object.values(localStorage)]);
    for (const key of keys) {
      if (typeof key !== "string" || named.includes(key)) continue;
      store.delete(key);
      inThisTab.delete(key);
    }
  } catch {
    // The next answer with an image tries again.
  }
}
