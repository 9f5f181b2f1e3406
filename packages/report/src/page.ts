import { readFile } from "node:fs/promises";
import type { BlendData, Profile } from "@foldfarm/charts";
import type { Comparison, Evaluation, Explanation } from "@foldfarm/formats";

/** Where the build leaves room for a page's data. */
export const DATA_SLOT = "<!--data-->";

async function fillPage(name: string, data: object): Promise<string> {
  const page = await readFile(new URL(`../dist/${name}.html`, import.meta.url), "utf8");
  // Escaping "<" means that a user's text cannot close the script element that holds the JSON.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return page.replace(DATA_SLOT, () => json);
}

/** `report.html`: one file that opens offline. */
export function renderReport({ summary, insights }: BlendData): Promise<string> {
  return fillPage("report-page", { summary, insights });
}

export function renderComparison(comparison: Comparison): Promise<string> {
  return fillPage("comparison-page", comparison);
}

export function renderEvaluation(evaluation: Evaluation): Promise<string> {
  return fillPage("evaluation-page", evaluation);
}

export function renderProfile(profile: Profile): Promise<string> {
  return fillPage("profile-page", profile);
}

export function renderExplanation(explanation: Explanation): Promise<string> {
  return fillPage("explanation-page", explanation);
}
