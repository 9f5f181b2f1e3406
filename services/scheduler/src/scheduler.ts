import { EventEmitter } from "node:events";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Experiment, InputError } from "@foldfarm/core";
import {
  type AnnotationChange,
  type Command,
  isLive,
  type ClientSetup,
  type RunResult,
  type RunStatus,
  type RunSetup,
  type StoredLiveScores,
  VERSION,
} from "@foldfarm/formats";
import {
  type EngineOffer,
  isSameFarm,
  type JobQueue,
  type Lane,
  laneFor,
  largestForecastFor,
  type WorkerInfo,
} from "@foldfarm/queue";
import { decidedLock, Journal, readLiveScores, type RunRecord, type Store } from "@foldfarm/store";
import { LRUCache } from "lru-cache";
import { nanoid } from "nanoid";
import type { Logger } from "pino";
import { blobSizes } from "./blob-sizes.ts";
import type { RunContext } from "./context.ts";
import { Dispatcher } from "./dispatcher.ts";
import { checkSetupFor, offeredEngines, whyRetryIsFutile } from "./engines.ts";
import { Errands } from "./errands.ts";
import { closeKilledRuns } from "./killed-runs.ts";
import { LiveRun } from "./live-run.ts";
import type { RunJob } from "./run-job.ts";
import { storedStatus } from "./status.ts";

export interface SchedulerOptions {
  readonly store: Store;
  readonly log: Logger;
  /** Called once: when the first job has to run, or by `connect`. */
  openQueue(): Promise<JobQueue>;
  /**
   * The memory of the only worker. Set it only if no other can ever join. A job that is forecast to
   * need more is then tried anyway.
   */
  readonly closedFarmBytes?: number;
  /** How long a slow job must have run before an idle worker starts a copy of it. */
  readonly copyAfterMs?: number;
  /** Work on a run that is retried through this scheduler, although it adopts no other runs. */
  readonly takesRetries?: boolean;
}

export class CommandRefusedError extends InputError {}

const JOURNAL_POLL_MS = 500;
const QUEUE_POLL_MS = 1000;
const PIN_FLUSH_MS = 2000;
const ADOPTION_POLL_MS = 5000;
/**
 * How often ended runs are checked for a retry that was written straight to the store. It costs two requests
 * a run.
 */
const ENDED_RUNS_POLL_MS = 60_000;
const PRESENCE_MS = 6 * QUEUE_POLL_MS;
const REMEMBERED_LANES = 1000;
const DEFAULT_COPY_AFTER_MS = 2000;
/** How long a submission waits for workers that do not answer its roll call. */
const ROLL_CALL_MS = 2000;

/**
 * Runs the plans of a store's runs, and queues their jobs. Several schedulers may work on one store at once.
 */
export class Scheduler {
  readonly dispatcher: Dispatcher;
  readonly errands: Errands;
  readonly store: Store;
  private readonly identity: { id: string; version: string; store: string };
  private readonly context: RunContext;
  private readonly live = new Map<string, LiveRun>();
  private journals = new Map<string, Journal>();
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly answers = new EventEmitter().setMaxListeners(0);
  private readonly closing = new AbortController();
  private isAdopting = false;
  private connection?: Promise<JobQueue>;

  constructor(private readonly options: SchedulerOptions) {
    const { store, log, closedFarmBytes = Infinity, copyAfterMs = DEFAULT_COPY_AFTER_MS } = options;
    this.store = store;
    this.identity = { id: nanoid(), version: VERSION, store: store.id };
    this.dispatcher = new Dispatcher(
      store,
      (error) => this.warn("could not update the queue", error),
      copyAfterMs,
    );
    const lanes = new LRUCache<string, Lane>({ max: REMEMBERED_LANES });
    this.context = {
      store,
      log,
      dispatcher: this.dispatcher,
      isClosedFarm: closedFarmBytes < Infinity,
      blobBytes: blobSizes(store),
      laneFor: ({ role, engine, bytes }) => {
        const forecast = `${role} ${engine.name} ${engine.version} ${bytes}`;
        const lane =
          lanes.get(forecast) ??
          laneFor(this.identity, {
            role,
            engine,
            bytes: Math.min(bytes, largestForecastFor(closedFarmBytes)),
          });
        lanes.set(forecast, lane);
        return lane;
      },
      dispatch: (runJob) => {
        this.dispatcher.add(runJob);
        if (!this.connection) this.connect().catch((error: unknown) => this.changes.emit("error", error));
      },
      onChange: (id) => this.changes.emit(id),
    };
    this.errands = new Errands(this.context);
    this.changes.on("error", (error) => this.warn("could not open the queue", error));
    this.every(JOURNAL_POLL_MS, "read the runs' journals", () => this.followJournals());
    this.every(PIN_FLUSH_MS, "pin the runs' jobs", () =>
      Promise.all([...this.live.values()].map((run) => run.flushPins())),
    );
    this.every(PIN_FLUSH_MS, "save the runs' live scores", () =>
      Promise.all([...this.live.values()].map((run) => run.scoreKeeper.save())),
    );
  }

  connect(): Promise<JobQueue> {
    return (this.connection ??= this.options.openQueue().then(async (queue) => {
      await queue.board.listen("schedulers", (message) => {
        if ("present" in message) this.greet(message.present);
        else this.dispatcher.onOutcome(message);
      });
      await this.meetPeers(queue);
      this.dispatcher.attach(queue);
      this.every(QUEUE_POLL_MS, "list the workers", () => this.meetPeers(queue));
      this.every(QUEUE_POLL_MS, "check for lost jobs", () => this.dispatcher.audit());
      return queue;
    }));
  }

  /** Starts working on the store's unfinished runs, and on any that appear later. */
  async adoptRuns(): Promise<void> {
    const adopt = async (trustEnded: boolean) => {
      for (const journal of await this.readJournals(trustEnded)) this.adopt(journal);
    };
    this.isAdopting = true;
    await adopt(false);
    this.every(ADOPTION_POLL_MS, "look for new runs", () => adopt(true));
    this.every(ENDED_RUNS_POLL_MS, "look for retried runs", () => adopt(false));
  }

  /**
   * Checks and starts a run, and returns its id. `local` is what the workers that are about to start will offer.
   */
  async submit(
    given: ClientSetup,
    { attended = false, local }: { attended?: boolean; local?: EngineOffer } = {},
  ): Promise<string> {
    await this.callRoll();
    const engines = { ...offeredEngines(this.dispatcher.workers), ...local?.engines };
    const setup = { ...given, engines, earlier: await this.earlierRuns(given.experiment) };
    checkSetupFor(setup, [...this.dispatcher.workers, local ?? {}]);
    const journal = await Journal.create(
      this.store,
      setup,
      attended ? { host: hostname(), pid: process.pid } : undefined,
    );
    this.journals.set(journal.record.id, journal);
    this.options.log.info({ run: journal.record.id }, "run submitted");
    this.workOn(journal);
    if (attended) {
      await closeKilledRuns(this.store, journal.record).catch((error: unknown) =>
        this.warn("could not close killed runs", error),
      );
    }
    return journal.record.id;
  }

  /** Has the workers look at their engines again, so that a new run uses the plug-ins as they have just been saved. */
  private async callRoll(): Promise<void> {
    const silent = new Set(this.dispatcher.workers.map(({ id }) => id));
    if (silent.size === 0) return;
    const signal = AbortSignal.timeout(ROLL_CALL_MS);
    const answers = EventEmitter.on(this.answers, "present", { signal });
    (await this.connect()).board.send("workers", { type: "roll call" });
    try {
      for await (const [id] of answers) if (silent.delete(id as string) && silent.size === 0) return;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  private async earlierRuns({ members = [] }: Experiment): Promise<RunSetup["earlier"]> {
    const earlier: Record<string, RunSetup> = {};
    for (const { run } of members.filter((member) => "run" in member)) {
      const { lock } = await this.result(run);
      const { setup, annotation } = await this.record(run);
      earlier[run] = { ...setup, annotation, experiment: lock };
    }
    return earlier;
  }

  /** Records a command in the run's journal. Any scheduler that is working on the run will obey it. */
  async command(id: string, command: Command): Promise<RunStatus> {
    const journal = await this.journal(id);
    if (command === "retry") {
      await this.callRoll();
      const reason = whyRetryIsFutile(journal.record, this.dispatcher.workers);
      if (reason) throw new CommandRefusedError(`Cannot retry run ${id}. ${reason}`);
    }
    if (!(await journal.append({ type: command }))) {
      throw new CommandRefusedError(`Cannot ${command} run ${id}: it is ${journal.record.state}.`);
    }
    this.live.get(id)?.follow();
    this.adopt(journal, command === "retry" && this.options.takesRetries);
    return this.statusOf(journal.record);
  }

  async annotate(id: string, change: AnnotationChange): Promise<RunStatus> {
    const journal = await this.journal(id);
    await journal.append({ type: "annotate", change });
    return this.statusOf(journal.record);
  }

  private adopt(journal: Journal, isAsked = false): void {
    if ((this.isAdopting || isAsked) && !journal.record.attendant) this.workOn(journal);
  }

  /** Does nothing if the run has ended or is being worked on here. */
  private workOn(journal: Journal): void {
    const { id, state } = journal.record;
    if (!isLive(state) || this.closing.signal.aborted || this.live.get(id)?.isClosed === false) return;
    this.live.set(id, new LiveRun(journal, this.context));
  }

  async result(id: string): Promise<RunResult> {
    const { result, state } = (await this.journal(id)).record;
    if (result) return { ...result, lock: decidedLock(result) };
    throw new CommandRefusedError(
      `Run ${id} has no result: it is ${state}. "foldfarm status ${id}" says more.`,
    );
  }

  async status(id: string): Promise<RunStatus> {
    return this.statusOf((await this.journal(id)).record);
  }

  async record(id: string): Promise<RunRecord> {
    return (await this.journal(id)).record;
  }

  /** The latest scores that a run showed while it was under way, whichever process worked on it. */
  async liveScores(id: string): Promise<StoredLiveScores | undefined> {
    const { record } = await this.journal(id);
    return this.live.get(id)?.scoreKeeper.look() ?? readLiveScores(this.store, record.id);
  }

  /** Every job that a run has asked for. Undefined unless this scheduler is working on the run. */
  jobsOf(id: string): Iterable<RunJob> | undefined {
    const run = this.live.get(id);
    return run?.isClosed === false ? run.jobs : undefined;
  }

  async list(): Promise<RunStatus[]> {
    return (await this.records()).map((record) => this.statusOf(record));
  }

  /** The records of the runs that `list` gives. */
  async records(): Promise<RunRecord[]> {
    return (await this.readJournals(false))
      .map(({ record }) => record)
      .filter(({ setup }) => setup.exportOf === undefined);
  }

  /**
   * Yields the run's status now, and then at each change of state or every `intervalMs`, until the run ends.
   */
  async *watch(id: string, intervalMs: number, signal?: AbortSignal): AsyncGenerator<RunStatus> {
    while (!this.closing.signal.aborted && !signal?.aborted) {
      const status = await this.status(id);
      yield status;
      if (!isLive(status.state)) return;
      if (this.journals.get(id)?.record.state !== status.state) continue;
      const turn = new AbortController();
      const endTurn = () => turn.abort();
      const timer = setTimeout(endTurn, intervalMs);
      signal?.addEventListener("abort", endTurn);
      try {
        await EventEmitter.once(this.changes, id, { signal: turn.signal });
      } catch (error) {
        if (!turn.signal.aborted) throw error;
      } finally {
        clearTimeout(timer);
        signal?.removeEventListener("abort", endTurn);
      }
    }
  }

  /** Stops scheduling. Its runs and their queued jobs are left for the next scheduler. */
  close(): void {
    this.closing.abort();
    for (const run of this.live.values()) run.close(true);
    this.connection
      ?.then((queue) => queue.board.leave("schedulers", this.identity.id))
      .catch(() => undefined);
  }

  statusOf(record: RunRecord): RunStatus {
    const run = this.live.get(record.id);
    return run && (isLive(record.state) || !record.result) ? run.status() : storedStatus(record);
  }

  private async journal(id: string): Promise<Journal> {
    const run = this.live.get(id);
    // A live run's journal is already being polled. Reading it here would make its status wait for a failing
    // store.
    if (run && !run.isClosed) return run.journal;
    const journal = await (this.journals.get(id)?.refresh() ?? Journal.open(this.store, id));
    this.journals.set(id, journal);
    return journal;
  }

  private async readJournals(trustEnded: boolean): Promise<Journal[]> {
    const journals = await Journal.all(this.store, this.journals, { trustEnded });
    this.journals = new Map(journals.map((journal) => [journal.record.id, journal]));
    for (const [id, run] of this.live) this.journals.set(id, run.journal);
    return journals;
  }

  private async followJournals(): Promise<void> {
    for (const [id, run] of this.live) {
      if (run.isClosed) {
        await run.flushPins();
        if (this.live.get(id) === run) this.live.delete(id);
        continue;
      }
      await run.journal.refresh();
      run.follow();
    }
  }

  private async meetPeers(queue: JobQueue): Promise<void> {
    const lanes = this.dispatcher.lanes.map((backlog) => backlog.lane);
    const runs = this.dispatcher.queuedRuns.add(this.errands.id);
    for (const run of this.live.values()) if (!run.isClosed) runs.add(run.id);
    await queue.board.announce(
      "schedulers",
      { ...this.identity, lanes, runs: [...runs], reportedAt: Date.now() },
      PRESENCE_MS,
    );
    const workers = await queue.board.peers("workers");
    this.dispatcher.setWorkers(workers.filter((worker) => isSameFarm(worker, this.identity)));
    if (this.context.isClosedFarm) this.failStrandedJobs();
    for (const { owner, key, scheduling } of this.dispatcher.copyStragglers())
      this.options.log.info({ run: owner.id, job: key, ...scheduling.place }, "copying a slow job");
  }

  /** A job would wait for ever if its plug-in has been edited or removed, and no other worker can join. */
  private failStrandedJobs(): void {
    const { workers, lanes, trainingSlots } = this.dispatcher;
    if (trainingSlots === 0 || !lanes.some(({ slots, size }) => slots === 0 && size > 0)) return;
    for (const run of this.live.values()) run.jobs.failWithoutEngine(offeredEngines(workers));
  }

  private greet(worker: WorkerInfo): void {
    if (!isSameFarm(worker, this.identity)) return;
    const { id, slots, engines } = worker;
    const known = this.dispatcher.workers.find((other) => other.id === id);
    if (!known) this.options.log.info({ worker: id, slots, engines }, "worker joined");
    if (!isDeepStrictEqual(known?.engines, engines))
      this.dispatcher.setWorkers([...this.dispatcher.workers.filter((other) => other !== known), worker]);
    this.answers.emit("present", id);
  }

  /**
   * Repeats `turn` until the scheduler closes. Each loop waits only for its own previous turn, so a store or
   * queue that hangs stalls only the loops that use it. `task` completes the log line "could not …".
   */
  private every(intervalMs: number, task: string, turn: () => Promise<unknown>): void {
    const { signal } = this.closing;
    const loop = async () => {
      for (;;) {
        await sleep(intervalMs, undefined, { signal });
        await turn().catch((error: unknown) => this.warn(`could not ${task}; retrying`, error));
      }
    };
    loop().catch(() => undefined);
  }

  private warn(message: string, error: unknown): void {
    if (!this.closing.signal.aborted) this.options.log.warn({ err: error }, message);
  }
}
