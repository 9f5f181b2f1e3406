import { readdirSync, readFileSync } from "node:fs";

function readProcess(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    // It has just ended.
    return "";
  }
}

/** The name in brackets may hold anything. After it come the state, the parent and the group. */
function isInMyGroup(pid: string): boolean {
  const stat = readProcess(pid, "stat");
  return Number(stat.slice(stat.lastIndexOf(")")).split(" ")[3]) === process.pid;
}

/** Measures the processes that this group's leader has started, such as an engine's. Only Linux tells of them. */
export function watchGroupMemory(): () => number {
  // Each of the machine's processes is looked at once, and not at every measurement.
  let members = new Map<string, boolean>();
  return () => {
    if (process.platform !== "linux") return 0;
    const pids = readdirSync("/proc").filter((name) => Number(name) > 0 && Number(name) !== process.pid);
    members = new Map(pids.map((pid) => [pid, members.get(pid) ?? isInMyGroup(pid)]));
    // Pages of libraries are left out, since processes share them.
    const kilobytes = (pid: string) =>
      Number(/^RssAnon:\s*(\d+)/m.exec(readProcess(pid, "status"))?.[1] ?? 0);
    return 1024 * pids.filter((pid) => members.get(pid)).reduce((sum, pid) => sum + kilobytes(pid), 0);
  };
}
