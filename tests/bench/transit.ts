import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { ARIEL_SIZES, synthAriel } from "@foldfarm/synth";
import { listObservations } from "@foldfarm/transit";
import { chooseNames, inScratchFolder, MACHINE, printTable, timed } from "./harness.ts";
import { errorsOf, isFlaggedCutOff, processSimulated, shareLocated } from "./transit-accuracy.ts";
import {
  askNumpy,
  largestRelativeGap,
  withFrames,
  type Calibration,
  type CalibrationRequest,
} from "./transit-numpy.ts";

function calibrateApart(request: CalibrationRequest): Calibration {
  const script = fileURLToPath(new URL("transit-calibrate.ts", import.meta.url));
  const output = execFileSync(process.execPath, ["--import", "tsx", script], {
    input: JSON.stringify(request),
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return JSON.parse(output) as Calibration;
}

async function measureSpeed(out: string): Promise<void> {
  await synthAriel({ planets: 1, seed: 1, size: { ...ARIEL_SIZES.full, frames: 48 }, out });
  const listing = await listObservations(out);
  const { files } = listing.train[0].observations[0];
  const instrument = withFrames(listing.instrument, 11_250, 135_000);
  for (const sensor of ["AIRS-CH0", "FGS1"] as const) {
    askNumpy("lengthen", {
      path: files[`${sensor}/signal`].path,
      frames: instrument.readouts[sensor].frames,
    });
  }

  const ours = calibrateApart({ files, instrument });
  const request = { files, instrument, bins: ours.curves[0].length };
  const runs = {
    foldfarm: ours,
    "NumPy, whole arrays": askNumpy("calibrate", request),
    "NumPy, a bin at a time": askNumpy("calibrate", { ...request, blocked: true }),
  };
  console.log(`One synthetic full-size observation, from Parquet files to light curves. ${MACHINE}\n`);
  printTable(
    Object.entries(runs).map(([name, run]) => ({
      Calibration: name,
      "CPU seconds": run.seconds.toFixed(2),
      "Times foldfarm's": (run.seconds / ours.seconds).toFixed(2),
      "Peak MB": run.megabytes.toFixed(0),
      "Largest relative gap": largestRelativeGap(ours.curves, run).toExponential(1),
    })),
  );
}

async function measureAccuracy(out: string, planets: number, seed: number, spectra?: string): Promise<void> {
  const simulation = await timed(() => synthAriel({ planets, seed, spectra, out }));
  const { result: outcomes, seconds } = await timed(() => processSimulated(out));
  const cutOff = outcomes.filter(({ isCutOff }) => isCutOff);
  const flagged = (flag: "no_transit" | "poor_fit"): number =>
    outcomes.filter(({ result }) => result.flags.includes(flag)).length;
  console.log(`${outcomes.length} simulated observations with small frames, seed ${seed}. ${MACHINE}\n`);
  printTable([
    {
      "Planets with all contacts within 2%": `${(100 * shareLocated(outcomes)).toFixed(1)}%`,
      "Cut off": cutOff.length,
      "Of those, flagged": cutOff.filter(isFlaggedCutOff).length,
      "Of those, within 2%": cutOff.filter(({ contactError }) => contactError <= 0.02).length,
      "No transit": flagged("no_transit"),
      "Poor fit": flagged("poor_fit"),
      "CPU seconds to simulate": simulation.seconds.toFixed(0),
      "CPU seconds to process": seconds.toFixed(0),
    },
  ]);
  printTable(
    (["signal", "transit", "base"] as const).map((estimate) => {
      const { fgs, airs, shape } = errorsOf(outcomes, estimate);
      return {
        "RMS error, ppm": estimate,
        FGS1: fgs.toFixed(0),
        AIRS: airs.toFixed(0),
        "AIRS, level corrected": shape.toFixed(0),
      };
    }),
  );
}

/** `--parts speed,accuracy`; for accuracy, `--planets`, `--seed` and `--spectra FILE`. */
export async function run(flags: string[]): Promise<void> {
  const { values } = parseArgs({
    args: flags,
    options: {
      parts: { type: "string", default: "speed" },
      planets: { type: "string", default: "300" },
      seed: { type: "string", default: "1" },
      spectra: { type: "string" },
    },
  });
  for (const part of chooseNames("parts", values.parts, ["speed", "accuracy"])) {
    await inScratchFolder((out) =>
      part === "speed"
        ? measureSpeed(out)
        : measureAccuracy(out, Number(values.planets), Number(values.seed), values.spectra),
    );
  }
}
