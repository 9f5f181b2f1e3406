import type { Instrument, ObservationFiles } from "@foldfarm/transit";
import { askPython } from "./harness.ts";

export interface Calibration {
  readonly curves: readonly ArrayLike<number>[];
  readonly seconds: number;
  readonly megabytes: number;
}

export interface CalibrationRequest {
  readonly files: ObservationFiles;
  readonly instrument: Instrument;
}

export function askNumpy<Answer = Calibration>(action: string, request: object): Answer {
  return askPython<Answer>("../parity/transit.py", { action, ...request });
}

export function withFrames({ readouts, wavelengths }: Instrument, airs: number, fgs: number): Instrument {
  return {
    wavelengths,
    readouts: {
      "AIRS-CH0": { ...readouts["AIRS-CH0"], frames: airs },
      FGS1: { ...readouts.FGS1, frames: fgs },
    },
  };
}

export function largestRelativeGap(ours: Calibration["curves"], theirs: Calibration): number {
  const gaps = theirs.curves.map((curve, channel) =>
    Math.max(...Array.from(curve, (flux, bin) => Math.abs(ours[channel][bin] / flux - 1))),
  );
  return Math.max(...gaps);
}
