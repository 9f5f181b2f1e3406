import { type Experiment, type FoldSettings, statesKindOfFolds } from "@foldfarm/core";

/**
 * Release 0.1.0 had no `folds.nested`, and did not choose folds. Its experiments get the settings that now say what it
 * did, so that they name the cells that it trained.
 */
export function upgradeExperiment(stored: Experiment): Experiment {
  const { folds } = stored;
  if ((folds as Partial<FoldSettings>).nested !== undefined) return stored;
  const forward = folds.time !== undefined && {
    horizon: "even",
    ...(folds.group !== undefined && { newGroups: 1 }),
  };
  return {
    ...stored,
    folds: { ...folds, ...(!statesKindOfFolds(folds) && { shuffle: true }), ...forward, nested: false },
  };
}

interface Submitted {
  readonly experiment: Experiment;
  readonly earlier?: Readonly<Record<string, Submitted>>;
}

export function upgradeSetup<Stored extends Submitted>(stored: Stored): Stored {
  const earlier = Object.entries(stored.earlier ?? {}).map(([run, own]) => [run, upgradeSetup(own)] as const);
  return {
    ...stored,
    experiment: upgradeExperiment(stored.experiment),
    earlier: Object.fromEntries(earlier),
  };
}
