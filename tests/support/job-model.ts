/**
 * Synthetic results and times for a plan's jobs, with no training. Predictions are modelled by their error: a short
 * vector, whose squared length is the loss above the task's noise. Members of one learner, or with like parameters,
 * have like errors, so averaging seeds and blending members lower the loss as they do on real tables.
 */
import { createRng, sweepSpace } from "@foldfarm/core";
import { type Hash, hashJson, type Job, type Shard, type Training } from "@foldfarm/formats";
import {
  forecastTextEncoding,
  forecastTraining,
  type JobOf,
  type Parts,
  type TableSize,
} from "@foldfarm/jobs";
import { findLearner } from "@foldfarm/learners";
import { placeOf } from "../../packages/plan/src/sweep/space.ts";

export interface ModelOptions {
  readonly rows: number;
  /** By default a cell takes about as long as its learner forecasts. */
  readonly cellSeconds?: number;
  /** Predictions are compared as if the table had this many rows. With fewer, pruning stops fewer trials. */
  readonly comparedRows?: number;
  /** The target is pure noise, so no member beats chance. */
  readonly isNoise?: boolean;
  /** This learner makes the errors that all make, only twice as large, so it can add nothing to a blend. */
  readonly poorLearner?: string;
  /** The table also has a text column, with this many characters in each row. */
  readonly textLength?: number;
}

const COLUMNS = 20;
const TEST_SHARE = 0.25;
const DIMENSIONS = 48;
/** The length of each part of a cell's error. The task's noise has a length of 1. */
const ERROR = { shared: 0.2, learner: 0.15, view: 0.05, settings: 0.06, parameter: 0.15, seed: 0.1 };
const SHARES = [0, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 1];
const CLIMB_STEPS = 30;
const TASK = { kind: "binary", classes: ["no", "yes"] } as TableSize["task"];
/** Seconds for each million rows that a job reads, in each set of predictions where it reads several. */
const SECONDS = { prepare: 4, predictions: 0.02, compare: 0.3, check: 2, write: 1.5 };
const LEAST_SECONDS = 0.002;

type Vector = Float64Array;
type Result = Pick<Shard, "blobs" | "facts"> & { seconds?: number };

const rngFor = (...name: unknown[]) => createRng(parseInt(hashJson(name).slice(0, 8), 16));
const dot = (a: Vector, b: Vector): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
const mixed = (a: Vector, b: Vector, share: number): Vector =>
  a.map((value, at) => value + share * (b[at] - value));

const directions = new Map<string, Vector>();

/** A random vector with a length of about 1, which is the same whenever it is given the same name. */
function direction(...name: unknown[]): Vector {
  const key = JSON.stringify(name);
  if (!directions.has(key)) {
    const rng = rngFor(...name);
    directions.set(
      key,
      new Float64Array(DIMENSIONS).map(() => rng.normal() / Math.sqrt(DIMENSIONS)),
    );
  }
  return directions.get(key)!;
}

function sumOf(terms: readonly (readonly [scale: number, vector: Vector])[]): Vector {
  const sum = new Float64Array(DIMENSIONS);
  for (const [scale, vector] of terms) for (let at = 0; at < DIMENSIONS; at++) sum[at] += scale * vector[at];
  return sum;
}

export class JobModel {
  private readonly errors = new Map<Hash, Vector>();
  private readonly cellErrors = new Map<string, Vector>();
  private readonly fitSeconds = new Map<Hash, number>();
  private readonly paces = new Map<string, number>();
  private folds = 0;

  constructor(private readonly options: ModelOptions) {}

  shardOf(job: Job, key: Hash): Shard {
    const handler = (this.handlers as Record<string, (job: never, key: Hash) => Result>)[job.kind];
    if (!handler) throw new Error(`The model has no "${job.kind}" job.`);
    const { seconds = 0, ...result } = handler(job as never, key);
    const usage = { run: "", worker: "", finishedAt: 0, peakBytes: 0, log: "" };
    return { ...result, ...usage, seconds: Math.max(seconds, LEAST_SECONDS) };
  }

  private readonly handlers = {
    prepare: ({ params }: JobOf<"prepare">): Result => {
      this.folds = params.folds.count!;
      const folds = Array.from({ length: this.folds }, (_, fold) => `fold${fold}`);
      const columns = Array.from({ length: COLUMNS }, (_, at) =>
        at < 4 ? { name: `c${at}`, kind: "category", levels: 12 } : { name: `x${at}`, kind: "numeric" },
      );
      const metric = {
        name: "log_loss",
        higherIsBetter: false,
        needs: "probabilities",
        loss: "log",
        logScale: false,
      };
      return {
        blobs: Object.fromEntries(
          ["table", "target", "ids", "layout", "foldColumns", ...folds].map((name) => [name, name]),
        ),
        facts: {
          rows: this.options.rows,
          heldRows: 0,
          columns,
          texts: this.options.textLength && [{ name: "review", characters: this.size.characters }],
          folds: this.folds,
          task: TASK,
          metric,
          notes: [],
        },
        seconds: this.secondsTo("prepare"),
      };
    },
    align: (): Result => ({
      blobs: { table: "test", ids: "test ids" },
      facts: { rows: Math.ceil(TEST_SHARE * this.options.rows), notes: [] },
      seconds: this.secondsTo("prepare", TEST_SHARE),
    }),
    form: (): Result => ({ blobs: { ids0: "test ids" }, facts: { form: [], findings: [] } }),
    checkTraining: (): Result => this.check(),
    checkTest: (): Result => this.check(),
    fit: (job: JobOf<"fit">, key: Hash): Result => this.fit(job, key),
    encodeText: (_: Job, key: Hash): Result => ({
      blobs: { encoder: key, columns: key },
      facts: {},
      seconds: forecastTextEncoding(this.size).seconds,
    }),
    innerFit: (job: JobOf<"fit">, key: Hash): Result => this.fit(job, key),
    innerFolds: ({ inputs: { outer, folds } }: JobOf<"innerFolds">): Result => {
      const inner = folds.filter((fold) => fold !== outer).map((fold) => [fold, outer].sort().join(" and "));
      return {
        blobs: Object.fromEntries(inner.map((fold, at) => [`fold${at}`, fold])),
        facts: { folds: inner.length },
      };
    },
    sampleFold: ({ params, inputs }: JobOf<"sampleFold">): Result => ({
      blobs: { fold: `${inputs.fold} at ${params.share}` },
      facts: {},
    }),
    stack: (_: Job, key: Hash): Result => ({
      blobs: { table: key },
      facts: {},
      seconds: this.secondsTo("compare"),
    }),
    predict: ({ inputs }: JobOf<"predict">, key: Hash): Result => ({
      blobs: { predictions: key },
      facts: {},
      seconds: 0.02 * this.fitSeconds.get(inputs.model)!,
    }),
    average: ({ inputs: { parts } }: JobOf<"average">, key: Hash): Result => {
      // Test predictions are never scored, so they need no error.
      if (parts[0].fold !== undefined) this.errors.set(key, this.meanError(parts));
      const seconds = this.secondsTo("predictions", 1 + parts.length / this.folds);
      return { blobs: { predictions: key }, facts: {}, seconds };
    },
    mix: ({ params, inputs }: JobOf<"mix">, key: Hash): Result => {
      this.errors.set(
        key,
        mixed(this.errors.get(inputs.into)!, this.errors.get(inputs.joining)!, params.share),
      );
      return { blobs: { predictions: key }, facts: {}, seconds: this.secondsTo("predictions", 3) };
    },
    compare: (job: JobOf<"compare">): Result => this.compare(job),
    blend: (job: JobOf<"blend">, key: Hash): Result => this.blend(job, key),
    // Only the real scheduler asks for live scores, and nothing is decided by them.
    preview: ({ params, inputs: { members } }: JobOf<"preview">): Result => ({
      blobs: {},
      facts: {
        score: 1,
        memberScores: members.slice(params.known).map(() => 1),
        weights: members.map(() => 1 / members.length),
      },
      seconds: members.length * this.secondsTo("compare"),
    }),
    calibrate: (_: Job, key: Hash): Result => ({
      blobs: { calibration: key },
      facts: {},
      seconds: this.secondsTo("predictions"),
    }),
    explain: (): Result => ({ blobs: {}, facts: {}, seconds: 0.1 }),
    contrast: (): Result => ({ blobs: {}, facts: {}, seconds: this.secondsTo("compare") }),
    inspect: (): Result => ({ blobs: {}, facts: { insights: {} }, seconds: this.secondsTo("write", 0.5) }),
    assemble: (_: Job, key: Hash): Result => ({
      blobs: { "submission.csv": key },
      facts: {},
      seconds: this.secondsTo("write"),
    }),
  };

  private get size(): TableSize {
    const { rows, textLength = 0 } = this.options;
    return {
      rows,
      foldRows: rows * (1 - 1 / this.folds),
      columns: COLUMNS,
      characters: rows * textLength,
      task: TASK,
    };
  }

  private secondsTo(task: keyof typeof SECONDS, times = 1): number {
    return (times * SECONDS[task] * this.options.rows) / 1e6;
  }

  private check(): Result {
    return {
      blobs: { summaries: "summaries" },
      facts: { findings: [] },
      seconds: this.secondsTo("check", 0.5),
    };
  }

  /** The part of a cell's error that its seed does not change. Each swept parameter has a best value of its own. */
  private systematicError({ learner, params, transforms }: Training): Vector {
    const space = Object.entries(sweepSpace.parse(findLearner(learner)?.space ?? {}));
    const misses = space.map(([name, dimension]) => {
      const miss = (placeOf(dimension, params[name]) ?? 0.5) - rngFor("best", learner, name).uniform();
      return [ERROR.parameter * miss, direction(learner, name)] as const;
    });
    return sumOf([
      [ERROR.shared * (learner === this.options.poorLearner ? 2 : 1), direction("shared")],
      [ERROR.learner, direction(learner)],
      [ERROR.view, direction(transforms)],
      [ERROR.settings, direction(learner, params, transforms)],
      ...misses,
    ]);
  }

  private fit({ params, inputs }: JobOf<"fit">, key: Hash): Result {
    const { cellSeconds } = this.options;
    const name = JSON.stringify([params.learner, params.params, params.transforms]);
    const cached = (id: string, make: () => Vector) =>
      this.cellErrors.get(id) ?? this.cellErrors.set(id, make()).get(id)!;
    const error = cached(name + params.seed, () =>
      sumOf([
        [1, cached(name, () => this.systematicError(params))],
        [ERROR.seed, direction(name, params.seed)],
      ]),
    );
    const share = Number(inputs.fold?.split(" at ")[1] ?? 1);
    const size = { ...this.size, foldRows: share * this.size.foldRows };
    // Forecasts are out by a factor for each member, and each cell varies a little around that.
    if (!this.paces.has(name)) this.paces.set(name, Math.exp(0.3 * rngFor(name).normal()));
    const factor = this.paces.get(name)! * (0.85 + (0.3 * parseInt(key.slice(0, 4), 16)) / 0x10000);
    const seconds = cellSeconds ?? factor * forecastTraining(params, size).seconds;
    this.errors.set(key, error);
    this.fitSeconds.set(key, seconds);
    const facts = { loss: 1 + dot(error, error), rounds: 100, modelBytes: 1000 };
    return { blobs: { model: key, oof: key, history: key }, facts, seconds };
  }

  private meanError(parts: Parts): Vector {
    return sumOf(parts.map(({ predictions }) => [1 / parts.length, this.errors.get(predictions)!]));
  }

  private compare({ inputs }: JobOf<"compare">): Result {
    const ours = this.meanError(inputs.contender);
    const theirs = inputs.rival === undefined ? ours : this.errors.get(inputs.rival)!;
    const named = new Set(inputs.contender.flatMap(({ fold }) => fold ?? []));
    const folds =
      named.size > 0 ? [...named] : Array.from({ length: this.folds }, (_, fold) => `fold${fold}`);
    const foldRows = (this.options.comparedRows ?? this.options.rows) / this.folds;
    // A fold's rows are a sample, whose noise happens to favour some errors over others.
    const luck = sumOf(
      folds.map((fold) => [Math.sqrt(DIMENSIONS / foldRows) / folds.length, direction(fold)]),
    );
    const lossOf = (error: Vector) => 1 + dot(error, error) + 2 * dot(error, luck);
    const gap = sumOf([
      [1, ours],
      [-1, theirs],
    ]);
    const mixtures = SHARES.map((share) => lossOf(mixed(theirs, ours, share)));
    const blendLoss = Math.min(...mixtures);
    const standardError = 2 * Math.sqrt(dot(gap, gap) / (foldRows * folds.length));
    const facts = {
      loss: lossOf(ours),
      rivalLoss: lossOf(theirs),
      standardError,
      hopefulLoss: Math.min(...mixtures.map((loss, at) => loss - SHARES[at] * standardError)),
      blendLoss,
      share: SHARES[mixtures.indexOf(blendLoss)],
      beatsChance: !this.options.isNoise,
    };
    return { blobs: {}, facts, seconds: this.secondsTo("compare", folds.length / this.folds) };
  }

  /** Hill climbing: each step adds the member that most lowers the loss of the mean. */
  private blend({ inputs }: JobOf<"blend">, key: Hash): Result {
    const errors = inputs.members.map(({ predictions }) => this.errors.get(predictions)!);
    const weights = errors.map(() => 0);
    let error: Vector = new Float64Array(DIMENSIONS);
    for (let step = 1; step <= CLIMB_STEPS; step++) {
      const tries = errors.map((each) => mixed(error, each, 1 / step));
      const losses = tries.map((each) => dot(each, each));
      const best = losses.indexOf(Math.min(...losses));
      error = tries[best];
      weights[best] += 1 / CLIMB_STEPS;
    }
    this.errors.set(key, error);
    const members = inputs.members.map(({ name }, at) => ({
      name,
      weight: weights[at],
      score: 1 + dot(errors[at], errors[at]),
    }));
    const loss = 1 + dot(error, error);
    const used = members.filter(({ weight }) => weight > 0).map(({ name }) => name);
    const facts = {
      blend: { members: used, combiner: { kind: "hillClimb" } },
      score: {
        crossFitted: loss,
        inSample: loss,
        bestSingle: Math.min(...members.map(({ score }) => score)),
        standardError: null,
      },
      members,
      contest: [],
    };
    const sampled = Math.min(1, 60_000 / this.options.rows);
    return {
      blobs: { oof: key },
      facts,
      seconds: members.length * (this.secondsTo("compare", 0.5) + this.secondsTo("write", sampled)),
    };
  }
}
