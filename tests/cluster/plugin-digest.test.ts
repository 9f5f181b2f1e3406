import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hadVersion, probeEngines } from "@foldfarm/learners";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../support/cli.ts";

const scratch = scratchFolder();
// With backslashes, "lib\tree.ts" sorts after "lib2.ts". With slashes, it sorts before.
const SOURCES = ["mine.ts", "lib2.ts", "lib/tree.ts", "../shared/maths.ts"];
/** What foldfarm 0.1.0 gives on Linux with LF line ends. Saved models are refused if their plug-in's digest changes. */
const RELEASED_DIGEST = "91c2afeec5aa7ceb";

afterEach(() => {
  vi.doUnmock("node:path");
  vi.doUnmock("node:fs");
  vi.resetModules();
  vi.unstubAllEnvs();
});

test.each([
  { system: "posix", folder: "/home/me/plugins", lineEnd: "\n" },
  { system: "posix", folder: "/home/me/plugins", lineEnd: "\r\n" },
  { system: "win32", folder: "C:\\Users\\me\\plugins", lineEnd: "\r\n" },
] as const)(
  "a plug-in has its released digest under $system paths, with $lineEnd.length bytes to a line end",
  async ({ system, folder, lineEnd }) => {
    const path = (await import("node:path"))[system];
    const files = SOURCES.map((source) => path.join(folder, source));
    vi.doMock("node:path", () => ({ ...path }));
    vi.doMock("node:fs", () => ({
      readFileSync: (file: string) => Buffer.from(`// ${path.basename(file)}${lineEnd}`),
    }));
    const { digestSources } = await import("../../packages/learners/src/plugins/digest.ts");
    expect(digestSources(files[0], files, ["left-pad@1.3.0"])).toBe(RELEASED_DIGEST);
  },
);

test("a model that 0.1.0 saved still recognises its plug-in with CRLF line ends, until that is edited", async () => {
  vi.stubEnv("FOLDFARM_PLUGINS", scratch);
  const source = "export const fit = 1;\r\nexport const load = 2;\r\n";
  const released = "392bf48c7f92f3d3";
  writeFileSync(join(scratch, "mine.ts"), source);
  expect(await probeEngines(["plugin:mine"])).toMatchObject([
    { version: expect.not.stringMatching(released) },
  ]);
  expect(await hadVersion("mine", released)).toBe(true);
  writeFileSync(join(scratch, "mine.ts"), source.replace("1", "3"));
  expect(await hadVersion("mine", released)).toBe(false);
});
