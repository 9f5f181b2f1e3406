import type { EnsembleSettings } from "@foldfarm/core";
import { AGGREGATOR_ENGINE, createJob, type Hash, type ManifestMember, type Summary } from "@foldfarm/formats";
import type { Farm } from "./farm.ts";
import type { Tables } from "./tables.ts";
import type { TrainedMember } from "./train-member.ts";

export interface Blended {
  readonly summary: Omit<Summary, "run" | "notes" | "cells" | "seconds" | "failedMembers">;
  readonly files: Readonly<Record<string, Hash>>;
}

function manifestEntry({ member, models }: TrainedMember, weight: number, { train }: Tables): ManifestMember {
  const { name, seeds, training, spec } = member;
  const { prior } = train.facts;
  const trainingPrior = training.classWeight === "balanced" ? prior?.map(() => 1 / prior.length) : prior;
  return { name, ...training, seeds, weight, trainingPrior, portable: spec.portable, layout: train.blobs.layout, models };
}

export async function blendMembers(
  trained: readonly TrainedMember[],
  tables: Tables,
  settings: EnsembleSettings,
  farm: Farm,
): Promise<Blended> {
  const { metric, task, prior } = tables.train.facts;
  const { target, ids, layout } = tables.train.blobs;
  const folds = [...tables.folds];
  const onAggregator = { engine: AGGREGATOR_ENGINE };

  const oofs = trained.map(({ member, oof }) => ({ name: member.name, oof }));
  const fitted = await farm.need(createJob("blend", { metric, settings }, { target, folds, members: oofs }), onAggregator);
  const { blend, members: results, ...scores } = fitted.facts;

  const used = trained.flatMap((member, index) =>
    blend.members.includes(member.member.name) ? [{ ...member, weight: results[index].weight }] : [],
  );
  const tests = tables.tests.map(({ name, shard }, file) => ({
    name,
    ids: shard.blobs.ids,
    members: used.map(({ member, tests }) => ({ name: member.name, predictions: tests[file] })),
  }));
  const members = used.map((member) => manifestEntry(member, member.weight, tables));
  const assemble = createJob(
    "assemble",
    { metric, prior, members, blend, score: scores.score },
    { oof: fitted.blobs.oof, target, ids, layout, folds, tests },
  );

  return {
    files: (await farm.need(assemble, onAggregator)).blobs,
    summary: {
      task,
      metric,
      combiner: scores.contest.find(({ chosen }) => chosen)?.combiner ?? blend.combiner.kind,
      decision: blend.decision,
      members: trained.map(({ member: { training, seeds }, seconds }, index) => ({
        ...results[index],
        learner: training.learner,
        engine: training.engine,
        seeds: seeds.length,
        seconds,
      })),
      ...scores,
    },
  };
}
