import { readdirSync, readFileSync } from "node:fs";

function readProcess(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    // The process has just ended.
    return "";
  }
}

/**
 * In /proc/PID/stat, the process's name is in brackets and may contain any character. After it come the
 * state, the parent's id and the process group's id.
 */
function isInMyGroup(pid: string): boolean {
  const stat = readProcess(pid, "stat");
  return Number(stat.slice(stat.lastIndexOf(")")).split(" ")[3]) === process.pid;
}

/**
 * Returns a function that sums the memory of the other processes in this process's group, such as an
 * engine's. It gives 0 on any system but Linux.
 */
export function watchGroupMemory(): () => number {
  // Remembers which processes are in the group, so that each one's group is read only once.
  let members = new Map<string, boolean>();
  return () => {
    if (process.platform !== "linux") return 0;
    const pids = readdirSync("/proc").filter((name) => Number(name) > 0 && Number(name) !== process.pid);
    members = new Map(pids.map((pid) => [pid, members.get(pid) ?? isInMyGroup(pid)]));
    // Only anonymous memory counts. Libraries' pages are left out, because processes share them.
    const kilobytes = (pid: string) =>
      Number(/^RssAnon:\s*(\d+)/m.exec(readProcess(pid, "status"))?.[1] ?? 0);
    return 1024 * pids.filter((pid) => members.get(pid)).reduce((sum, pid) => sum + kilobytes(pid), 0);
  };
}
