import { unreadable } from "@foldfarm/data";
import { calibrate } from "./calibration/calibrate.ts";
import type { Instrument, ObservationFiles } from "./instrument.ts";
import { estimateSpectrum, hasLight, repairCurves, type ObservationResult } from "./spectrum/estimate.ts";

/**
 * One observation's frames to its base spectrum and features. A damaged file is an InputError that names it.
 * Raise the version of the `observe` job whenever the same files would give another result.
 */
export async function processObservation(
  files: ObservationFiles,
  instrument: Instrument,
): Promise<ObservationResult> {
  const curves = await calibrate(files, instrument);
  const repaired = repairCurves(curves);

  const [fgs, ...airs] = curves;
  const remedy = "Copy it and its calibration frames again.";
  if (!hasLight(fgs)) throw unreadable(files["FGS1/signal"], `its star is dark for a time. ${remedy}`);
  if (airs.filter(hasLight).length < airs.length / 2) {
    throw unreadable(files["AIRS-CH0/signal"], `most of its wavelengths are dark for a time. ${remedy}`);
  }
  const result = estimateSpectrum(curves, instrument.wavelengths);
  return { ...result, features: { ...result.features, repaired_spikes: repaired } };
}
