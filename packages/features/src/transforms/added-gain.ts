import type { Column } from "@foldfarm/core";
import { z } from "zod";
import { Residuals } from "./shared/additive.ts";
import { pickGreedily } from "./shared/greedy.ts";
import { quantileBins } from "./shared/groups.ts";
import { responseOf } from "./shared/response.ts";
import { best, sampleOf } from "./shared/sample.ts";
import { columnNames, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  startingWith: z.array(z.string().min(1)).min(1).max(1000).optional(),
  keep: z.int().min(1).default(96),
});

const SAMPLE_ROWS = 10_000;
const BIN_BITS = 3;
/** The share of a pick's fit that is removed. Small steps let a strong signal be kept in several of its forms. */
const RATE = 0.05;
const MOST_OTHERS = 32;
const OTHERS_RATE = 0.5;

/**
 * Keeps columns one at a time, each for what it tells about the target beyond the earlier picks and the columns that
 * stay anyway. Aggregates of one table overlap heavily, so ranking them singly would keep one signal many times over.
 */
export const addedGain: TransformKind<z.output<typeof schema>> = {
  name: "addedGain",
  version: 1,
  schema,
  takes: "numeric",
  fit(training, { startingWith = [""], keep }) {
    const isCandidate = ({ name }: Column): boolean => startingWith.some((start) => name.startsWith(start));
    const candidates = new Set(training.columns.filter(isCandidate).map(({ name }) => name));
    if (candidates.size <= keep) return {};
    const { features, target } = sampleOf(training, training.features.columns, SAMPLE_ROWS);
    const binned = features.columns.flatMap((column) =>
      column.kind === "numeric" ? [{ name: column.name, bins: quantileBins(column.values, BIN_BITS) }] : [],
    );
    const residuals = new Residuals(responseOf(target));
    const others = binned.filter(({ name }) => !candidates.has(name));
    for (const { bins } of best(others, MOST_OTHERS, (other) => residuals.gain(other.bins)))
      residuals.fit(bins, OTHERS_RATE);

    const waiting = binned.filter(({ name }) => candidates.has(name));
    const picked = pickGreedily(waiting, keep, -Infinity, {
      gainOf: ({ bins }) => residuals.gain(bins),
      take: ({ bins }) => residuals.fit(bins, RATE),
    });
    for (const { name } of picked) candidates.delete(name);
    return { drop: [...candidates] };
  },
};
