import { plural } from "@foldfarm/core/format";
import { bestTrial, type Summary, type SweepSummary } from "@foldfarm/formats";
import { stringify } from "yaml";
import { formatScore, plain } from "./text.ts";

/** Names a sweep's best trial, with its parameters in a form that can be pasted into an experiment file. */
export function describeSweep(sweep: SweepSummary, summary: Summary): string {
  const count = (wanted: string) => sweep.trials.filter(({ state }) => state === wanted).length;
  const failed = count("failed") > 0 ? `, ${count("failed")} failed` : "";
  const tally = `Sweep ${JSON.stringify(sweep.name)}: ${plural(sweep.trials.length, "trial")}, ${count("pruned")} pruned${failed}.`;
  const best = bestTrial(sweep, summary);
  if (!best) return plain(`${tally} None finished.`);
  const figure =
    best.score === undefined
      ? `${sweep.lossName} ${formatScore(best.loss)}`
      : `${summary.metric} ${formatScore(best.score)}`;
  const params = stringify(best.params, { collectionStyle: "flow", lineWidth: 0 }).trim();
  return plain(`${tally} The best is ${best.name}, with ${figure}:\n  params: ${params}`);
}
