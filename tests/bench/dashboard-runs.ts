import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createRng } from "@foldfarm/core";
import { formatCsv } from "@foldfarm/data";
import { hashBytes, type PinnedJob } from "@foldfarm/formats";
import type { ContractOf } from "@foldfarm/jobs";
import { addPins, Journal, openStore, readPins } from "@foldfarm/store";
import { synthStellar } from "@foldfarm/synth";

export const SHAPE = { members: 200, folds: 5, seeds: 10 };

/** Writes `small.yaml`, of one member, and `large.yaml`, of the whole shape, on a small synthetic table. */
export async function writeExperiments(folder: string): Promise<void> {
  const { train } = synthStellar({ rows: 300, seed: 1 });
  await writeFile(join(folder, "train.csv"), formatCsv(train, { header: true }));
  const members = Array.from({ length: SHAPE.members }, (_, at) => ({
    learner: "gbdt",
    params: { rounds: 10, l2: at },
    seeds: SHAPE.seeds,
  }));
  const data = { train: "train.csv", id: "id", target: "class" };
  await writeFile(join(folder, "large.yaml"), JSON.stringify({ data, members }));
  await writeFile(
    join(folder, "small.yaml"),
    JSON.stringify({ data, members: [{ ...members[0], seeds: 1 }] }),
  );
}

/** Stores a finished run of the whole shape, whose cells and members are copies of a real run's with new losses. */
export async function copyLarger(location: string, original: string): Promise<string> {
  const store = await openStore(location);
  const { setup, result } = (await Journal.open(store, original)).record;
  const pins = await readPins(store, original);
  const shard = (await store.readShard<ContractOf<"fit">>(pins.find(({ kind }) => kind === "fit")!.key))!;
  const journal = await Journal.create(store, setup);
  const run = journal.record.id;
  const rng = createRng(1);
  const { summary } = result!;
  const members = Array.from({ length: SHAPE.members }, (_, at) => ({
    ...summary.members[0],
    name: `copy-${at}`,
  }));
  const cells: PinnedJob[] = [];
  for (const { name: member } of members) {
    const writes = Array.from({ length: SHAPE.folds * SHAPE.seeds }, (_, at) => {
      const key = hashBytes(`${member} ${at}`);
      cells.push({ key, kind: "fit", member, fold: at % SHAPE.folds, seed: Math.floor(at / SHAPE.folds) });
      const facts = { ...shard.facts, loss: 0.5 + 0.01 * rng.normal() };
      return store.writeShard(key, { ...shard, run, facts, finishedAt: Date.now() });
    });
    await Promise.all(writes);
  }
  await addPins(store, run, [...pins.filter(({ kind }) => kind === "prepare"), ...cells]);
  const matrix = () => members.map(() => members.map(() => rng.below(1e9) / 1e9));
  const larger = {
    members,
    correlation: matrix(),
    disagreement: matrix(),
    cells: { ...summary.cells, trained: cells.length },
  };
  await journal.append({ type: "finish", result: { ...result!, summary: { ...summary, run, ...larger } } });
  return run;
}
