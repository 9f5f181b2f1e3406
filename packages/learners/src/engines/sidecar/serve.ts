import { Socket } from "node:net";
import { Worker } from "node:worker_threads";
import { InputError, messageOf } from "@foldfarm/core";
import type { FitRequest, Learner, Model } from "../../learner.ts";
import { LIFELINE_FD, onMessage, REPLY_FD, sendMessage, type Call, type Reply } from "./protocol.ts";

/**
 * Kills the sidecar when its parent ends. It runs in its own thread, because the main one may be in a long
 * native call.
 */
const WATCH_PARENT = `
  new (require("node:net").Socket)({ fd: ${LIFELINE_FD} })
    .on("error", () => {})
    .on("close", () => process.kill(process.pid, "SIGKILL"))
    .resume();`;

/** The main function of a Node sidecar. */
export function serve<Params>(learner: Learner<Params>): void {
  new Worker(WATCH_PARENT, { eval: true, execArgv: [] });
  const replies = new Socket({ fd: REPLY_FD, readable: false });
  const models = new Map<number, Model>();

  async function perform(call: Call): Promise<unknown> {
    if (call.action === "fit") {
      // Large typed arrays do little to trigger garbage collection, so earlier cells' tables would stay in
      // memory.
      globalThis.gc?.();
      return learner.fit(call.request as FitRequest<Params>);
    }
    const model = models.get(call.id);
    if (call.action === "predict") return model?.predict(call.rows);
    await model?.dispose?.();
    if (call.action === "load") models.set(call.id, await learner.load(call.model));
    else models.delete(call.id);
    return null;
  }

  async function answer(call: Call): Promise<void> {
    const reply = await perform(call).then(
      (value): Reply => ({ value }),
      (error: unknown): Reply => ({ error: messageOf(error), isInputError: error instanceof InputError }),
    );
    sendMessage(replies, reply);
  }

  let turn = Promise.resolve();
  onMessage<Call>(process.stdin, (call) => {
    turn = turn.then(() => answer(call));
  });
}
