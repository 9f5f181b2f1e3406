import { existsSync } from "node:fs";
import { InputError } from "@foldfarm/core";
import { builtFile } from "./built.ts";
import { runCommand, type OnOutput } from "./command.ts";
import { enginesFolder, inEnvironment, INSTALL_COMMAND, namesIn } from "./environment.ts";
import { probeEngines } from "./probe.ts";
import type { EngineStatus } from "./status.ts";
import { installTfjsNode } from "./tfjs-node.ts";

async function findInstaller(): Promise<{ name: string; path: string }> {
  const { default: which } = await import("which");
  for (const name of ["micromamba", "mamba", "conda"]) {
    const path = await which(name, { nothrow: true });
    if (path !== null) return { name, path };
  }
  throw new InputError(
    "Engines are installed with micromamba, mamba or conda, and none of them is on PATH. Get micromamba " +
      `(https://mamba.readthedocs.io, or \`brew install micromamba\`), then run \`${INSTALL_COMMAND}\` again.`,
  );
}

/** Builds or updates the engines' conda environment, and returns each engine's status afterwards. */
export async function installEngines({ onOutput }: { onOutput?: OnOutput } = {}): Promise<EngineStatus[]> {
  if (process.platform === "win32") {
    throw new InputError("Engines run on Linux and macOS. On Windows, run foldfarm in WSL.");
  }
  const folder = enginesFolder();
  const exists = existsSync(inEnvironment("conda-meta"));
  // Creating an environment makes conda delete whatever the folder already holds.
  if (!exists && namesIn(folder).length > 0) {
    throw new InputError(
      `Cannot install engines in ${folder}: it holds files and is not a conda environment. ` +
        "Set FOLDFARM_ENGINES to a new folder.",
    );
  }
  const installer = await findInstaller();
  const [create, update] =
    installer.name === "conda"
      ? [
          ["env", "create", "--yes"],
          ["env", "update"],
        ]
      : [
          ["create", "--yes"],
          ["install", "--yes"],
        ];
  const file = builtFile("engines.yaml");
  await runCommand(installer.path, [...(exists ? update : create), "--prefix", folder, "--file", file], {
    onOutput,
  });
  const [tfjsNode] = await probeEngines(["tfjs-node"]);
  if (!tfjsNode.available) await installTfjsNode(onOutput);
  return probeEngines();
}
