import { formatFixed, formatShare, plural } from "@foldfarm/core/format";
import { type ColumnProfile, largestDrift, type Profile, type TableProfile } from "@foldfarm/profile/shape";
import { card, emptyState, tiles } from "../parts/cards.ts";
import type { Section } from "../parts/page.ts";
import { bars, figures, table } from "../parts/table.ts";
import { heatmap } from "../plots/heatmap.ts";

const digits = formatFixed(3);

function adversarialCard({ role, adversarial }: TableProfile): HTMLElement {
  const title = `Adversarial validation: train against ${role}`;
  if (!adversarial) return card({ title }, emptyState("The tables have too few rows, or share no feature."));
  const { auc, chanceLimit, rows, importance } = adversarial;
  return card(
    {
      title,
      caption: `A booster tries to tell the tables apart, on ${plural(rows, "row")}. At an AUC of 0.5 it cannot.`,
    },
    tiles([
      {
        label: "Cross-validated AUC",
        value: digits(auc),
        detail: `Chance alone stays under ${digits(chanceLimit)}`,
      },
    ]),
    auc > chanceLimit
      ? table("What gives the table away", importance, [
          { head: "Given away by", cell: ({ column }) => column },
          bars(
            figures("Importance", ({ share }) => share, formatShare),
            importance,
          ),
        ])
      : emptyState("No column gives the table away."),
  );
}

export function driftSection({ tables, columns }: Profile): Section {
  const others = tables.slice(1);
  if (others.length === 0)
    return {
      title: "Drift",
      cards: [emptyState("There is one table. Give --test or --reference to compare another with it.")],
    };
  const compared = columns
    .filter(({ drift }) => drift.length > 0)
    .sort((a, b) => largestDrift(b) - largestDrift(a));
  const full = Math.max(0.25, ...compared.slice(0, 1).map(largestDrift));
  const distances = others.map(({ role }) =>
    bars(
      figures(
        role,
        ({ drift }: ColumnProfile) => drift.find(({ table }) => table === role)?.distance,
        digits,
      ),
      compared,
      full,
    ),
  );
  const caption =
    "0 means the same distribution, and 1 no overlap. Kolmogorov–Smirnov (KS) for numbers, Jensen–Shannon (JS) for categories.";
  return {
    title: "Drift",
    cards: [
      card(
        { title: "Distance from the training table", caption, wide: others.length > 1 },
        table("Drift", compared, [
          { head: "Column", cell: ({ name }) => name },
          { head: "Measure", cell: ({ kind }) => (kind === "category" ? "JS" : "KS") },
          ...distances,
        ]),
      ),
      ...others.map(adversarialCard),
    ],
  };
}

export function correlationSection({ tables, correlated }: Profile): Section {
  const tableCard = ({ role, rows, correlation }: TableProfile): HTMLElement => {
    const title = `Correlation in ${role}`;
    const sampled = correlation.rows < rows ? `, on a sample of ${plural(correlation.rows, "row")}` : "";
    return card(
      {
        title,
        caption: `Pearson's, among ${correlated.length} numeric features${sampled}. Blue is positive, orange negative.`,
      },
      heatmap({
        label: title,
        rows: correlated,
        columns: correlated,
        values: correlation.values,
        format: formatFixed(2),
      }),
    );
  };
  return {
    title: "Correlation",
    cards:
      correlated.length > 1 ? tables.map(tableCard) : [emptyState("Correlation needs two numeric features.")],
  };
}
