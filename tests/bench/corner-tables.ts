import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRng, type Rng } from "@foldfarm/core";
import { formatCsv, type OutputColumn } from "@foldfarm/data";

/** A synthetic problem of an awkward shape. */
export interface Corner {
  readonly description: string;
  /** Writes train.csv and test.csv, with `id` and the target `y`, and gives the experiment's members if any. */
  write(folder: string): object[] | undefined;
}

const TEST_SHARE = 0.25;

const rounded = (value: number): number => Math.round(1000 * value) / 1000;
const fill = (rows: number, value: (row: number) => number): Float64Array =>
  new Float64Array(rows).map((_, row) => value(row));

function save(path: string, columns: readonly OutputColumn[]): void {
  const id = { name: "id", values: fill(columns[0].values.length, (row) => row) };
  writeFileSync(path, formatCsv([id, ...columns], { header: true }));
}

/** `draw` gives the target last. */
function saveTables(folder: string, rows: number, draw: (rows: number) => OutputColumn[]): OutputColumn[] {
  const train = draw(rows);
  save(join(folder, "train.csv"), train);
  save(join(folder, "test.csv"), draw(TEST_SHARE * rows).slice(0, -1));
  return train;
}

/** Each class is a cloud about its own centre. Later columns say less and less. */
function clouds(rng: Rng, columns: number, classes: number): (rows: number) => OutputColumn[] {
  const centres = Array.from({ length: columns }, (_, at) =>
    fill(classes, () => (3 * rng.normal()) / (at + 3)),
  );
  return (rows) => {
    const labels = fill(rows, () => rng.below(classes));
    const features = centres.map((centre, at) => ({
      name: `x${at}`,
      values: labels.map((label) => rounded(centre[label] + 0.6 * rng.normal())),
    }));
    return [...features, { name: "y", values: Array.from(labels, (label) => `class${label}`) }];
  };
}

function cloudCorner(rows: number, columns: number, classes: number, learner?: string): Corner {
  return {
    description: `${learner ?? "The quick portfolio"}: ${rows} rows, ${columns} columns, ${classes} classes`,
    write(folder) {
      saveTables(folder, rows, clouds(createRng(1), columns, classes));
      return learner ? [{ learner }] : undefined;
    },
  };
}

/** Like a table of letters' measurements: small whole numbers, some of them categories, which each class would encode. */
function codesCorner(rows: number, classes: number): Corner {
  return {
    description: `The quick portfolio: ${rows} rows, 12 whole numbers and 4 categories, ${classes} classes`,
    write(folder) {
      const draw = clouds(createRng(1), 16, classes);
      saveTables(folder, rows, (count) =>
        draw(count).map(({ name, values }, at) => {
          if (name === "y") return { name, values };
          const whole = (values as Float64Array).map((value) => Math.round(3 * value));
          return { name, values: at % 4 === 0 ? Array.from(whole, (code) => `code${code}`) : whole };
        }),
      );
      return undefined;
    },
  };
}

function levelsCorner(rows: number, levels: number): Corner {
  return {
    description: `The quick portfolio: ${rows} rows, with a category of ${levels} levels`,
    write(folder) {
      const rng = createRng(1);
      const effects = fill(levels, () => rng.normal());
      saveTables(folder, rows, (count) => {
        const codes = fill(count, (row) => (row < levels ? row : rng.below(levels)));
        const amounts = fill(count, () => rounded(rng.normal()));
        return [
          { name: "customer", values: Array.from(codes, (code) => `customer-number-${code}`) },
          { name: "amount", values: amounts },
          { name: "y", values: codes.map((code, row) => +(effects[code] + amounts[row] > rng.normal())) },
        ];
      });
      return undefined;
    },
  };
}

function membersCorner(rows: number, members: number): Corner {
  return {
    description: `Importing and blending ${members} members of ${rows} rows`,
    write(folder) {
      const rng = createRng(1);
      const signals: Float64Array[] = [];
      saveTables(folder, rows, (count) => {
        const signal = fill(count, () => rounded(rng.normal()));
        signals.push(signal);
        return [
          { name: "signal", values: signal },
          { name: "y", values: signal.map((value) => +(value > rng.normal())) },
        ];
      });
      mkdirSync(join(folder, "oof"));
      for (let member = 0; member < members; member++)
        for (const [side, name] of ["oof", "test"].entries()) {
          const noise = 0.2 + member / members;
          const values = signals[side].map((value) => 1 / (1 + Math.exp(noise * rng.normal() - 1.6 * value)));
          save(join(folder, "oof", `${name}_${member}.csv`), [{ name: "prediction", values }]);
        }
      return [{ import: join(folder, "oof") }];
    },
  };
}

export const CORNERS: Readonly<Record<string, Corner>> = {
  small: cloudCorner(2000, 10, 3),
  wide: cloudCorner(4000, 2000, 3),
  classes3: codesCorner(10_000, 3),
  classes26: codesCorner(10_000, 26),
  classes: cloudCorner(10_000, 20, 100),
  levels: levelsCorner(300_000, 100_000),
  members: membersCorner(50_000, 200),
  knn: cloudCorner(500_000, 10, 3, "knn"),
  svm: cloudCorner(500_000, 10, 3, "svm"),
};
