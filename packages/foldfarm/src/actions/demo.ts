import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runAction } from "./run.ts";
import { synthAction } from "./synth.ts";

const DEMO_ROWS = 20_000;

export async function demoAction(folder: string): Promise<void> {
  const dataDir = join(folder, "synthetic-data");
  await synthAction({ rows: DEMO_ROWS, seed: 0, out: dataDir });
  // Relative to the bundle, in the checkout and in the packed package alike.
  const experiment = fileURLToPath(new URL("../../../configs/demo.yaml", import.meta.url));
  await runAction(experiment, { dataDir, out: folder, store: join(folder, "store") });
}
