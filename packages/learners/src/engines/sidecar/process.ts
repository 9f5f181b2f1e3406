import { spawn, type ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { InputError } from "@foldfarm/core";
import { keepTail } from "../command.ts";
import { onMessage, REPLY_FD, sendMessage, type Call, type Reply } from "./protocol.ts";

export interface Launch {
  /** What error messages call the process. */
  readonly title: string;
  readonly program: string;
  readonly words: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
}

const IDLE_MILLISECONDS = 120_000;
const running = new Map<string, Sidecar>();

/**
 * A child process that runs one engine, and is reused from cell to cell. If it crashes, only the pending
 * calls fail. Its output never reaches the terminal. While it is idle, it does not keep its parent from
 * exiting.
 */
export class Sidecar {
  /** The ids of the models that this process has loaded. */
  readonly models = new Set<number>();
  readonly #key: string;
  readonly #child: ChildProcess;
  readonly #pipes: Socket[];
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #idleTimer?: NodeJS.Timeout;

  /** The running process for this launch, or a new one. */
  static for(launch: Launch): Sidecar {
    const key = JSON.stringify([launch.program, launch.words, launch.cwd, launch.env.OMP_NUM_THREADS]);
    const sidecar = running.get(key) ?? new Sidecar(key, launch);
    running.set(key, sidecar);
    return sidecar;
  }

  private constructor(key: string, { title, program, words, env, cwd }: Launch) {
    this.#key = key;
    this.#child = spawn(program, words, { env, cwd, stdio: ["pipe", "ignore", "pipe", "pipe", "pipe"] });
    this.#pipes = this.#child.stdio.filter((pipe) => pipe !== null) as Socket[];
    let errorOutput = "";
    this.#child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      errorOutput = keepTail(errorOutput + text);
    });
    // A broken pipe means that the process has ended. The "close" handler reports that, with the cause.
    for (const pipe of this.#pipes) pipe.on("error", () => undefined);
    this.#child.on("error", ({ message }) => (errorOutput = message));
    this.#child.on("exit", () => this.#stop());
    this.#child.on("close", (code, signal) => {
      this.#stop();
      const error = `${title} ended with ${signal ?? `status ${code}`}. ${errorOutput}`.trim();
      for (const settle of this.#waiting.splice(0)) settle({ error, isInputError: false });
    });
    onMessage<Reply>(this.#child.stdio[REPLY_FD] as Socket, (reply) => this.#waiting.shift()?.(reply));
  }

  async call<Value>(call: Call): Promise<Value> {
    sendMessage(this.#pipes[0], call);
    const answered = new Promise<Reply>((settle) => this.#waiting.push(settle));
    clearTimeout(this.#idleTimer);
    for (const handle of [this.#child, ...this.#pipes]) handle.ref();
    const reply = await answered;
    if (this.#waiting.length === 0) this.#rest();
    if ("error" in reply) throw reply.isInputError ? new InputError(reply.error) : new Error(reply.error);
    return reply.value as Value;
  }

  #rest(): void {
    for (const handle of [this.#child, ...this.#pipes]) handle.unref();
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.models.size === 0 && this.#stop(), IDLE_MILLISECONDS).unref();
  }

  #stop(): void {
    if (running.get(this.#key) === this) running.delete(this.#key);
    this.models.clear();
    this.#child.kill("SIGKILL");
  }
}
