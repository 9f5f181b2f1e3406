import type { Summary } from "@foldfarm/formats";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { scratchFolder } from "../../support/cli.ts";
import { Farm, type Run, type Service } from "./farm.ts";
import { type QueueServer, startQueue } from "./servers.ts";
import { Workspace } from "./workspace.ts";

/** A farm on Valkey and a folder for all of a file's cases. Each case starts the workers that it needs. */
export class BareFarm {
  readonly workspace = new Workspace(scratchFolder());
  farm!: Farm;
  queue!: QueueServer;

  constructor(copyAfter?: string) {
    beforeAll(async () => {
      const { workspace } = this;
      this.queue = await startQueue("valkey-server");
      const settings = { queuePort: this.queue.port, store: workspace.path("store"), workers: 0, copyAfter };
      this.farm = new Farm(workspace, settings);
    });
    beforeEach(async ({ onTestFailed }) => {
      onTestFailed(() => void process.stderr.write(this.farm.logs()));
      // SIGTERM takes a worker off the board at once, so that the next run does not wait to hear from it.
      const workers = this.farm.running("worker");
      await Promise.all(workers.map(({ child, ended }) => (child.kill("SIGTERM"), ended)));
      await this.farm.reset();
    });
    afterAll(() => this.farm?.close().finally(() => this.queue.kill()));
  }

  async addWorker(flags = "", env: NodeJS.ProcessEnv = {}): Promise<Service> {
    const worker = await this.farm.add("worker", `--drain 0s ${flags}`, env);
    await this.farm.joined([worker]);
    return worker;
  }

  /** Starts a run of these members on two folds. */
  run(members: object[], settings: object = {}): Promise<Run> {
    return this.farm.run(this.workspace.experiment({ members, folds: { count: 2 }, ...settings }));
  }

  async finish(members: object[], settings: object = {}): Promise<Summary> {
    return (await this.run(members, settings)).finished();
  }
}
