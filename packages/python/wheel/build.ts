/** Writes dist/foldfarm-*.whl: the Python package, with the npm package and its dependencies inside it. */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Zippable, zipSync } from "fflate";
import { parse } from "smol-toml";
import npmPackage from "../../../package.json" with { type: "json" };
import { dependencyFiles, filesIn } from "./npm-files.ts";

interface Project {
  readonly description: string;
  readonly license: string;
  readonly "requires-python": string;
  readonly dependencies: string[];
  readonly scripts: Record<string, string>;
}

/**
 * DuckDB, koffi and esbuild are native, so the wheel is for the platform that builds it. The versions are the oldest
 * that these and Node's own wheel run on.
 */
const PLATFORM_TAGS: Readonly<Record<string, string | undefined>> = {
  "linux x64": "manylinux_2_28_x86_64",
  "linux arm64": "manylinux_2_28_aarch64",
  "darwin x64": "macosx_14_0_x86_64",
  "darwin arm64": "macosx_14_0_arm64",
  "win32 x64": "win_amd64",
};
const UNIX = 3;
/** A fixed time, so that the same sources give the same wheel. */
const MODIFIED = new Date(2020, 0, 1);

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path: string): Buffer => readFileSync(join(root, path));
const lines = (texts: readonly string[]): Buffer => Buffer.from(texts.map((text) => `${text}\n`).join(""));

function platformTag(): string {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  const system = process.platform === "linux" && !header.glibcVersionRuntime ? "musl" : process.platform;
  const tag = PLATFORM_TAGS[`${system} ${process.arch}`];
  if (tag !== undefined) return `py3-none-${tag}`;
  throw new Error(
    `There is no wheel for ${system} ${process.arch}. Build it on one of: ${Object.keys(PLATFORM_TAGS).join(", ")}.`,
  );
}

/** Each file's place in the wheel, with its path on disk. */
function packageFiles(): [string, string][] {
  const under = (prefix: string, files: Iterable<[string, string]>) =>
    [...files].map(([path, file]): [string, string] => [prefix + path, file]);
  const python = [...filesIn(join(root, "packages/python/src"))].filter(([path]) =>
    /\.(py|typed)$/.test(path),
  );
  return [
    ...python,
    ["foldfarm/_npm/package.json", join(root, "package.json")],
    ...["packages/foldfarm/dist/", "configs/"].flatMap((folder) =>
      under(`foldfarm/_npm/${folder}`, filesIn(join(root, folder))),
    ),
    ...under("foldfarm/_npm/", dependencyFiles(root)),
  ];
}

function metadataFiles(tag: string): Record<string, Buffer> {
  const { project } = parse(read("packages/python/pyproject.toml").toString()) as unknown as {
    project: Project;
  };
  const scripts = Object.entries(project.scripts).map(([name, target]) => `${name} = ${target}`);
  return {
    METADATA: lines([
      "Metadata-Version: 2.4",
      "Name: foldfarm",
      `Version: ${npmPackage.version}`,
      `Summary: ${project.description}`,
      `License-Expression: ${project.license}`,
      "License-File: LICENSE",
      `Requires-Python: ${project["requires-python"]}`,
      ...project.dependencies.map((dependency) => `Requires-Dist: ${dependency}`),
      "Description-Content-Type: text/markdown",
      "",
      read("docs/python.md").toString(),
    ]),
    WHEEL: lines(["Wheel-Version: 1.0", "Generator: foldfarm", "Root-Is-Purelib: false", `Tag: ${tag}`]),
    "entry_points.txt": lines(["[console_scripts]", ...scripts]),
    "licenses/LICENSE": read("LICENSE"),
  };
}

const tag = platformTag();
const stem = `foldfarm-${npmPackage.version}`;
const entries: Zippable = {};
const record: string[] = [];

function add(path: string, bytes: Buffer, isProgram = false): void {
  entries[path] = [bytes, { os: UNIX, attrs: (isProgram ? 0o100755 : 0o100644) << 16 }];
  record.push(`"${path}",sha256=${createHash("sha256").update(bytes).digest("base64url")},${bytes.length}`);
}

for (const [path, file] of packageFiles()) add(path, readFileSync(file), (statSync(file).mode & 0o100) !== 0);
for (const [name, bytes] of Object.entries(metadataFiles(tag))) add(`${stem}.dist-info/${name}`, bytes);
add(`${stem}.dist-info/RECORD`, lines([...record, `${stem}.dist-info/RECORD,,`]));

const folder = join(root, "dist");
mkdirSync(folder, { recursive: true });
// "pip install dist/foldfarm-*.whl" must find only one.
for (const name of readdirSync(folder)) if (/^foldfarm-.*\.whl$/.test(name)) rmSync(join(folder, name));
const wheel = join(folder, `${stem}-${tag}.whl`);
writeFileSync(wheel, zipSync(entries, { mtime: MODIFIED }));
console.log(wheel);
