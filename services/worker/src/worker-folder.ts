import { mkdtempSync, readlinkSync } from "node:fs";
import { lstat, readdir, rm, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { hashBytes } from "@foldfarm/formats";

/** A folder's name says which process owns it: first where its process id is valid, and then that id. */
const FOLDER_NAME = /^foldfarm-worker-([0-9a-f]{8})-(\d+)-\w{6}$/;
const UPKEEP_MS = 60_000;
/** An owner in another container or on another host cannot be looked up. It counts as dead after this silence. */
const ABANDONED_AFTER_MS = 10 * UPKEEP_MS;

/** Names the set of processes that this one can see: the host and, on Linux, its namespace of process ids. */
function processScope(): string {
  let namespace = "";
  try {
    namespace = readlinkSync("/proc/self/ns/pid");
  } catch {
    // Other systems have no such namespaces.
  }
  return hashBytes(hostname() + namespace).slice(0, 8);
}

function isProcessGone(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

const removeFolder = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 3 });

/** A worker's folder for its cache and its jobs' outputs. It also clears the folders that killed workers left. */
export class WorkerFolder {
  readonly path: string;
  private readonly scope = processScope();
  private readonly timer = setInterval(() => void this.keepUp(), UPKEEP_MS).unref();

  constructor(private readonly parent: string) {
    this.path = mkdtempSync(join(parent, `foldfarm-worker-${this.scope}-${process.pid}-`));
  }

  /** Shows that this folder is in use, and removes abandoned ones. It never rejects, since nothing depends on it. */
  async keepUp(): Promise<void> {
    const names = await readdir(this.parent).catch(() => []);
    await Promise.allSettled([
      utimes(this.path, new Date(), new Date()),
      ...names.map(async (name) => (await this.isAbandoned(name)) && removeFolder(join(this.parent, name))),
    ]);
  }

  remove(): Promise<void> {
    clearInterval(this.timer);
    return removeFolder(this.path);
  }

  private async isAbandoned(name: string): Promise<boolean> {
    const [, scope, pid] = FOLDER_NAME.exec(name) ?? [];
    if (scope === undefined) return false;
    const silentMs = Date.now() - (await lstat(join(this.parent, name))).mtimeMs;
    if (scope !== this.scope) return silentMs > ABANDONED_AFTER_MS;
    // A restarted container gives its worker the same process id as the last one had.
    if (Number(pid) === process.pid) return silentMs > Math.max(1000 * process.uptime(), 2 * UPKEEP_MS);
    return isProcessGone(Number(pid));
  }
}
