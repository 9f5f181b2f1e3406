import { afterEach, expect, test, vi } from "vitest";

// With backslashes, "lib\tree.ts" sorts after "lib2.ts". With slashes, it sorts before.
const SOURCES = ["mine.ts", "lib2.ts", "lib/tree.ts", "../shared/maths.ts"];
/** What foldfarm 0.1.0 gives on Linux. Saved models are refused if their plug-in's digest changes. */
const RELEASED_DIGEST = "91c2afeec5aa7ceb";

afterEach(() => {
  vi.doUnmock("node:path");
  vi.doUnmock("node:fs");
  vi.resetModules();
});

test.each([
  { system: "posix", folder: "/home/me/plugins" },
  { system: "win32", folder: "C:\\Users\\me\\plugins" },
] as const)("a plug-in has its released digest under $system paths", async ({ system, folder }) => {
  const path = (await import("node:path"))[system];
  const files = SOURCES.map((source) => path.join(folder, source));
  vi.doMock("node:path", () => ({ ...path }));
  vi.doMock("node:fs", () => ({ readFileSync: (file: string) => btoa(`// ${path.basename(file)}\n`) }));
  const { digestSources } = await import("../../packages/learners/src/plugins/digest.ts");
  expect(digestSources(files[0], files, ["left-pad@1.3.0"])).toBe(RELEASED_DIGEST);
});
