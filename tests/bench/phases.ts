import { join } from "node:path";
import { parseArgs } from "node:util";
import { keys, type Shard } from "@foldfarm/formats";
import { openStore, readPins, type Store } from "@foldfarm/store";
import { BENCH, readTask, summaryIn } from "./bench-tasks.ts";
import { secondsOf } from "./command.ts";
import { inScratchFolder, MACHINE, median, printTable } from "./harness.ts";

/** A run has many of each of these, and each can go to another worker. */
const PARALLEL_KINDS = ["fit", "innerFit", "predict"];

interface DoneJob {
  readonly key: string;
  readonly kind: string;
  readonly shard: Shard;
}

async function jobsOf(store: Store, run: string): Promise<DoneJob[]> {
  const kinds = new Map((await readPins(store, run)).map(({ key, kind }) => [key, kind]));
  return Promise.all(
    [...kinds].map(async ([key, kind]) => ({ key, kind, shard: (await store.readShard(key))! })),
  );
}

async function copyJobs(jobs: readonly DoneJob[], from: Store, to: Store): Promise<void> {
  for (const { key, shard } of jobs) {
    for (const hash of Object.values(shard.blobs))
      await to.objects.write(keys.blob(hash), await from.openBlob(hash));
    await to.writeShard(key, shard);
  }
}

const totalSeconds = (jobs: readonly DoneJob[]): number =>
  jobs.reduce((sum, { shard }) => sum + shard.seconds, 0);

/**
 * Measures what no number of workers shortens. A run is repeated on a store that holds only its cells and their
 * predictions, so that the whole command does everything but those. `--task NAME`, `--repeats N`, and after `--` the
 * flags of the run.
 */
export async function run(args: string[]): Promise<void> {
  const options = {
    task: { type: "string", default: "flights" },
    repeats: { type: "string", default: "3" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const task = join(BENCH, "../tasks/wild", values.task);
  const { target, metric } = readTask(task);
  const files = `--train ${task}/train.csv.gz --test ${task}/test.csv.gz`;
  const command = ["run", files, `--id id --target ${target} --metric ${metric}`, ...positionals].join(" ");

  await inScratchFolder(async (cwd) => {
    secondsOf(cwd, `${command} --store whole --out out`);
    const whole = await openStore(join(cwd, "whole"));
    const cells = (await jobsOf(whole, summaryIn(cwd, "out").run)).filter(({ kind }) =>
      PARALLEL_KINDS.includes(kind),
    );
    const seconds: number[] = [];
    let rest: DoneJob[] = [];
    for (let repeat = 0; repeat < Number(values.repeats); repeat++) {
      const store = await openStore(join(cwd, `store${repeat}`), { create: true });
      await copyJobs(cells, whole, store);
      seconds.push(secondsOf(cwd, `${command} --store store${repeat} --out out${repeat}`));
      const summary = summaryIn(cwd, `out${repeat}`);
      if (summary.cells.trained > 0)
        throw new Error("The repeat trained cells, so its time is not that of the rest.");
      rest = (await jobsOf(store, summary.run)).filter(({ kind }) => !PARALLEL_KINDS.includes(kind));
    }

    console.log(`${MACHINE}\n`);
    printTable(
      [...new Set(rest.map(({ kind }) => kind))].map((kind) => {
        const jobs = rest.filter((job) => job.kind === kind);
        return { Kind: kind, Jobs: jobs.length, Seconds: totalSeconds(jobs).toFixed(2) };
      }),
    );
    printTable([
      {
        Members: summaryIn(cwd, "out").members.length,
        "Seconds in cells and predictions": totalSeconds(cells).toFixed(0),
        "The longest cell": Math.max(...cells.map(({ shard }) => shard.seconds)).toFixed(1),
        "The command without them": `${median(seconds).toFixed(1)} (${seconds.map((each) => each.toFixed(1)).join(", ")})`,
      },
    ]);
  });
}
