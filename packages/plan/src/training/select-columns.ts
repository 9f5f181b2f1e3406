import type { FoldSettings, LearnerMember } from "@foldfarm/core";
import { transformVersions } from "@foldfarm/features";
import type { Hash, Training } from "@foldfarm/formats";
import { createJob, type Ties } from "@foldfarm/jobs";
import type { Scheduling } from "../farm.ts";
import { metricFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";

/** Enough that a job outweighs its overhead on a small table, and few enough to spread a step over workers. */
const COLUMNS_A_JOB = 8;

export interface Selection {
  readonly settings: NonNullable<LearnerMember["select"]>;
  readonly training: Training;
  readonly table: Hash;
  readonly textColumns?: Hash;
  readonly columns: readonly string[];
}

/**
 * Inner folds respect groups and time as the run's folds do. Folds that the user gave may be keeping unnamed groups
 * together, so each of them is treated as a group.
 */
function innerFolds(count: number, { setup, tables }: Scope): { folds: FoldSettings; ties: Ties } {
  const { seed, stratify, group, time, gap, column, file, nested } = setup.experiment.folds;
  const { blobs, facts } = tables.train;
  const given = column ?? file;
  if (given === undefined || facts.folds <= 2)
    return { folds: { count, seed, stratify, group, time, gap, nested }, ties: tables.ties };
  return {
    folds: { count: Math.min(count, facts.folds - 1), seed, group: given, nested },
    ties: { groups: blobs.foldColumns },
  };
}

/** Forward selection on one fold's training rows: the best column joins, for as long as one improves the score. */
export async function selectColumns(
  selection: Selection,
  fold: Hash | undefined,
  scheduling: Scheduling,
  scope: Scope,
): Promise<string[]> {
  const { settings, table, textColumns, columns } = selection;
  // The job puts a `select` transform before the member's own, so its version counts too.
  const versions = transformVersions([{ select: {} }, ...selection.training.transforms]);
  const training = { ...selection.training, transformVersions: versions };
  const { setup, tables, farm } = scope;
  const { blobs, facts } = tables.train;
  const metric = metricFor(settings.metric ?? facts.metric.name, setup.engines);
  const { folds, ties } = innerFolds(settings.folds, scope);
  const inputs = { table, textColumns, target: blobs.target, fold, ...ties };

  const chosen: string[] = [];
  for (let best = -Infinity; chosen.length < Math.min(settings.most, columns.length);) {
    const rest = columns.filter((name) => !chosen.includes(name));
    const jobs = Array.from({ length: Math.ceil(rest.length / COLUMNS_A_JOB) }, (_, batch) => {
      const candidates = rest.slice(batch * COLUMNS_A_JOB, (batch + 1) * COLUMNS_A_JOB);
      return farm.need(
        createJob("audition", { ...training, chosen: [...chosen], candidates, metric, folds }, inputs),
        scheduling,
      );
    });
    const merits = (await Promise.all(jobs)).flatMap((shard) =>
      shard.facts.merits.map((merit) => merit ?? -Infinity),
    );
    const top = Math.max(...merits);
    if (chosen.length > 0 && top <= best) break;
    best = top;
    chosen.push(rest[merits.indexOf(top)]);
  }
  return chosen;
}
