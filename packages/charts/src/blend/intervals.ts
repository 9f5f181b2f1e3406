import { formatCount, formatNumber, formatShare } from "@foldfarm/core/format";
import type { IntervalInsights } from "@foldfarm/formats";
import { card } from "../parts/cards.ts";
import { bars, figures, table } from "../parts/table.ts";

type Band = IntervalInsights["bands"][number];

/** Shows how large intervals or label sets are, and whether the small ones hold as well as the large ones. */
export function conformalCard({ level, bands }: IntervalInsights, isRegression: boolean): HTMLElement {
  const percent = `${formatCount(100 * level)}%`;
  const overall = (value: (band: Band) => number): number =>
    bands.reduce((sum, band) => sum + band.share * value(band), 0);
  const [size, coverage] = [
    formatNumber(overall((band) => band.size)),
    formatShare(overall((band) => band.coverage)),
  ];
  const title = isRegression ? `${percent} intervals` : `${percent} label sets`;
  const outcome = isRegression
    ? `they are ${size} wide on average and hold ${coverage} of the true values`
    : `they have ${size} labels on average and hold ${coverage} of the true ones`;
  return card(
    { title, caption: `From "predict --interval ${level}". On out-of-fold rows, ${outcome}.` },
    table(title, bands, [
      { head: isRegression ? "Mean width" : "Labels in the set", cell: (band) => formatNumber(band.size) },
      figures("Rows", (band) => band.share, formatShare),
      bars(
        figures("Covered", (band: Band) => band.coverage, formatShare),
        bands,
        1,
      ),
    ]),
  );
}
