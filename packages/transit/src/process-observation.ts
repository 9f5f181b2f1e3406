import { unreadable } from "@foldfarm/data";
import { calibrate } from "./calibration/calibrate.ts";
import type { Instrument, ObservationFiles } from "./instrument.ts";
import { estimateSpectrum, hasLight, repairCurves, type ObservationResult } from "./spectrum/estimate.ts";

/**
 * Computes one observation's base spectrum and features from its frames. A damaged file gives an InputError
 * that names it. Raise the version in source.ts whenever the same files would give another result.
 */
export async function processObservation(
  files: ObservationFiles,
  instrument: Instrument,
): Promise<ObservationResult> {
  const curves = await calibrate(files, instrument);
  const repaired = repairCurves(curves);

  const [fgs, ...airs] = curves;
  const remedy = "Copy it and its calibration frames again.";
  if (!hasLight(fgs))
    throw unreadable(files["FGS1/signal"], `its star has no flux in some time bins. ${remedy}`);
  if (airs.filter(hasLight).length < airs.length / 2) {
    throw unreadable(files["AIRS-CH0/signal"], `most wavelengths have no flux in some time bins. ${remedy}`);
  }
  const result = estimateSpectrum(curves, instrument.wavelengths);
  return { ...result, features: { ...result.features, repaired_spikes: repaired } };
}
