import type { PortfolioTraits } from "../portfolio.ts";

/** Each prediction searches every training row, so a cell's time grows with the square of their number. */
const mostRows = 60_000;

export const portfolio: PortfolioTraits = {
  presets: [
    { name: "gp", order: 35, quick: true, view: "plain", mostRows: 25_000, params: () => ({}) },
    {
      name: "gp-calm",
      view: "plain",
      mostRows: 5000,
      params: () => ({ relevance: 0.35, warping: 0.35, mixing: 0.02, steps: 50 }),
    },
    { name: "gp-laplace", mostRows, params: () => ({ covariances: ["laplace"], neighbours: 96 }) },
    { name: "gp-matern", mostRows, params: () => ({ covariances: ["matern"], mixing: 0.03 }) },
    {
      name: "gp-rich",
      view: "plain",
      after: "gp",
      mostRows,
      params: () => ({
        covariances: ["matern", "matern", "laplace", "laplace"],
        steps: 160,
        batchRows: 320,
        relevance: 1,
        mixing: 0.1,
        neighbours: 128,
      }),
    },
  ],
  seedGain: 2.5,
  // Past `exactRows`, each row that is predicted needs equations of its own.
  refitsFrom: 4000,
};
