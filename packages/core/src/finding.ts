/** Most urgent first. A serious finding means that the score, or the predictions, may not be what they seem. */
export const SEVERITIES = ["serious", "warning", "note"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Programs match on these, so a code never changes its meaning. docs/findings.md explains each one. */
export const FINDING_CODES = [
  // Findings about the training table.
  "likely-leak",
  "strong-column",
  "duplicate-rows",
  "informative-id",
  "class-imbalance",
  "rare-classes",
  "missing-target",
  "many-missing",
  "sentinel",
  "suspected-sentinel",
  "constant-column",
  "twin-columns",
  "unused-column",
  "bad-cell",
  "planes-not-drawn",
  // Findings from comparing another table with the training table.
  "missing-column",
  "empty-column",
  "unseen-levels",
  "drift",
  "missing-shift",
  "new-blanks",
  "tables-differ",
  "shared-rows",
  // Findings about the folds.
  "chosen-folds",
  "new-entities",
  // Findings about the members and the blend.
  "member-failed",
  "retry-undone",
  "members-left-out",
  "other-folds",
  "holdout-gap",
  "in-sample-gap",
  "member-beats-blend",
  "class-never-predicted",
  "one-sided-metric",
  "formula-text",
  "checks-failed",
  // A remark that has no code of its own.
  "note",
] as const;
export type FindingCode = (typeof FINDING_CODES)[number];

/** Something about a table or a run that its user may need to act on. Plain JSON. */
export interface Finding {
  readonly code: FindingCode;
  readonly severity: Severity;
  /** A short opening sentence. `text` follows it. */
  readonly title: string;
  /** What was seen, and what to do about it. */
  readonly text: string;
  /** The columns that it is about. */
  readonly columns?: readonly string[];
  /** The member that failed, for `member-failed`. */
  readonly member?: string;
}

/** A finding as one line of text, which is how it appears in `notes`. */
export function sentenceOf({ title, text }: Finding): string {
  return `${title} ${text}`.trim();
}

export function plainNote(text: string): Finding {
  return { code: "note", severity: "note", title: "", text };
}

export function bySeverity<Item extends Finding>(findings: readonly Item[]): Item[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/**
 * What a run has told its user. `notes` holds every finding as a sentence, and also the remarks that are not
 * findings.
 */
export interface Remarks {
  readonly notes: readonly string[];
  readonly findings: readonly Finding[];
}

/** Merges the notes and findings into one list without repeats, in the order in which they were reported. */
export function allRemarks({ notes, findings }: Remarks): Finding[] {
  const bySentence = new Map(findings.map((finding) => [sentenceOf(finding), finding]));
  return [...new Set([...notes, ...bySentence.keys()])].map(
    (note) => bySentence.get(note) ?? plainNote(note),
  );
}

/** Collects what a run tells its user. A remark that is made twice is kept once. */
export class RemarkLog {
  private readonly notes = new Set<string>();
  private readonly findings = new Map<string, Finding>();

  readonly note = (text: string): void => void this.notes.add(text);

  readonly report = (finding: Finding): void => {
    this.note(sentenceOf(finding));
    this.findings.set(sentenceOf(finding), finding);
  };

  /** Findings are sorted, so that their order does not depend on which job finished first. */
  get remarks(): { notes: string[]; findings: Finding[] } {
    const sentences = [...this.findings.keys()].sort();
    return {
      notes: [...this.notes],
      findings: bySeverity(sentences.map((each) => this.findings.get(each)!)),
    };
  }
}
