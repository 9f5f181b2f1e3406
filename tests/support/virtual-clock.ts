import TinyQueue from "tinyqueue";

interface Timer {
  readonly at: number;
  readonly order: number;
  readonly fire: () => void;
}

/** Time that jumps from one event to the next, so that hours of a run take seconds. */
export class VirtualClock {
  now = 0;
  private readonly timers = new TinyQueue<Timer>([], (a, b) => a.at - b.at || a.order - b.order);
  private count = 0;

  after(seconds: number, fire: () => void): void {
    this.timers.push({ at: this.now + seconds, order: this.count++, fire });
  }

  /**
   * Fires timers until `work` settles, or gives undefined once the next timer is later than `until`. `beforeJump` is
   * called whenever all code is waiting for a timer.
   */
  async run<Value>(
    work: Promise<Value>,
    beforeJump: () => void,
    until = Infinity,
  ): Promise<Value | undefined> {
    let isSettled = false;
    const settle = () => (isSettled = true);
    work.then(settle, settle);
    for (;;) {
      await new Promise(setImmediate);
      if (isSettled) return work;
      beforeJump();
      const at = this.timers.peek()?.at;
      if (at === undefined) throw new Error("The plan is waiting, and nothing is left to happen.");
      if (at > until) return undefined;
      this.now = at;
      while (this.timers.peek()?.at === at) this.timers.pop()!.fire();
    }
  }
}
