import { formatCount, formatFixed, formatShare, plural } from "@foldfarm/core/format";
import type { Profile } from "@foldfarm/profile/shape";
import { tiles } from "../parts/cards.ts";
import { element } from "../parts/dom.ts";
import { findingsCard } from "../parts/findings-card.ts";
import type { Page, Section } from "../parts/page.ts";
import { distributionsSection } from "./detail.ts";
import { correlationSection, driftSection } from "./drift.ts";
import { planesSection } from "./planes.ts";
import { qualitySection } from "./quality.ts";
import { targetSection } from "./target.ts";

function overviewSection({ findings, tables, columns }: Profile): Section {
  const [{ rows, duplicates }, ...others] = tables;
  const missing = columns.reduce((sum, column) => sum + column.missing, 0);
  const figures = tiles([
    { label: "Rows", value: formatCount(rows) },
    {
      label: "Columns",
      value: formatCount(columns.length),
      detail: plural(columns.filter(({ role }) => role === "feature").length, "feature"),
    },
    {
      label: "Missing cells",
      value: formatShare(missing / rows / columns.length),
      detail: plural(missing, "cell"),
    },
    { label: "Duplicate rows", value: formatShare(duplicates / rows), detail: plural(duplicates, "row") },
    ...others.map(
      ({ role, adversarial }) =>
        adversarial && {
          label: `Train against ${role}`,
          value: formatFixed(3)(adversarial.auc),
          detail: "AUC; 0.5 means no difference",
        },
    ),
  ]);
  return {
    title: "Overview",
    cards: [
      findingsCard(findings, "Nothing stands out: none of the checks that these tables allow found a fault."),
      element("article", { class: "card wide" }, figures),
    ],
  };
}

export function profilePage(profile: Profile): Page {
  const { target, tables, planes } = profile;
  return {
    kind: "Data profile",
    title: tables[0].file,
    facts: [
      target ? `Target ${target.name} (${target.kind})` : "No target",
      ...tables.slice(1).map(({ role, file, rows }) => `${role}: ${file}, ${plural(rows, "row")}`),
    ],
    sections: [
      overviewSection(profile),
      targetSection(profile),
      distributionsSection(profile),
      ...(planes.length > 0 ? [planesSection(profile)] : []),
      driftSection(profile),
      correlationSection(profile),
      qualitySection(profile),
    ],
  };
}
