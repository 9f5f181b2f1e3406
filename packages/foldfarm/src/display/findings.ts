import { type Finding, sentenceOf } from "@foldfarm/core";
import { plain } from "./text.ts";

const LABELS = { serious: "SERIOUS: ", warning: "Warning: ", note: "" };

/** One line for a terminal. */
export function formatFinding(finding: Finding): string {
  return plain(LABELS[finding.severity] + sentenceOf(finding));
}

export function printFinding(finding: Finding): void {
  process.stderr.write(`${formatFinding(finding)}\n`);
}
