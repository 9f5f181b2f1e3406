import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";

export interface MachineLimits {
  readonly cores: number;
  readonly bytes: number;
}

function readText(...path: string[]): string {
  try {
    return readFileSync(join(...path), "latin1").trim();
  } catch {
    // This system has no such control group, or does not let us read it.
    return "";
  }
}

/**
 * The folders of this process's control group and of all its ancestors, since a limit on any of them applies. A
 * container often sees its own group as the top folder, and then the deeper ones do not exist. The controller of
 * cgroup v2 is "".
 */
function groupFolders(root: string, controller: string): string[] {
  const memberships = readText(root, "proc/self/cgroup").split("\n");
  return memberships.flatMap((line) => {
    const [, controllers, path] = /^\d+:([^:]*):(.*)$/.exec(line) ?? [];
    if (!controllers?.split(",").includes(controller)) return [];
    const names = path.split("/");
    return names.map((_, depth) => join(root, "sys/fs/cgroup", controller, ...names.slice(0, depth + 1)));
  });
}

/** The kernel writes "max" or -1 where there is no limit. */
const tightest = (limits: readonly number[]): number => Math.min(...limits.filter((limit) => limit > 0));

/** The limits that Linux control groups (v1 or v2) put on this process. Infinity where there is none. */
export function containerLimits(root = "/"): MachineLimits {
  const numberIn = (folder: string, file: string) => Number(readText(folder, file));
  const unified = groupFolders(root, "");
  const cores = tightest([
    ...unified.map((folder) => {
      const [quota, period] = readText(folder, "cpu.max").split(" ").map(Number);
      return quota / period;
    }),
    ...groupFolders(root, "cpu").map(
      (folder) => numberIn(folder, "cpu.cfs_quota_us") / numberIn(folder, "cpu.cfs_period_us"),
    ),
  ]);
  const bytes = tightest([
    ...unified.flatMap((folder) => [numberIn(folder, "memory.max"), numberIn(folder, "memory.high")]),
    ...groupFolders(root, "memory").map((folder) => numberIn(folder, "memory.limit_in_bytes")),
  ]);
  return { cores: Math.ceil(cores), bytes };
}

/** The cores and memory that this process may use. Node 20 reports the host's, even inside a container. */
export function machineLimits(): MachineLimits {
  const { cores, bytes } = containerLimits();
  return { cores: Math.min(cores, availableParallelism()), bytes: Math.min(bytes, totalmem()) };
}
