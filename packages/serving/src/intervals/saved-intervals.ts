import { readFile } from "node:fs/promises";
import { InputError, type Predictions, type Table } from "@foldfarm/core";
import type { Blend } from "@foldfarm/ensemble";
import { artifactPaths, type Hash, type Manifest } from "@foldfarm/formats";
import type { ArtifactFolder } from "../artifact-folder.ts";
import type { BlendPredictor } from "../blend-predictor.ts";
import type { Calibration } from "./calibration.ts";
import { predictByFold } from "./fold-predictions.ts";
import { calibrateFromOofFile } from "./from-oof-file.ts";
import { loadLabelSets } from "./label-sets.ts";
import { loadRanges, type Ranges } from "./ranges.ts";

/** Regression has ranges. Classification has each row's set of class indices. */
export interface Intervals {
  readonly ranges?: Ranges;
  readonly labelSets?: readonly (readonly number[])[];
}

export type FindIntervals = (
  predictions: Predictions,
  tables: ReadonlyMap<Hash, Table>,
  level: number,
) => Promise<Intervals>;

/** Reads what is needed from the folder now, since it may be a temporary one, and leaves the work for later. */
async function readCalibration(folder: ArtifactFolder, blend: Blend): Promise<() => Promise<Calibration>> {
  const { manifest } = folder;
  const refuse = (message: string) => () => Promise.reject(new InputError(message));
  if (blend !== manifest.blend) {
    return refuse(
      "Intervals are calibrated for the run's whole blend, not for the one without imports. Blend its trained " +
        'members alone with "foldfarm blend --runs RUN --except IMPORT", and predict with that.',
    );
  }
  if (manifest.calibration !== undefined) {
    const saved = await folder.read<Calibration>(manifest.calibration);
    return () => Promise.resolve(saved);
  }
  const path = folder.path(artifactPaths.oof);
  const bytes = await readFile(path).catch(() => undefined);
  if (bytes) return () => calibrateFromOofFile(manifest, bytes);
  return refuse(
    `Intervals need ${JSON.stringify(path)}, which is missing. Copy the whole of the run's folder again.`,
  );
}

async function finderFor(
  calibration: Calibration,
  predictor: BlendPredictor,
  manifest: Manifest,
): Promise<FindIntervals> {
  if (calibration.kind === "ranges") {
    const rangesOf = await loadRanges(calibration, await predictByFold(predictor, manifest));
    return async (...request) => ({ ranges: await rangesOf(...request) });
  }
  const setsOf = loadLabelSets(calibration, predictor.blend.decision);
  return (predictions, _, level) => Promise.resolve({ labelSets: setsOf(predictions, level) });
}

/** Returns the function that gives a saved blend's predictions their intervals. Its first call prepares it. */
export async function loadIntervals(
  folder: ArtifactFolder,
  predictor: BlendPredictor,
): Promise<FindIntervals> {
  const getCalibration = await readCalibration(folder, predictor.blend);
  let finder: Promise<FindIntervals> | undefined;
  return async (...request) => {
    finder ??= getCalibration().then((calibration) => finderFor(calibration, predictor, folder.manifest));
    return (await finder)(...request);
  };
}
