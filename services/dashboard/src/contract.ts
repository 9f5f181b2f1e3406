/** This file has the types that the dashboard's routes return and its page reads. */
import type { Span, SweepData, TrialData } from "@foldfarm/charts/live";
import type { Metric } from "@foldfarm/core";
import type { Change, Failure, RunResult, RunStatus, RunSetup } from "@foldfarm/formats";
import type { ContractOf } from "@foldfarm/jobs";
import type { WorkerInfo } from "@foldfarm/queue";

export type { LoginState } from "@foldfarm/scheduler/http";

export interface FarmView {
  /** Whether workers and raw queues can be seen from here. */
  readonly hasQueue: boolean;
  readonly isQueueDown: boolean;
  /** True if the dashboard will stop when the `foldfarm run` that serves it ends. */
  readonly isTemporary: boolean;
  readonly canStart: boolean;
  readonly metrics: readonly Pick<Metric, "name" | "suits">[];
}

export interface RunView extends RunStatus {
  /** True if the run is live, but the process that serves the page is not working on it. */
  readonly isElsewhere: boolean;
}

/** A run in the list, with its place among the others. */
export interface ListedRun extends RunView {
  /** The same for all runs that solve one problem. */
  readonly problem: string;
  readonly target: string;
  readonly table: string;
  /** For a finished run: its metric and kind of folds. Only runs with the same one are ranked together. */
  readonly yardstick?: string;
  readonly standardError?: number | null;
  /** For a run that only blends other runs: their names. */
  readonly blends?: readonly string[];
  /** How it differs from its problem's previous run, passing over those that only blend. `changes` has only the first few of `count`. */
  readonly step?: { readonly from: string; readonly count: number; readonly changes: readonly Change[] };
}

export type Settings = Pick<RunSetup, "experiment" | "uploads">;

export interface ResultView extends Pick<RunResult, "summary" | "insights"> {
  readonly files: readonly string[];
}

/**
 * `stopped`: the run ended, or dropped the member, before the cell was trained. `unread`: the store has not
 * been asked yet.
 */
export type CellState = "unread" | "waiting" | "running" | "trained" | "reused" | "failed" | "stopped";

export interface CellPlace {
  readonly member: string;
  /** Absent for a refit on every row. */
  readonly fold?: number;
  readonly seed: number;
}

export interface Cell extends CellPlace {
  readonly state: CellState;
  readonly loss?: number;
  readonly seconds?: number;
  readonly finishedAt?: number;
}

export interface CellChanges {
  /** Sent back as `since`, to get only what has changed. */
  readonly cursor: string;
  /** False if `cells` are to be merged into those of the earlier cursor. */
  readonly isWhole: boolean;
  readonly folds: number;
  readonly lossName: string;
  readonly cells: readonly Cell[];
}

export interface FailedCell extends CellPlace {
  readonly failure: Failure;
}

export interface CellDetail extends Cell {
  readonly worker?: string;
  readonly peakBytes?: number;
  readonly rounds?: number;
  readonly log?: string;
  /** The run that trained it. */
  readonly run?: string;
  /** Null if its blob is missing or damaged. */
  readonly curve?: readonly number[] | null;
  readonly failures: readonly Failure[];
  /** If it has no result because one of its member's cells failed, that cell. */
  readonly cause?: FailedCell;
}

export interface SweepView extends SweepData {
  readonly metric: string;
  /** `yaml` is the trial as a member of an experiment file. */
  readonly best?: TrialData & { readonly yaml: string };
}

export interface WorkersView {
  readonly workers: readonly WorkerInfo[];
  readonly spans: readonly Span[];
}

/** The state of a job that belongs to no run. Without an answer it is still under way, and the page asks again. */
export interface ErrandState<Answer> {
  readonly answer?: Answer;
  readonly obstacle?: string;
}

export type Upload = RunSetup["uploads"][number];

export interface TableView {
  readonly rows: number;
  readonly columns: readonly Pick<
    ContractOf<"profile">["facts"]["columns"][number],
    "name" | "kind" | "role" | "distinct"
  >[];
}

export interface ModelView {
  readonly hasClasses: boolean;
  /** False for a model saved by release 0.1.0, which lacks what intervals and reasons come from. */
  readonly hasExtras: boolean;
  readonly tables: readonly { readonly name: string; readonly file: string }[];
  /** Present if the run's blend has imported members. New rows then get the best blend without them. */
  readonly scoreWithoutImports?: number;
}

/** `address` is where the whole file can be downloaded. */
export type PredictionsView = ContractOf<"predictRows">["facts"] & { readonly address: string };
