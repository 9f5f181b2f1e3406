import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../tests/support/cli.ts";
import { containerLimits } from "./container-limits.ts";

const scratch = scratchFolder();

test.each([
  {
    name: "v2, in a container",
    groups: "0::/",
    files: { "cpu.max": "150000 100000", "memory.max": "1000", "memory.high": "max" },
    limits: { cores: 2, bytes: 1000 },
  },
  {
    name: "v2, where an ancestor's limit is the tighter",
    groups: "0::/pods/one",
    files: {
      "pods/cpu.max": "300000 100000",
      "pods/one/cpu.max": "max 100000",
      "pods/memory.max": "500",
      "pods/one/memory.max": "900",
    },
    limits: { cores: 3, bytes: 500 },
  },
  {
    name: "v1, in a container that is told the host's path",
    groups: "5:memory:/docker/abc\n3:cpu,cpuacct:/docker/abc\n2:cpuset:/\n0::/",
    files: {
      "cpu/cpu.cfs_quota_us": "25000",
      "cpu/cpu.cfs_period_us": "100000",
      "memory/memory.limit_in_bytes": "700",
    },
    limits: { cores: 1, bytes: 700 },
  },
  {
    name: "v1, with no limit",
    groups: "3:cpu,cpuacct:/",
    files: { "cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000" },
    limits: { cores: Infinity, bytes: Infinity },
  },
  { name: "no control groups", groups: "", files: {}, limits: { cores: Infinity, bytes: Infinity } },
])("$name", ({ groups, files, limits }) => {
  const root = mkdtempSync(join(scratch, "root-"));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `${text}\n`);
  };
  write("proc/self/cgroup", groups);
  for (const [file, text] of Object.entries<string | undefined>(files)) write(`sys/fs/cgroup/${file}`, text!);
  expect(containerLimits(root)).toEqual(limits);
});
