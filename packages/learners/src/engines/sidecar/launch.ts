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

/**
 * A sidecar's environment variables. They limit it to one thread, and leave out the user's Node and Python
 * settings.
 */
function environment(settings: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(PYTHON|NODE_OPTIONS$)/.test(name));
  return { ...Object.fromEntries(inherited), ...threadLimits(1), ...settings };
}

function threadLimits(threads: number): NodeJS.ProcessEnv {
  return Object.fromEntries(THREAD_LIMITS.map((name) => [name, String(threads)]));
}

/** Libraries read their thread limits as they start, so each number of threads has a process of its own. */
export function withThreads(launch: Launch, threads = 1): Launch {
  return { ...launch, env: { ...launch.env, ...threadLimits(threads) } };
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
 * Starts Node with conda-forge's C++ runtime, which its libraries need. On Linux that takes LD_PRELOAD,
 * because a running Node has already loaded the system's runtime. The paths are relative because LD_PRELOAD
 * cannot contain a space.
 */
export function nativeLaunch(engine: string): Launch {
  const preload = process.platform === "linux" ? { LD_PRELOAD: "./libstdc++.so.6:./libgcc_s.so.1" } : {};
  return {
    ...nodeLaunch(engine),
    cwd: inEnvironment("lib"),
    env: environment({ ...preload, FOLDFARM_ENGINES: inEnvironment() }),
  };
}

/**
 * Starts bridge.py to serve the Python module in `file`. Each `version` of that file gets its own process.
 */
export function pythonLaunch(name: string, file: string, version = ""): Launch {
  return {
    title: `The Python process of ${name}`,
    program: pythonPath(),
    // The flags mean: write no bytecode, ignore the user's site-packages, and keep the bridge's folder off
    // the import path.
    words: ["-B", "-s", "-P", builtFile("bridge.py"), file, version],
    env: environment({ PYTHONHASHSEED: "0" }),
  };
}
