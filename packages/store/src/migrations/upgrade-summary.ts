import { memberFailure, resultFindings } from "@foldfarm/checks/results";
import { bySeverity, findMetric, type Finding, isBuiltInMetric, meanLossName } from "@foldfarm/core";
import type { Summary } from "@foldfarm/formats";

/** How release 0.1.0 began the note that named a leak. */
const LEAK_TITLE = "Likely leak:";

/** Release 0.1.0 stored no findings, and no names for its sweeps' losses, so they are worked out from what it did store. */
export function upgradeSummary(stored: Omit<Summary, "findings"> & Partial<Summary>): Summary {
  if (stored.findings) return stored as Summary;
  const leaks = stored.notes
    .filter((note) => note.startsWith(LEAK_TITLE))
    .map((note): Finding => {
      const text = note.slice(LEAK_TITLE.length).trim();
      return { code: "likely-leak", severity: "serious", title: LEAK_TITLE, text };
    });
  const failures = stored.failedMembers.map(({ name, error }) => memberFailure(name, error));
  const lossName = meanLossName(stored.task, isBuiltInMetric(stored.metric) ? findMetric(stored.metric) : {});
  const sweeps = stored.sweeps.map((sweep) => ({ ...sweep, lossName }));
  return { ...stored, sweeps, findings: bySeverity([...leaks, ...failures, ...resultFindings(stored)]) };
}
