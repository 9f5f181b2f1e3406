import { json } from "node:stream/consumers";
import { calibrate } from "@foldfarm/transit";
import { timed } from "./harness.ts";
import type { CalibrationRequest } from "./transit-numpy.ts";

/** Calibrates one observation in a process of its own, so that the peak memory is that work's alone. */
const { files, instrument } = (await json(process.stdin)) as CalibrationRequest;
const { result, seconds } = await timed(() => calibrate(files, instrument));
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ seconds, megabytes, curves: result.map((curve) => [...curve]) }));
