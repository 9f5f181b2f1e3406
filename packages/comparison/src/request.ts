import type { FoldSettings } from "@foldfarm/core";
import { artifactPaths, type Change, type MetricName, type Summary } from "@foldfarm/formats";
import { pluginNameOf } from "@foldfarm/learners";

export type Pair<Value> = readonly [Value, Value];

/** What a comparison needs to know of a finished run, besides its `ComparedFiles`. */
export interface FinishedRun {
  /** What to call it. */
  readonly label: string;
  readonly summary: Pick<
    Summary,
    "run" | "task" | "metric" | "score" | "decision" | "failedMembers" | "findings" | "seedNoise" | "engines"
  >;
  readonly folds: FoldSettings;
  /** The name of its weight column. */
  readonly weight?: string;
  /** False for a folder written by release 0.1.0, which does not record what the run's files held. */
  readonly knowsInputs: boolean;
}

/** Plain JSON, so that it can be a job's params. */
export interface ComparisonRequest {
  readonly runs: Pair<FinishedRun>;
  readonly changes: readonly Change[];
  /** A built-in metric, or either run's own, to score both runs by. By default, the one that they share. */
  readonly metric?: string;
}

/** The metric that was asked for, or else the first run's. A plug-in is taken in the later run's version. */
export function comparedMetric({
  runs,
  metric: name = runs[0].summary.metric,
}: ComparisonRequest): MetricName {
  const engines = runs.flatMap(({ summary }) => summary.engines ?? []);
  return { name, plugin: engines.findLast((engine) => pluginNameOf(engine.name) === name) };
}

/** Where the files of an artifact that a comparison reads are. Artifacts of release 0.1.0 have no `scored`. */
export interface ComparedFiles {
  readonly manifest: string;
  readonly oof: string;
  readonly scored?: string;
}

/** Looks up each compared file by its path in a run's folder. */
export function comparedFiles(find: (file: string) => string | undefined): ComparedFiles {
  const { manifest, oof, scored } = artifactPaths;
  return { manifest: find(manifest)!, oof: find(oof)!, scored: find(scored) };
}
