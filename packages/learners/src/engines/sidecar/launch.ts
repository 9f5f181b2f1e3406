import { builtFile } from "../built.ts";
import { inEnvironment, pythonPath } from "../environment.ts";
import type { Launch } from "./process.ts";

const THREAD_LIMITS = [
  "OMP_NUM_THREADS",
  "OPENBLAS_NUM_THREADS",
  "MKL_NUM_THREADS",
  "LOKY_MAX_CPU_COUNT",
  "TF_NUM_INTRAOP_THREADS",
  "TF_NUM_INTEROP_THREADS",
];

/** One thread, and none of the settings meant for the user's own Node or Python. */
function environment(settings: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(PYTHON|NODE_OPTIONS$)/.test(name));
  const limits = THREAD_LIMITS.map((name): [string, string] => [name, "1"]);
  return { ...Object.fromEntries([...inherited, ...limits]), ...settings };
}

export function nodeLaunch(engine: string): Launch {
  return {
    title: `The ${engine} process`,
    program: process.execPath,
    words: ["--expose-gc", builtFile(`${engine}-host.mjs`)],
    env: environment(),
  };
}

/**
 * conda-forge's libraries need its own C++ runtime, and on Linux a process can choose that only as it starts:
 * Node has already loaded the system's. The paths are relative because LD_PRELOAD cannot hold a space.
 */
export function nativeLaunch(engine: string): Launch {
  const preload = process.platform === "linux" ? { LD_PRELOAD: "./libstdc++.so.6:./libgcc_s.so.1" } : {};
  return {
    ...nodeLaunch(engine),
    cwd: inEnvironment("lib"),
    env: environment({ ...preload, FOLDFARM_ENGINES: inEnvironment() }),
  };
}

/** The bridge serves the module in `file`. Another `version` of that file gets another process. */
export function pythonLaunch(name: string, file: string, version = ""): Launch {
  return {
    title: `The Python process of ${name}`,
    program: pythonPath(),
    // No bytecode files, no user site-packages, and the bridge's folder stays off the import path.
    words: ["-B", "-s", "-P", builtFile("bridge.py"), file, version],
    env: environment({ PYTHONHASHSEED: "0" }),
  };
}
