import { labelOf } from "@foldfarm/queue";
import { Counter, Gauge, type Registry } from "prom-client";
import type { Dispatcher } from "../dispatcher.ts";

/** Jobs that workers could be running now, whether or not they are in the queue yet. */
export function backlogOf(dispatcher: Dispatcher): { jobs: number; byEngine: Record<string, number> } {
  const byEngine: Record<string, number> = {};
  for (const { lane, size } of dispatcher.lanes)
    byEngine[labelOf(lane)] = (byEngine[labelOf(lane)] ?? 0) + size;
  const jobs = Object.values(byEngine).reduce((sum, size) => sum + size, 0);
  return { jobs: jobs - (byEngine.aggregator ?? 0), byEngine };
}

export function addSchedulerMetrics(registry: Registry, dispatcher: Dispatcher): void {
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const slots = () => dispatcher.workers.reduce((sum, worker) => sum + worker.slots, 0);

  gauge("foldfarm_workers", "Connected workers and aggregators", () => dispatcher.workers.length);
  gauge("foldfarm_slots", "Jobs that they can run at once", slots);
  gauge("foldfarm_jobs_running", "Jobs that they are running", () => dispatcher.running.size);
  new Gauge({
    name: "foldfarm_backlog_jobs",
    help: "Unfinished jobs whose inputs exist",
    labelNames: ["engine"],
    registers,
    collect() {
      for (const [engine, jobs] of Object.entries(backlogOf(dispatcher).byEngine)) this.set({ engine }, jobs);
    },
  });
  new Counter({
    name: "foldfarm_jobs_total",
    help: "Jobs sent to the queue, and those heard to have finished or failed",
    labelNames: ["event"],
    registers,
    collect() {
      this.reset();
      for (const [event, jobs] of Object.entries(dispatcher.counts)) this.inc({ event }, jobs);
    },
  });
}
