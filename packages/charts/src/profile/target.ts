import { formatCount, formatFixed, formatShare } from "@foldfarm/core/format";
import {
  axisOf,
  type ColumnProfile,
  isCategory,
  isNumeric,
  type Profile,
  rankedFeatures,
  type TargetProfile,
} from "@foldfarm/profile/shape";
import { card, emptyState } from "../parts/cards.ts";
import { SERIES } from "../parts/colour.ts";
import type { Section } from "../parts/page.ts";
import { bars, figures, table } from "../parts/table.ts";
import { heatmap } from "../plots/heatmap.ts";
import { histogramPlot } from "../plots/histogram.ts";
import { sharesPlot } from "../plots/shares.ts";

const MOST_MEDIANS = 12;
/** The standard score at which a cell has its darkest shade. */
const FULL_SCORE = 1.5;

function frequencyCard({ name, classes }: TargetProfile, { columns }: Profile, wide: boolean): HTMLElement {
  const column = columns.filter(isNumeric).find((column) => column.name === name);
  if (column?.plots)
    return card(
      { title: `Distribution of ${name}`, wide },
      histogramPlot(column.plots.histogram, { x: axisOf(column) }),
    );
  if (classes.length <= SERIES) return card({ title: "Class frequencies", wide }, sharesPlot(classes));
  const total = classes.reduce((sum, { rows }) => sum + rows, 0);
  return card(
    { title: "Class frequencies", wide },
    table("Classes", classes, [
      { head: "Class", cell: ({ label }) => label },
      figures("Rows", ({ rows }) => rows, formatCount),
      bars(
        figures("Share", ({ rows }) => rows / total, formatShare),
        classes,
      ),
    ]),
  );
}

function mediansCard(
  { groups, name }: TargetProfile,
  features: readonly ColumnProfile[],
): HTMLElement | false {
  const shown = features
    .filter(isNumeric)
    .filter(({ spread }) => spread?.deviation)
    .slice(0, MOST_MEDIANS);
  const title = `Medians by ${name}`;
  return (
    shown.length > 0 &&
    card(
      {
        title,
        caption:
          "Each group's median, in standard deviations from the column's own. Blue is above, orange below.",
      },
      heatmap({
        label: title,
        rows: shown.map((column) => column.name),
        columns: groups,
        values: shown.map(({ medians = [], spread }) =>
          medians.map((median) => (median === null ? null : (median - spread!.median) / spread!.deviation!)),
        ),
        format: formatFixed(2),
        shade: (score) => score / FULL_SCORE,
      }),
    )
  );
}

function rankingCard({ kind, entropy }: TargetProfile, features: readonly ColumnProfile[]): HTMLElement {
  const digits = formatFixed(3);
  const isRegression = kind === "regression";
  const [hasNumbers, hasCategories] = [features.some(isNumeric), features.some(isCategory)];
  const purityOf = (column: ColumnProfile) => (isCategory(column) ? column.purity : undefined);
  const purest = (column: ColumnProfile): string => {
    const purity = purityOf(column);
    return purity ? `${purity.level} → ${purity.label}` : "";
  };
  const caption =
    `Each feature alone. Information gain is in bits, out of ${digits(entropy)}${isRegression ? " for the target's quartiles" : ""}. ` +
    "η² is the share of variance that lies between groups.";
  return card(
    { title: "What tells most about the target", wide: hasCategories, caption },
    table("Features by information gain", features, [
      { head: "Column", cell: ({ name }) => name },
      bars(
        figures("Information gain", ({ informationGain }) => informationGain, digits),
        features,
      ),
      figures("η²", ({ etaSquared }) => etaSquared, digits),
      isRegression &&
        hasNumbers &&
        figures("Correlation", (column) => (isNumeric(column) ? column.correlation : null), digits),
      hasCategories &&
        figures("Cramér's V", (column) => (isCategory(column) ? column.cramersV : null), digits),
      hasCategories && figures("Best purity", (column) => purityOf(column)?.share, formatShare),
      hasCategories && { head: "Purest level", cell: purest },
    ]),
  );
}

export function targetSection(profile: Profile): Section {
  const { target } = profile;
  const title = "Target";
  if (!target)
    return {
      title,
      cards: [emptyState("No target was named. Give --target to rank the columns and look for leaks.")],
    };
  const features = rankedFeatures(profile.columns);
  const [medians, ranking] = [mediansCard(target, features), rankingCard(target, features)];
  // With categories, the ranking has too many columns to share a row.
  const cards = features.some(isCategory)
    ? [frequencyCard(target, profile, false), medians, ranking]
    : [frequencyCard(target, profile, true), ranking, medians];
  return { title, cards };
}
