import type { Hash, Job, Shard } from "@foldfarm/formats";
import type { Demand } from "@foldfarm/plan";
import type { Request } from "./backlog.ts";

/** A job that a run's plan has asked for, from the asking until there is a shard or a final failure. */
export class Need {
  readonly promise: Promise<Shard>;
  /** Let go once it has settled, since a run keeps all of its needs. */
  waiter?: { resolve(shard: Shard): void; reject(error: Error): void };
  state: "open" | "done" | "failed" | "dropped" = "open";
  shard?: Shard;
  request?: Request;
  tries = 0;

  constructor(
    readonly key: Hash,
    readonly job: Job,
    readonly demand: Demand,
  ) {
    this.promise = new Promise((resolve, reject) => (this.waiter = { resolve, reject }));
  }
}
