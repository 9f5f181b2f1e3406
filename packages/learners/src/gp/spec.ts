import { BUILT_IN, type LearnerSpec, type Shape } from "../learner.ts";
import { type GpParams, MOST_MIXED, params } from "./params.ts";
import { portfolio } from "./portfolio.ts";

/** The forecast includes predicting a quarter as many rows, which is most of the work where neighbours are used. */
function cost({ rows, columns, outputs }: Shape, settings: GpParams): { seconds: number; bytes: number } {
  const { covariances, steps, exactRows, neighbours } = settings;
  const terms = covariances.length;
  const batch = Math.min(settings.batchRows, rows);
  const pair = terms * (0.6 + 0.07 * columns);
  const solving = (count: number): number => count * count * (pair / 2 + 0.01 * count + 0.3 * outputs);
  const mixing = settings.mixing > 0 && columns <= MOST_MIXED ? terms * columns * columns : 0;
  const step = batch * batch * (3 * pair + 0.04 * batch + 2 * outputs) + rows * pair + 2 * batch * mixing;
  const isExact = rows <= exactRows;
  const predicting = isExact
    ? solving(rows) + (rows * rows * (pair + outputs)) / 4
    : (rows / 4 + (outputs > 1 ? 1500 : 0)) * (rows * pair + solving(neighbours) + 400 * neighbours);
  return {
    seconds: 0.05 + (steps * step + rows * (150 * columns + 3 * mixing) + predicting) / 1e9,
    bytes:
      rows * (columns * (16 + 12 * terms) + 16 * outputs) +
      8 * batch * batch +
      (isExact ? 6 * rows * rows : 0),
  };
}

export const gp: LearnerSpec<GpParams> = {
  name: "gp",
  version: 1,
  summary: "A Gaussian process that learns how to measure the distance between rows",
  params,
  engines: () => [BUILT_IN],
  space: {
    relevance: { from: 0.2, to: 1.5, log: true },
    warping: { from: 0.1, to: 1, log: true },
    mixing: { from: 0.01, to: 0.2, log: true },
    steps: { from: 30, to: 200, log: true, integer: true },
  },
  portfolio,
  portable: true,
  cost,
  load: async () => (await import("./learner.ts")).learner,
};
