import * as Plot from "@observablehq/plot";
import { MUTED } from "../parts/colour.ts";
import { GUIDE, linePlot } from "../plots/lines.ts";

const MOST_POINTS = 500;

/** `kept` is the number of rounds that the model kept. */
export function learningCurve(curve: readonly number[], kept?: number): HTMLElement {
  const step = Math.ceil(curve.length / MOST_POINTS);
  const points = curve
    .map((y, at) => ({ x: at + 1, y, size: at + 1 === kept ? 0.4 : undefined }))
    .filter(({ x }) => (x - 1) % step === 0 || x === kept || x === curve.length);
  const marked = points.filter(({ x }) => x === kept);
  return linePlot([{ name: "Validation", points }], {
    x: { label: "Round", tickFormat: (round: number) => (Number.isInteger(round) ? String(round) : "") },
    y: { label: "Validation loss" },
    guides: [
      Plot.ruleX(marked, { x: "x", ...GUIDE }),
      Plot.text(marked, {
        x: "x",
        text: () => "kept",
        frameAnchor: "top",
        textAnchor: "end",
        dx: -6,
        fill: MUTED,
      }),
    ],
  });
}
