import type { PortfolioTraits } from "../portfolio.ts";

/**
 * A narrow network with a high learning rate learns most of what the default one does, in a fiftieth of the time.
 * It trains for as many epochs as it takes to see about `rowsSeen` rows.
 */
const network = (width: number, learningRate: number, rowsSeen: number) => (rows: number) => ({
  recipe: "full",
  width,
  learningRate,
  epochs: Math.min(Math.max(Math.round(rowsSeen / rows), Math.ceil(rowsSeen / 100_000)), rowsSeen / 6250),
  activation: "gelu",
  schedule: "flatCosine",
  dropout: 0.1,
  frequencyDeviation: 0.7,
  weightAverage: 0.99,
});

const small = network(64, 0.25, 400_000);

export const portfolio: PortfolioTraits = {
  presets: [
    { name: "realmlp", order: 20, quick: true, params: small },
    {
      name: "realmlp-second",
      order: 120,

      view: "second",
      after: "realmlp",
      params: (rows) => ({ ...small(rows), frequencyDeviation: 3 }),
    },
    {
      name: "realmlp-calm",
      view: "plain",
      after: "realmlp",
      params: (rows) => ({
        ...small(rows),
        learningRate: 0.08,
        dropout: 0.3,
        frequencyDeviation: 0.2,
        layers: 2,
        weightDecay: 0.05,
      }),
    },
    { name: "realmlp-long", order: 130, after: "realmlp", params: network(128, 0.15, 1_000_000) },
    { name: "realmlp-full", order: 140, worth: 0.8, after: "realmlp-long", params: () => ({}) },
  ],
  seedGain: 3.5,
  faster: { engine: "openblas", params: { backend: "openblas" } },
};
