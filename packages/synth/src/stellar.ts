import { createRng, power, type Rng } from "@foldfarm/core";
import type { OutputColumn } from "@foldfarm/data";
import { drawGalaxy, drawQuasar, drawStar } from "./sky-objects.ts";

export interface SyntheticTables {
  readonly train: OutputColumn[];
  /** The test rows, without the target column. */
  readonly test: OutputColumn[];
  /** The test rows' ids and targets. */
  readonly answers: OutputColumn[];
}

const CLASSES = [
  { label: "GALAXY", share: 0.653818, draw: drawGalaxy },
  { label: "QSO", share: 0.202899, draw: drawQuasar },
  { label: "STAR", share: 0.143283, draw: drawStar },
];
const TEST_ROWS_PER_TRAIN_ROW = 247_435 / 577_347;
/** The share of objects whose features are drawn from a random class, so that no model can be perfect. */
const LOOKALIKE_SHARE = 0.012;
/** Per band, the magnitude at which the measurement's error reaches about 0.2. */
const BAND_DEPTHS = [22, 23.2, 22.8, 22.3, 21];

function drawClass(rng: Rng): (typeof CLASSES)[number] {
  let rest = rng.uniform();
  return CLASSES.find(({ share }) => (rest -= share) < 0) ?? CLASSES[0];
}

function measure(magnitude: number, depth: number, rng: Rng): number {
  const error = Math.min(0.05 + 0.15 * power(10, 0.4 * (magnitude - depth)), 0.9);
  return magnitude + error * rng.normal();
}

/** Right ascension and declination in the survey's two patches of sky. */
function drawPosition(rng: Rng): [number, number] {
  const across = (rng.uniform() + rng.uniform()) / 2;
  return rng.uniform() < 0.72
    ? [105 + 160 * rng.uniform(), -8 + 78 * across]
    : [(315 + 90 * rng.uniform()) % 360, -14 + 48 * across];
}

function spectralType(rMinusG: number): string {
  if (rMinusG <= -1) return "M";
  if (rMinusG <= -0.5) return "G/K";
  return rMinusG <= 0 ? "A/F" : "O/B";
}

function drawTable(rows: number, firstId: number, rng: Rng): OutputColumn[] {
  const numbers = ["alpha", "delta", "u", "g", "r", "i", "z", "redshift"].map((name) => ({
    name,
    values: new Float64Array(rows),
  }));
  const labels = Array.from({ length: rows }, (_, row) => {
    const kind = drawClass(rng);
    const looksLike = rng.uniform() < LOOKALIKE_SHARE ? CLASSES[rng.below(CLASSES.length)] : kind;
    const { redshift, brightness: r, colours } = looksLike.draw(rng);
    const [ug, gr, ri, iz] = colours;
    const bands = [r + gr + ug, r + gr, r, r - ri, r - ri - iz].map((magnitude, band) =>
      measure(magnitude, BAND_DEPTHS[band], rng),
    );
    [...drawPosition(rng), ...bands, redshift].forEach((value, column) => {
      numbers[column].values[row] = Math.round(value * 1e6) / 1e6;
    });
    return kind.label;
  });
  const [u, g, r] = numbers.slice(2).map(({ values }) => values);
  return [
    { name: "id", values: Int32Array.from(labels, (_, row) => firstId + row) },
    ...numbers,
    { name: "spectral_type", values: labels.map((_, row) => spectralType(r[row] - g[row])) },
    {
      name: "galaxy_population",
      values: labels.map((_, row) => (u[row] - r[row] <= 2.2 ? "Blue_Cloud" : "Red_Sequence")),
    },
    { name: "class", values: labels },
  ];
}

/** Synthetic galaxies, quasars and stars in the layout of Kaggle's Playground S6E6. `rows` counts training rows. */
export function synthStellar({ rows, seed }: { rows: number; seed: number }): SyntheticTables {
  const rng = createRng(seed);
  const train = drawTable(rows, 0, rng);
  const labelled = drawTable(Math.max(Math.round(rows * TEST_ROWS_PER_TRAIN_ROW), 1), rows, rng);
  return {
    train,
    test: labelled.filter(({ name }) => name !== "class"),
    answers: labelled.filter(({ name }) => name === "id" || name === "class"),
  };
}
