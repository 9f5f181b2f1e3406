import { columnName } from "@foldfarm/core";
import { z } from "zod";
import { distinctNames, numbersOf, type RecipeKind, type Step } from "./recipe.ts";

const MOST_BANDS = 30;
const LARGEST_COLOUR = 50;
/** Flux is 10 ** (−0.4 × magnitude), so its natural log changes by this much for each magnitude. */
const LOG_FLUX_PER_MAGNITUDE = -0.4 * Math.LN10;

function colourStep(first: string, second: string): Step {
  return {
    inputs: [first, second],
    outputs: ["minus", "over", "flux_over"].map((relation) => `${first}_${relation}_${second}`),
    compute(table, allocate) {
      const [a, b] = numbersOf(table);
      const [colour, ratio, fluxRatio] = [allocate(), allocate(), allocate()];
      for (let row = 0; row < a.length; row++) {
        const difference = a[row] - b[row];
        colour[row] = difference;
        ratio[row] = b[row] === 0 ? NaN : a[row] / b[row];
        const clipped = Math.min(Math.max(difference, -LARGEST_COLOUR), LARGEST_COLOUR);
        fluxRatio[row] = Math.exp(LOG_FLUX_PER_MAGNITUDE * clipped);
      }
      return [colour, ratio, fluxRatio];
    },
  };
}

/**
 * Statistics of a row's magnitudes, skipping missing bands. The spread is the population standard deviation.
 */
function brightnessStep(bands: readonly string[], prefix: string): Step {
  return {
    inputs: bands,
    outputs: ["mean", "spread", "min", "max", "range"].map((statistic) => `${prefix}_${statistic}`),
    compute(table, allocate) {
      const magnitudes = numbersOf(table);
      const [mean, spread, least, most, range] = Array.from({ length: 5 }, allocate);
      for (let row = 0; row < table.rows; row++) {
        let count = 0;
        let sum = 0;
        let low = Infinity;
        let high = -Infinity;
        for (let band = 0; band < magnitudes.length; band++) {
          const value = magnitudes[band][row];
          if (Number.isNaN(value)) continue;
          count++;
          sum += value;
          if (value < low) low = value;
          if (value > high) high = value;
        }
        const centre = sum / count;
        let squares = 0;
        for (let band = 0; band < magnitudes.length; band++) {
          const deviation = magnitudes[band][row] - centre;
          if (!Number.isNaN(deviation)) squares += deviation * deviation;
        }
        mean[row] = centre;
        spread[row] = Math.sqrt(squares / count);
        least[row] = count > 0 ? low : NaN;
        most[row] = count > 0 ? high : NaN;
        range[row] = most[row] - least[row];
      }
      return [mean, spread, least, most, range];
    },
  };
}

function redshiftStep(redshift: string): Step {
  const names = ["abs", "squared", "log", "signed_log", "near_0", "above_1", "above_2"];
  return {
    inputs: [redshift],
    outputs: names.map((name) => `${redshift}_${name}`),
    compute(table, allocate) {
      const [values] = numbersOf(table);
      const results = names.map(() => allocate());
      const [size, square, log, signedLog, nearZero, aboveOne, aboveTwo] = results;
      for (let row = 0; row < values.length; row++) {
        const x = values[row];
        const logOfSize = Math.log1p(Math.abs(x));
        // This is 0, or NaN if the redshift is missing. Adding it makes the flags missing on those rows too.
        const zero = x - x;
        size[row] = Math.abs(x);
        square[row] = x * x;
        log[row] = x < 0 ? 0 : logOfSize;
        signedLog[row] = x < 0 ? -logOfSize : logOfSize;
        nearZero[row] = zero + Number(Math.abs(x) < 0.1);
        aboveOne[row] = zero + Number(x > 1);
        aboveTwo[row] = zero + Number(x > 2);
      }
      return results;
    },
  };
}

function productStep(first: string, second: string): Step {
  return {
    inputs: [first, second],
    outputs: [`${first}_times_${second}`],
    compute(table, allocate) {
      const [a, b] = numbersOf(table);
      const product = allocate();
      for (let row = 0; row < a.length; row++) product[row] = a[row] * b[row];
      return [product];
    },
  };
}

const schema = z.strictObject({
  bands: distinctNames(2, MOST_BANDS).describe("Magnitudes, shortest wavelength first."),
  redshift: columnName.optional(),
  prefix: columnName.default("magnitude").describe("The prefix of the columns that summarise all bands."),
});

export const photometry: RecipeKind<z.output<typeof schema>> = {
  name: "photometry",
  version: 1,
  schema,
  compile({ bands, redshift, prefix }) {
    const colours = bands.flatMap((first, at) =>
      bands.slice(at + 1).map((second) => colourStep(first, second)),
    );
    const steps = [...colours, brightnessStep(bands, prefix)];
    if (redshift === undefined) return steps;
    return [
      ...steps,
      redshiftStep(redshift),
      ...colours.map(({ outputs }) => productStep(redshift, outputs[0])),
    ];
  },
};
