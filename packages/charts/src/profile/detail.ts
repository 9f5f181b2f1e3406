import { formatCount, formatShare } from "@foldfarm/core/format";
import {
  axisOf,
  type CategoryProfile,
  type ColumnProfile,
  isNumeric,
  type NumericProfile,
  type Profile,
  type Quantiles,
  rankedFeatures,
} from "@foldfarm/profile/shape";
import { card, chooser, emptyState } from "../parts/cards.ts";
import { box, type Child } from "../parts/dom.ts";
import type { Section } from "../parts/page.ts";
import { bars, figures, table } from "../parts/table.ts";
import { boxPlot } from "../plots/boxes.ts";
import { heatmap } from "../plots/heatmap.ts";
import { histogramPlot, MOST_OVERLAID, thumbnail } from "../plots/histogram.ts";
import { linePlot, PERCENT } from "../plots/lines.ts";

const MOST_PREVIEWS = 14;

function ecdfPlot(
  column: NumericProfile,
  names: readonly string[],
  quantiles: readonly Quantiles[],
): HTMLElement {
  // The minimum and the maximum are left out: one wild value would flatten the rest.
  const series = quantiles.map((values, at) => ({
    name: names[at],
    points: values.map((x, step) => ({ x, y: step / (values.length - 1) })).slice(1, -1),
  }));
  return linePlot(series, {
    curve: column.distinct < quantiles[0].length ? "step-after" : "linear",
    x: axisOf(column),
    y: { ...PERCENT, label: "Share at or below", domain: [0, 1] },
  });
}

function numericCards(column: NumericProfile, { target, tables }: Profile): Child[] {
  if (!column.plots) return [];
  const { histogram, byGroup, byTable } = column.plots;
  const roles = tables.map(({ role }) => role);
  const isSplit = byGroup.length > 0;
  const [names, quantiles] = isSplit ? [target!.groups, byGroup] : [roles, byTable];
  const by = isSplit ? ` by ${target!.name}` : "";
  const covered = Math.min(
    ...histogram.series.map((shares) => shares.reduce((sum, share) => sum + share) || 1),
  );
  return [
    card(
      {
        title: `Histogram${by}`,
        caption: covered < 0.9995 ? "The farthest values are not drawn." : undefined,
      },
      histogramPlot(histogram, { x: axisOf(column), names }),
    ),
    card(
      { title: `Box plot${by}`, caption: "Quartiles, with whiskers from 5% to 95%." },
      boxPlot(names, quantiles, axisOf(column)),
    ),
    isSplit && card({ title: `Cumulative distribution${by}` }, ecdfPlot(column, names, byGroup)),
    (tables.length > 1 || !isSplit) &&
      card(
        { title: `Cumulative distribution${tables.length > 1 ? " by table" : ""}` },
        ecdfPlot(column, roles, byTable),
      ),
  ];
}

function categoryCards({ name, levels, distinct }: CategoryProfile, { target, tables }: Profile): Child[] {
  type Level = (typeof levels)[number];
  const caption =
    levels.length < distinct ? `The ${levels.length} commonest of ${formatCount(distinct)}.` : undefined;
  const shares = tables.map(({ role }, at) =>
    figures(role, ({ byTable }: Level) => byTable[at], formatShare),
  );
  return [
    card(
      { title: "Levels", caption },
      table(
        `Levels of ${name}`,
        levels,
        [
          { head: "Level", cell: ({ level }) => level },
          figures("Rows", ({ rows }) => rows, formatCount),
          bars(shares[0], levels),
          ...shares.slice(1),
        ],
        levels.length,
      ),
    ),
    target &&
      card(
        {
          title: `Rates of ${target.name}`,
          caption: "The share of each level's rows in each group of the target.",
        },
        heatmap({
          label: `Rates of ${target.name} by ${name}`,
          rows: levels.map(({ level }) => level),
          columns: target.groups,
          values: levels.map(({ byGroup }) => byGroup),
          format: formatShare,
        }),
      ),
  ];
}

function shapeOf(column: ColumnProfile): readonly (readonly number[])[] {
  if (!isNumeric(column)) return [column.levels.map(({ rows }) => rows)];
  const { histogram, outline } = column.plots!;
  return histogram.series.length > MOST_OVERLAID ? [outline] : histogram.series;
}

/** One feature at a time, so that the page costs the same however wide the table is. */
export function distributionsSection(profile: Profile): Section {
  const features = rankedFeatures(profile.columns);
  const drawn = features.filter((column) => (isNumeric(column) ? column.plots : column.levels.length > 0));
  const view = (at: number): HTMLElement => {
    const column = drawn[at];
    return box(
      "cards",
      ...(isNumeric(column) ? numericCards(column, profile) : categoryCards(column, profile)),
    );
  };
  const previews = drawn
    .slice(0, MOST_PREVIEWS)
    .map((column) => thumbnail("Its distribution", shapeOf(column)));
  const rest =
    drawn.length < features.length &&
    `${formatCount(drawn.length)} of ${formatCount(features.length)} features have plots: those that drift most or tell most about the target.`;
  return {
    title: "Distributions",
    cards: [
      drawn.length === 0
        ? emptyState("The table has no feature to draw.")
        : box(
            "wide stack",
            chooser(
              "Column",
              drawn.map(({ name }) => name),
              view,
              previews,
            ),
            rest && box("caption", rest),
          ),
    ],
  };
}
