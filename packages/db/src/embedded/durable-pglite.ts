import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { NodeFS } from "@electric-sql/pglite/nodefs";

interface NodeFileSystem {
  realPath: (node: unknown) => string;
  tryFSOperation: (operation: () => void) => void;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

export function syncPath(path: string): void {
  // Windows cannot sync through a read-only handle, which is all that a directory offers.
  if (process.platform === "win32") return;
  const descriptor = fs.openSync(path, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function addFsync(fileSystem: NodeFileSystem): void {
  fileSystem.stream_ops.fsync = ({ nfd, node }): number => {
    fileSystem.tryFSOperation(() => {
      if (nfd === undefined) syncPath(fileSystem.realPath(node));
      else fs.fsyncSync(nfd);
    });
    return 0;
  };
}

/** After a panic PGlite would spin for ever, so the process ends as PostgreSQL's would. */
function stopProcess(): never {
  fs.writeSync(
    process.stderr.fd,
    "cuebox: The embedded database has stopped, most likely because its disk is full or failing. All that it acknowledged is kept. Make room, and start again.\n",
  );
  process.exit(1);
}

/** PGlite's own file system has no fsync, so a commit would sit in the page cache. */
class SyncingFileSystem extends NodeFS {
  override async init(...parameters: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...parameters);
    const preRun = [
      ...(emscriptenOpts.preRun ?? []),
      (module: object): void => addFsync(Reflect.get(module, "NODEFS")),
    ];
    return { emscriptenOpts: { ...emscriptenOpts, preRun, onAbort: stopProcess } };
  }
}

/** Opens PGlite so that a commit is on the disk when it returns. */
export function openDurablePGlite(directory: string): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncingFileSystem(directory),
    extensions: { pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      // The default, fdatasync, does nothing in this build.
      "-c",
      "wal_sync_method=fsync",
      // How much old log a checkpoint keeps for reuse.
      "-c",
      "max_wal_size=128MB",
      // Every request waits for an ANALYZE, and this makes its sample a fifth of the usual size.
      "-c",
      "default_statistics_target=20",
    ],
  });
}
