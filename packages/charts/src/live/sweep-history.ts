import { emptyState } from "../parts/cards.ts";
import { bestSoFarPlot } from "./best-so-far.ts";
import { describeTrial, type SweepData } from "./trials.ts";

export function sweepHistory({ trials, lossName }: SweepData): HTMLElement {
  const attempts = trials.flatMap((trial, at) =>
    typeof trial.loss === "number"
      ? { x: at + 1, y: trial.loss, title: describeTrial(trial), isEstimate: trial.state !== "finished" }
      : [],
  );
  if (attempts.length === 0) return emptyState("No trial has a loss yet.");
  const tickFormat = (trial: number): string => (Number.isInteger(trial) ? String(trial) : "");
  return bestSoFarPlot(attempts, {
    x: { label: "Trial", tickFormat },
    measure: lossName,
    higherIsBetter: false,
  });
}
