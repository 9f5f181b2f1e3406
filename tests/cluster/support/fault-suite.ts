import { createRng, type Rng } from "@foldfarm/core";
import { hashBytes, keys } from "@foldfarm/formats";
import { openStore, type Store } from "@foldfarm/store";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { scratchFolder } from "../../support/cli.ts";
import { Farm, type Run } from "./farm.ts";
import { type Program, type QueueServer, s3Environment, startQueue, startS3 } from "./servers.ts";
import { PROBE_CELLS, type Start, Workspace } from "./workspace.ts";

const SEED = process.env.FOLDFARM_FAULT_SEED ?? "1";

/** One farm on Valkey and S3 for all of a file's cases. Each case starts with no results stored. */
export class FaultSuite {
  readonly workspace = new Workspace(scratchFolder());
  readonly file = this.workspace.experiment();
  farm!: Farm;
  queue!: QueueServer;
  store!: Store;
  /** Of a local run. */
  bytes!: Record<string, string>;
  private s3?: Program;

  constructor() {
    beforeAll(async () => {
      const { workspace } = this;
      const [queue, s3, bytes] = await Promise.all([
        startQueue("valkey-server").then((server) => (this.queue = server)),
        startS3(workspace.folder).then((server) => (this.s3 = server)),
        workspace.localBytes(this.file),
      ]);
      this.bytes = bytes;
      this.farm = new Farm(workspace, { queuePort: queue.port, store: s3.port, workers: 2 });
      for (const [name, value] of Object.entries(s3Environment(s3.port))) vi.stubEnv(name, value);
      [this.store] = await Promise.all([
        openStore(this.farm.location, { create: true }),
        this.farm.complete(),
      ]);
    });
    afterAll(async () => {
      await this.farm?.close();
      this.store?.objects.close();
      await Promise.all([this.queue?.kill(), this.s3?.kill()]);
    });
  }

  /** The generator depends on the seed and the case's name alone, so one case can be repeated by itself. */
  case(name: string, body: (rng: Rng) => Promise<void>): void {
    test(`${name} (seed ${SEED})`, async ({ onTestFailed }) => {
      onTestFailed(() => void process.stderr.write(this.farm.logs()));
      await this.farm.reset();
      const { objects } = this.store;
      for (const prefix of [keys.shards, keys.blobs])
        for await (const { key } of objects.list(prefix)) await objects.remove(key);
      await body(createRng(parseInt(hashBytes(SEED + name).slice(0, 7), 16)));
    });
  }

  /** Starts a run, and returns when a randomly chosen cell is in the middle of training. */
  async runUntilHeld(
    rng: Rng,
    { file = this.file, after = 0, before = PROBE_CELLS } = {},
  ): Promise<{ run: Run; held: Start }> {
    const turn = after + rng.below(before - after);
    this.workspace.hold(turn);
    const run = await this.farm.run(file);
    return { run, held: await this.workspace.started(turn) };
  }

  /** Lets the run end, and checks it against the local one. */
  async expectSameBytes(run: Run, bytes = this.bytes) {
    this.workspace.release();
    const summary = await run.finished();
    expect(summary.failedMembers).toEqual([]);
    expect(this.workspace.bytesOf(run.out)).toEqual(bytes);
    return summary;
  }

  workerOf({ worker }: Start) {
    return this.farm.running("worker").find(({ child }) => child.pid === worker)!;
  }

  timesTrained({ cell }: Start): number {
    return this.workspace.starts.filter((start) => start.cell === cell).length;
  }

  expectEachTrainedOnce(count = PROBE_CELLS): void {
    const cells = this.workspace.starts.map(({ cell }) => cell);
    expect([cells.length, new Set(cells).size]).toEqual([count, count]);
  }
}
