import { outputCount } from "@foldfarm/core";
import { AGGREGATOR_ENGINE, createJob, type Hash, type JobKinds, type Place, type Shard } from "@foldfarm/formats";
import type { Farm } from "./farm.ts";
import type { Member } from "./members.ts";
import type { Tables } from "./tables.ts";

export interface TrainedMember {
  readonly member: Member;
  readonly oof: Hash;
  /** For each test file. */
  readonly tests: readonly Hash[];
  /** The models behind the test predictions. */
  readonly models: readonly Hash[];
  readonly seconds: number;
}

/** After the short jobs that finish what cells have started. */
const CELL_PRIORITY = 1;

function meanRounds(cells: readonly Shard<"fit">[]): number | undefined {
  const rounds = cells.flatMap(({ facts }) => facts.rounds ?? []);
  return rounds.length > 0 ? Math.round(rounds.reduce((sum, count) => sum + count) / rounds.length) : undefined;
}

/** Every cell of a member, then its predictions averaged over folds and seeds. */
export async function trainMember(member: Member, tables: Tables, farm: Farm): Promise<TrainedMember> {
  const { name, spec, training, seeds } = member;
  const { blobs, facts } = tables.train;
  const outputs = outputCount(facts.task);
  const cost = spec.cost({ rows: facts.rows, columns: facts.columns, outputs }, training.params);
  const predictEngine = spec.portable ? undefined : training.engine;

  const fit = (params: JobKinds["fit"]["params"], place: Place, fold?: Hash) => {
    const job = createJob("fit", params, { table: blobs.table, target: blobs.target, fold });
    return farm.need(job, { place, engine: training.engine, priority: CELL_PRIORITY, ...cost });
  };
  const predict = async (cell: Promise<Shard<"fit">>, place: Place, table: Hash) => {
    const job = createJob("predict", { engine: predictEngine }, { model: (await cell).blobs.model, table });
    return { predictions: (await farm.need(job, { place, engine: predictEngine })).blobs.predictions };
  };
  const average = async (rows: number, parts: Promise<JobKinds["average"]["inputs"]["parts"]>) => {
    const job = createJob("average", { rows, outputs }, { parts: await parts });
    return (await farm.need(job, { place: { member: name }, engine: AGGREGATOR_ENGINE })).blobs.predictions;
  };

  // A fold's seeds go together, so that a worker can keep the fold's rows between them.
  const cells = tables.folds.flatMap((rows, fold) =>
    seeds.map((seed) => {
      const place = { member: name, fold, seed };
      return { place, rows, shard: fit({ ...training, seed }, place, rows) };
    }),
  );
  const foldShards = Promise.all(cells.map(({ shard }) => shard));
  const predictors = !member.refit
    ? cells
    : seeds.map((seed) => {
        const place = { member: name, seed };
        const refit = (shards: Shard<"fit">[]) => fit({ ...training, seed, refit: { rounds: meanRounds(shards) } }, place);
        return { place, shard: foldShards.then(refit) };
      });

  const oofParts = foldShards.then((shards) =>
    shards.map((shard, index) => ({ predictions: shard.blobs.oof, fold: cells[index].rows })),
  );
  const [validated, predicting, oof, ...tests] = await Promise.all([
    foldShards,
    Promise.all(predictors.map(({ shard }) => shard)),
    average(facts.rows, oofParts),
    ...tables.tests.map(({ shard: test }) =>
      average(test.facts.rows, Promise.all(predictors.map(({ shard, place }) => predict(shard, place, test.blobs.table)))),
    ),
  ]);
  const seconds = [...new Set([...validated, ...predicting])].reduce((sum, shard) => sum + shard.seconds, 0);
  return { member, oof, tests, models: predicting.map((shard) => shard.blobs.model), seconds };
}
