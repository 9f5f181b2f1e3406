import { outputNames } from "@foldfarm/core";
import { formatFixed, formatNumber } from "@foldfarm/core/format";
import type { Summary } from "@foldfarm/formats";
import { card, tiles } from "../parts/cards.ts";
import type { Child } from "../parts/dom.ts";
import { bars, figures, table } from "../parts/table.ts";
import { histogramPlot } from "../plots/histogram.ts";
import type { BlendData } from "./data.ts";

const RULES: Record<Summary["decision"]["rule"], string> = {
  none: "Predictions are used as they are.",
  argmax: "Each row gets its likeliest class. Nothing was tuned.",
  multipliers:
    "Each row gets the class with the highest probability × multiplier. The multipliers are tuned to the metric.",
  frequency:
    "Each row gets the class with the highest probability × multiplier. The multipliers make predicted shares match the training ones.",
  threshold: "A row gets the positive class if its probability is above the threshold, the dashed line.",
  cut_points:
    "A row's expected class is cut at the dashed lines, which are tuned to the metric. Each colour is a true class.",
  factor:
    "Predictions are multiplied by a factor that is tuned to the metric, which punishes high guesses most.",
  sigma_scale: "The blend's sigma is √(floor² + (scale × the members' sigma)²).",
  temperature: "Log-probabilities are divided by a temperature. Above 1, it makes them less confident.",
};

function ruleView({ summary, insights: { positions } }: BlendData): Child[] {
  const { decision } = summary;
  const names = outputNames(summary.task);
  switch (decision.rule) {
    case "multipliers":
    case "frequency": {
      const labels = [...names.keys()];
      const multipliers = figures(
        "Multiplier",
        (label: number) => decision.multipliers[label],
        formatFixed(3),
      );
      return [
        table("Multipliers", labels, [
          { head: "Class", cell: (label) => names[label] },
          bars(multipliers, labels),
        ]),
      ];
    }
    case "threshold":
      return [
        tiles([{ label: "Threshold", value: formatNumber(decision.threshold) }]),
        positions &&
          histogramPlot(positions, {
            x: { label: `Probability of ${names[1]}` },
            names,
            cuts: [decision.threshold],
          }),
      ];
    case "cut_points": {
      const x = {
        label: "Expected class",
        ticks: [...names.keys()].slice(positions?.low, positions && Math.floor(positions.high) + 1),
        tickFormat: (label: number) => names[label],
      };
      return [
        positions && histogramPlot(positions, { x, names, cuts: decision.cutPoints }),
        tiles([
          {
            label: "Cut points, counting classes from 0",
            value: decision.cutPoints.map(formatFixed(2)).join(", "),
          },
        ]),
      ];
    }
    case "temperature":
      return [tiles([{ label: "Temperature", value: formatNumber(decision.temperature) }])];
    case "factor":
      return [tiles([{ label: "Factor", value: decision.factors.map(formatFixed(3)).join(", ") }])];
    case "sigma_scale":
      return [
        table(
          "Sigma scales",
          [...names.keys()],
          [
            { head: "Output", cell: (output) => names[output] },
            figures("Scale", (output) => decision.scales[output], formatNumber),
            figures("Floor", (output) => decision.floors[output], formatNumber),
          ],
          6,
        ),
      ];
    default:
      return [];
  }
}

export function decisionCard(data: BlendData): HTMLElement {
  const { rule } = data.summary.decision;
  const content = ruleView(data);
  return card(
    { title: `Decision rule: ${rule}`, caption: RULES[rule], wide: content.length === 0 },
    ...content,
  );
}
