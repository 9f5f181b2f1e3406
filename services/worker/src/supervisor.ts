import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Failure, type Hash, type Job, JobError, type JobResult, type Usage } from "@foldfarm/formats";
import { nanoid } from "nanoid";
import { jobEnvironment } from "./job-environment.ts";
import { PROCESS_BYTES, type Reservation } from "./memory-pool.ts";
import type { FromProcess, ToProcess } from "./protocol.ts";

export interface RunOptions {
  readonly threads: number;
  readonly memoryCap: number;
  readonly reservation: Pick<Reservation, "measure">;
  readonly timeoutSeconds?: number;
  readonly signal: AbortSignal;
  /** Fetches a blob, and returns the path of its local copy. */
  readonly fetch: (hash: Hash) => Promise<string>;
}

export interface Completion {
  readonly result: JobResult;
  readonly usage: Usage;
  readonly outputs: readonly { readonly hash: Hash; readonly path: string }[];
}

const LOG_TAIL_CHARACTERS = 4000;

/** Runs jobs one at a time in one child process. If a job fails or is stopped, the process is killed. */
export class Supervisor {
  private readonly child: ChildProcess;
  private readonly outputFolder: string;
  private readonly exited: Promise<string>;
  private log = "";
  isAlive = true;
  /** The memory of the process and its children, as last reported. */
  bytes = PROCESS_BYTES;

  constructor(entry: URL, workerFolder: string) {
    this.outputFolder = join(workerFolder, `output-${nanoid()}`);
    mkdirSync(this.outputFolder, { recursive: true });
    this.child = fork(entry, [workerFolder, this.outputFolder], {
      // The child leads its own process group. Ctrl-C in the terminal then does not reach it, and one signal
      // kills it along with every process that it starts.
      detached: true,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      execArgv: ["--expose-gc"],
      env: jobEnvironment(process.env),
    });
    this.child.on("message", ({ bytes }: FromProcess) => (this.bytes = bytes));
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        this.log = (this.log + text).slice(-LOG_TAIL_CHARACTERS);
      });
    }
    this.exited = once(this.child, "exit")
      .then(([code, signal]) => String(signal ?? `status ${code}`), String)
      .finally(() => (this.isAlive = false));
  }

  /** Rejects with a `JobError`, or with the signal's reason. */
  async run(job: Job, options: RunOptions): Promise<Completion> {
    const { threads, memoryCap, reservation, timeoutSeconds, signal, fetch } = options;
    // What earlier jobs have left in the process says nothing about this job's needs.
    const leftOverBytes = Math.max(0, this.bytes - PROCESS_BYTES);
    signal.throwIfAborted();
    this.log = "";
    let timer: NodeJS.Timeout | undefined;
    let stopWatching = (): void => undefined;
    try {
      return await new Promise<Completion>((resolve, reject) => {
        const fail = (failure: Failure) =>
          reject(new JobError({ ...failure, log: this.log + (failure.log ?? "") }));
        const abort = () => reject(signal.reason as Error);
        const crash = () =>
          void this.exited.then((cause) => fail({ kind: "crash", message: `Its process died (${cause}).` }));
        let fetching = 0;
        const supply = async (hash: Hash) => {
          fetching++;
          this.send({ type: "blob", hash, path: await fetch(hash) });
          fetching--;
          timer?.refresh();
        };
        const startTimer = (seconds: number) => {
          const message = `It ran for over ${seconds} s. Raise "limits.timeoutSeconds" or use a smaller model.`;
          // The timer restarts whenever an input arrives, so that a slow store cannot make a job time out.
          timer = setTimeout(() => fetching > 0 || fail({ kind: "timeout", message }), seconds * 1000);
        };
        const hear = (message: FromProcess) => {
          reservation.measure(message.bytes, message.bytes - leftOverBytes);
          if (message.type === "started") {
            if (timeoutSeconds !== undefined) startTimer(timeoutSeconds);
          } else if (message.type === "fetch") {
            supply(message.hash).catch(reject);
          } else if (message.type === "failed") {
            fail(message.failure);
          } else if (message.type === "done") {
            resolve({
              result: message.result,
              usage: { seconds: message.seconds, peakBytes: message.peakBytes, log: this.log },
              outputs: message.written.map((hash) => ({ hash, path: join(this.outputFolder, hash) })),
            });
          }
        };
        signal.addEventListener("abort", abort);
        this.child.on("message", hear).on("exit", crash).on("error", crash);
        stopWatching = () => {
          signal.removeEventListener("abort", abort);
          this.child.off("message", hear).off("exit", crash).off("error", crash);
        };
        this.send({ type: "run", job, threads, memoryCap });
        reservation.measure(this.bytes, 0);
      });
    } catch (error) {
      await this.kill();
      throw error;
    } finally {
      clearTimeout(timer);
      timer = undefined;
      stopWatching();
    }
  }

  async kill(): Promise<void> {
    this.isAlive = false;
    const { pid } = this.child;
    try {
      if (pid !== undefined) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch {
      // The process group has already ended.
    }
    await this.exited;
    await rm(this.outputFolder, { recursive: true, force: true, maxRetries: 3 });
  }

  private send(message: ToProcess): void {
    // A failure to send is ignored here, because it means that the process has exited, which `run` reports.
    this.child.send(message, () => undefined);
  }
}
