import { comparisonSection } from "@foldfarm/charts";
import { show } from "./show.ts";

show((comparison: Parameters<typeof comparisonSection>[0]) => ({
  kind: "Comparison",
  title: comparison.runs.map(({ label }) => label).join(" and "),
  facts: [comparison.metric],
  sections: [comparisonSection(comparison)],
}));
