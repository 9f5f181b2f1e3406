import { createRng, type Finding, type Table } from "@foldfarm/core";
import { type ColumnSummaries, type ColumnSummary, sampleSize } from "./column-summaries.ts";
import { FarValues, sentinelFindings } from "./sentinels.ts";
import { type ColumnShift, shiftFindings } from "./shifts.ts";
import { type Distance, jensenShannon, kolmogorovSmirnov } from "./statistics/distance.ts";
import { sortedPresent } from "./statistics/sorted.ts";
import type { UnseenLevels } from "./unseen.ts";

/** Running counts for one column of the new rows. */
interface Tally {
  readonly summary: ColumnSummary;
  missing: number;
  /** For a numeric column, a sample of its values. For a category, the count of each level. */
  readonly seen: Float64Array;
  readonly far?: FarValues;
}

/**
 * Compares the rows to predict with the training table's summaries. Rows are added in batches, and memory
 * does not grow with their number.
 */
export class LaterRows {
  private readonly tallies: Tally[];
  private readonly capacity: number;
  private readonly rng = createRng(0);
  private rows = 0;

  constructor(private readonly training: ColumnSummaries) {
    this.capacity = sampleSize(training.columns.length);
    this.tallies = training.columns.map((summary) =>
      "levelCounts" in summary
        ? { summary, missing: 0, seen: new Float64Array(summary.levelCounts.length) }
        : {
            summary,
            missing: 0,
            seen: new Float64Array(this.capacity).fill(NaN),
            far: new FarValues(summary.low, summary.high),
          },
    );
  }

  add(table: Table): this {
    const kept = this.placesInSample(table.rows);
    const byName = new Map(table.columns.map((column) => [column.name, column]));
    for (const tally of this.tallies) {
      const column = byName.get(tally.summary.name)!;
      const { seen } = tally;
      let missing = 0;
      if (column.kind === "category") {
        for (const code of column.codes) {
          if (code < 0) missing++;
          else seen[code]++;
        }
      } else {
        const { values } = column;
        for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) missing++;
        for (const [place, row] of kept) seen[place] = values[row];
        tally.far?.add(values);
      }
      tally.missing += missing;
    }
    return this;
  }

  /** How each column differs from its training values. A level that training never saw counts as missing. */
  shifts(): ColumnShift[] {
    return this.tallies.map((tally) => this.shiftOf(tally, 0));
  }

  /**
   * `role` names the rows in messages, such as "test". Unseen levels were read as missing, but are not
   * counted as missing here.
   */
  findings(role: string, unseen: readonly UnseenLevels[] = []): Finding[] {
    const { rows, training } = this;
    const unseenRows = new Map(unseen.map(({ name, rows }) => [name, rows]));
    // A column with no usable value at all is skipped, since another finding reports it.
    const filled = this.tallies.filter(({ missing }) => missing < rows);
    const shifts = filled.map((tally) => this.shiftOf(tally, unseenRows.get(tally.summary.name) ?? 0));
    const suspects = filled.flatMap(({ summary, far }) =>
      (far?.suspects() ?? []).map((each) => ({
        ...each,
        column: summary.name,
        table: role,
        readAsMissing: false,
      })),
    );
    return [...shiftFindings({ role, rows }, training.rows, shifts), ...sentinelFindings(suspects)];
  }

  /**
   * Reservoir sampling. Returns a map from each sample position that this batch replaces to the row that
   * replaces it.
   */
  private placesInSample(count: number): Map<number, number> {
    const places = new Map<number, number>();
    for (let row = 0; row < count; row++, this.rows++) {
      const place = this.rows < this.capacity ? this.rows : this.rng.below(this.rows + 1);
      if (place < this.capacity) places.set(place, row);
    }
    return places;
  }

  private shiftOf(tally: Tally, unseenRows: number): ColumnShift {
    const { name, missing } = tally.summary;
    return {
      name,
      ...this.distanceOf(tally),
      missingShare: (tally.missing - unseenRows) / this.rows,
      trainingMissingShare: missing / this.training.rows,
    };
  }

  private distanceOf({ summary, seen }: Tally): Distance {
    if ("levelCounts" in summary) return jensenShannon(summary.levelCounts, seen);
    const { quantiles, sampled } = summary;
    const { distance, chanceLimit } = kolmogorovSmirnov(
      Float64Array.from(quantiles),
      sortedPresent(seen),
      sampled,
    );
    // The saved quantiles give the training distribution only to within half a step, so the limit is widened
    // by that.
    return { distance, chanceLimit: chanceLimit + 0.5 / quantiles.length };
  }
}
