import TinyQueue from "tinyqueue";

/** A short sweep needs each verdict soon to steer at all. A long one can wait for them, and so fill a large farm. */
const BATCHES = [
  { mostTrials: 40, batch: 4 },
  { mostTrials: 160, batch: 16 },
  { mostTrials: 640, batch: 96 },
  { mostTrials: 2560, batch: 384 },
  { mostTrials: Infinity, batch: 1000 },
];

/** It rises in few steps, so that raising `trials` usually keeps it, and the sweep then reuses every trial. */
export function defaultBatch(trials: number): number {
  return BATCHES.find(({ mostTrials }) => trials <= mostTrials)!.batch;
}

/**
 * Says which earlier trials each trial depends on. It imagines a farm that runs `batch` trials at once, on which every
 * trial takes exactly as long as forecast. A trial depends on those that would have ended before it there. So a real
 * farm seldom waits for one slow trial, and yet its size and speed never change what the sweep does.
 */
export class Timetable<Trial> {
  private readonly running = new TinyQueue<{ trial: Trial; end: number; order: number }>(
    [],
    (a, b) => a.end - b.end || a.order - b.order,
  );
  private now = 0;
  private count = 0;

  constructor(private readonly batch: number) {}

  /** Makes room for another trial. If `batch` trials were running, it gives the one that ends first. */
  makeRoom(): Trial | undefined {
    if (this.running.length < this.batch) return undefined;
    const { trial, end } = this.running.pop()!;
    this.now = end;
    return trial;
  }

  /** The running trials that will have ended this many seconds from now, in the order in which they were added. */
  endingWithin(seconds: number): Trial[] {
    return this.running.data
      .filter(({ end }) => end <= this.now + seconds)
      .sort((a, b) => a.order - b.order)
      .map(({ trial }) => trial);
  }

  add(trial: Trial, seconds: number): void {
    this.running.push({ trial, end: this.now + seconds, order: this.count++ });
  }
}
