import { existsSync, readFileSync } from "node:fs";
import { mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@foldfarm/core";
import manifest from "../../package.json" with { type: "json" };
import project from "../../tfjs-node/package.json" with { type: "json" };
import { runCommand, type OnOutput } from "./command.ts";
import { inEnvironment } from "./environment.ts";
import { installedVersion } from "./status.ts";

export const TFJS_VERSION = manifest.devDependencies["@tensorflow/tfjs-core"];

const projectFolder = (): string => inEnvironment("tfjs-node");
const failureFile = (): string => join(projectFolder(), "failure.txt");

export function tfjsNodeFolder(): string {
  return join(projectFolder(), "node_modules", "@tensorflow", "tfjs-node");
}

const bindingFile = (): string => join(tfjsNodeFolder(), "lib", "napi-v8", "tfjs_binding.node");

export function tfjsNodeVersion(): string {
  if (existsSync(failureFile())) throw new Error(readFileSync(failureFile(), "utf8"));
  const version = project.dependencies["@tensorflow/tfjs-node"];
  return `${version}+tensorflow.${installedVersion("libtensorflow", bindingFile())}`;
}

async function build(onOutput?: OnOutput): Promise<void> {
  await writeFile(join(projectFolder(), "package.json"), JSON.stringify(project));
  // The package's own install script would download another libtensorflow.
  await runCommand("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], {
    onOutput,
    cwd: projectFolder(),
  });
  await mkdir(join(tfjsNodeFolder(), "deps"));
  for (const part of ["include", "lib"]) {
    await symlink(inEnvironment(part), join(tfjsNodeFolder(), "deps", part));
  }
  // The build runs through npm, which makes its own copy of node-gyp available to scripts.
  await runCommand("npm", ["run", "build-addon-from-source"], { onOutput, cwd: tfjsNodeFolder() });
}

/**
 * Compiles tfjs-node against the environment's libtensorflow. A failure does not throw: its message is saved,
 * and becomes the reason why the engine is not available.
 */
export async function installTfjsNode(onOutput?: OnOutput): Promise<void> {
  await rm(projectFolder(), { recursive: true, force: true });
  await mkdir(projectFolder());
  try {
    await build(onOutput);
  } catch (error) {
    await writeFile(
      failureFile(),
      `It could not be built, which takes npm, make and a C++ compiler. ${messageOf(error)}`,
    );
  }
}
