// Loaded into a service with --import. Waits of a minute or more pass a thousand times faster, so that a test
// can outlast them. Shorter waits, such as heartbeats and locks, keep their length.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

const shortened = (ms) => (ms >= 60_000 ? ms / 1000 : ms);
const { setTimeout: sleep } = timers;
const { setTimeout: schedule } = globalThis;
timers.setTimeout = (ms, ...rest) => sleep(shortened(ms), ...rest);
globalThis.setTimeout = (callback, ms, ...rest) => schedule(callback, shortened(ms), ...rest);
syncBuiltinESMExports();
