import type { Comparison, RunResult } from "@foldfarm/formats";
import { comparisonJob } from "@foldfarm/plan";
import type { DirectFarm } from "./direct-farm.ts";

type DirectResult = Awaited<ReturnType<DirectFarm["run"]>>;

function asResult({ id, summary, findings, ...rest }: DirectResult): RunResult {
  const cells = { trained: 0, reused: 0, failed: 0 };
  return { ...rest, summary: { ...summary, run: id, findings, notes: [], cells, seconds: 0 } };
}

/** Compares two of a farm's runs, which are called "a" and "b", as a server does. */
export async function compareOn(
  farm: DirectFarm,
  a: DirectResult,
  b: DirectResult,
  metric?: string,
): Promise<Comparison> {
  const { facts } = await farm.need(comparisonJob([asResult(a), asResult(b)], ["a", "b"], metric));
  return facts as Comparison;
}
