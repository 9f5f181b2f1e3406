import { formatCount, formatFixed, formatShare, plural } from "@foldfarm/core/format";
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

/** The columns that have blanks in any table, those whose share changes most first. */
function blanksCard({ tables, columns }: Profile): HTMLElement | false {
  const rows = columns
    .filter(({ role, drift }) => role === "feature" && drift.length > 0)
    .map(({ name, count, missing, drift }) => {
      const own = missing / (count + missing);
      const theirs = tables
        .slice(1)
        .map(({ role }) => drift.find(({ table }) => table === role)?.missingShare);
      return {
        name,
        shares: [own, ...theirs],
        change: Math.max(...drift.map(({ missingShare }) => Math.abs(missingShare - own))),
      };
    })
    .filter(({ shares }) => shares.some(Boolean))
    .sort((a, b) => b.change - a.change);
  const title = "Missing values by table";
  return (
    rows.length > 0 &&
    card(
      { title, caption: "The columns whose share changes most come first." },
      table(title, rows, [
        { head: "Column", cell: ({ name }) => name },
        ...tables.map(({ role }, at) =>
          figures(role, ({ shares }: (typeof rows)[number]) => shares[at], formatShare),
        ),
      ]),
    )
  );
}

function unseenCard({ columns }: Profile): HTMLElement | false {
  const rows = columns
    .flatMap(({ name, drift }) =>
      drift.flatMap(({ table, unseen = [] }) => unseen.map((each) => ({ name, table, ...each }))),
    )
    .sort((a, b) => b.rows - a.rows);
  const title = "Levels that train lacks";
  return (
    rows.length > 0 &&
    card(
      { title, caption: "The commonest in each column. A model reads them as missing." },
      table(title, rows, [
        { head: "Level", cell: ({ level }) => level },
        { head: "Column", cell: ({ name }) => name },
        { head: "Table", cell: ({ table }) => table },
        figures("Rows", ({ rows }) => rows, formatCount),
      ]),
    )
  );
}

export function driftSection(profile: Profile): Section {
  const { tables, columns } = profile;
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
      blanksCard(profile),
      unseenCard(profile),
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
