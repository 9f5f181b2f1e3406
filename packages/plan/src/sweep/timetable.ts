import TinyQueue from "tinyqueue";

/** A short sweep needs each verdict soon to steer at all. A long one can wait for them, and so fill a large farm. */
const BATCHES = [
  { mostTrials: 40, batch: 4 },
  { mostTrials: 160, batch: 16 },
  { mostTrials: 640, batch: 128 },
  { mostTrials: 2560, batch: 384 },
  { mostTrials: Infinity, batch: 1000 },
];

/** It rises in few steps, so that raising `trials` usually keeps it, and the sweep then reuses every trial. */
export function defaultBatch(trials: number): number {
  return BATCHES.find(({ mostTrials }) => trials <= mostTrials)!.batch;
}

interface Entry<Trial> {
  readonly trial: Trial;
  readonly at: number;
  readonly order: number;
}

const soonestFirst = <Trial>() => new TinyQueue<Entry<Trial>>([], (a, b) => a.at - b.at || a.order - b.order);

/**
 * Says which earlier trials each trial depends on. It imagines a farm that runs `batch` trials at once, on which every
 * cell takes exactly as long as forecast. A trial depends on what would have been known there by the time that it needs
 * it. So a real farm seldom waits for one slow trial, and yet its size and speed never change what the sweep does.
 */
export class Timetable<Trial> {
  private readonly running = soonestFirst<Trial>();
  private readonly unsettled = soonestFirst<Trial>();
  private now = 0;
  private count = 0;

  /** A trial makes room for the next after one cell's time. Its outcome is settled after that of `stages` cells. */
  constructor(
    private readonly batch: number,
    readonly stages: number,
  ) {}

  /** Makes room for another trial. If `batch` trials were running, it gives the one that leaves first. */
  makeRoom(): Trial | undefined {
    if (this.running.length < this.batch) return undefined;
    const { trial, at } = this.running.pop()!;
    this.now = at;
    return trial;
  }

  /** The trials that have been settled since the last call, in that order. */
  takeSettled(): Trial[] {
    const settled: Trial[] = [];
    while ((this.unsettled.peek()?.at ?? Infinity) <= this.now) settled.push(this.unsettled.pop()!.trial);
    return settled;
  }

  /** The other trials that will be settled this many seconds from now, in the order in which they were added. */
  settledWithin(seconds: number): Trial[] {
    return this.unsettled.data
      .filter(({ at }) => at <= this.now + seconds)
      .sort((a, b) => a.order - b.order)
      .map(({ trial }) => trial);
  }

  add(trial: Trial, seconds: number): void {
    const order = this.count++;
    this.running.push({ trial, at: this.now + seconds, order });
    this.unsettled.push({ trial, at: this.now + this.stages * seconds, order });
  }
}
