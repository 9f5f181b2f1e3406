/** A member with recipes of its own trains on a table of its own: the run's, with those columns added. */
import { InputError } from "@foldfarm/core";
import { JobError, type Settings } from "@foldfarm/formats";
import { silenced, withOwnTests } from "./earlier-run.ts";
import { withEmbeddings } from "./embeddings.ts";
import type { Scope } from "./scope.ts";
import { prepareTables, type Tables, type TestUpload } from "./tables.ts";

/**
 * The scope in which the member at `index` trains. Its table is the one that a run with these recipes for every
 * member would make, so such a run later reuses its cells.
 */
export async function scopeWithRecipes(
  recipes: readonly Settings[],
  index: number,
  tests: readonly TestUpload[],
  host: Scope,
): Promise<Scope> {
  if (recipes.length === 0) return host;
  const { experiment } = host.setup;
  const setup = {
    ...host.setup,
    experiment: { ...experiment, features: [...experiment.features, ...recipes] },
  };
  const farm = silenced(host.farm);
  let own: Tables;
  try {
    own = await withEmbeddings(await prepareTables(setup, tests, farm), setup, farm);
  } catch (error) {
    if (!(error instanceof JobError) || error.failure.kind !== "input") throw error;
    // The job counted the member's recipes after the experiment's, so their places are put back as the user wrote them.
    const placeOf = (_: string, at: string): string =>
      `"members[${index}].features[${Number(at) - experiment.features.length}]`;
    throw new InputError(error.message.replace(/"features\[(\d+)\]/, placeOf));
  }
  const { train, folds, ties, series } = host.tables;
  if (
    own.train.blobs.target !== train.blobs.target ||
    own.train.blobs.heldTarget !== train.blobs.heldTarget
  ) {
    throw new InputError(
      `The recipes of "members[${index}]" tell apart rows that are otherwise copies, which would change the hold-out. ` +
        'Move them to the experiment\'s own "features".',
    );
  }
  const scope = {
    setup,
    tables: { ...own, folds, ties, series },
    farm: host.farm,
    prefix: host.prefix,
    hasOwnRecipes: true,
  };
  return host.ownTests ? withOwnTests(scope) : scope;
}
