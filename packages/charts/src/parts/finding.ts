const LEVELS = ["serious", "warning", "note"] as const;
const LEAK = "Likely leak:";

export interface Finding {
  readonly level: (typeof LEVELS)[number];
  readonly title: string;
  /** What was seen, and what to do about it. */
  readonly text: string;
}

export function byUrgency(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

/** One of a run's notes. */
export function findingOf(note: string): Finding {
  return note.startsWith(LEAK)
    ? { level: "serious", title: LEAK, text: note.slice(LEAK.length).trim() }
    : { level: "note", title: "", text: note };
}
