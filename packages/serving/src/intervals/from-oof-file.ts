import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError, interleave } from "@foldfarm/core";
import { type FileColumn, readColumns } from "@foldfarm/data";
import { isImported, type Manifest } from "@foldfarm/formats";
import { findSigmaNames } from "@foldfarm/submission";
import { calibrateBlend, type Calibration } from "./calibration.ts";

async function readOof(bytes: Uint8Array, text: readonly string[]): Promise<FileColumn[]> {
  const [scratch, name] = [await mkdtemp(join(tmpdir(), "foldfarm-oof-")), "oof.parquet"];
  try {
    await writeFile(join(scratch, name), bytes);
    return await readColumns({ path: join(scratch, name), name }, { text });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Whether the metric measures errors between logarithms, or as shares of the value. */
function hasRelativeErrors({ blend, members }: Pick<Manifest, "blend" | "members">): boolean {
  return blend.logScale ?? members.some((member) => !isImported(member) && member.relativeTo !== undefined);
}

/**
 * Calibrates an artifact that was saved without a calibration, from the bytes of its `oof.parquet`. That file has no
 * features, weights or groups, so rows count equally and widths follow the prediction alone.
 */
export async function calibrateFromOofFile(manifest: Manifest, bytes: Uint8Array): Promise<Calibration> {
  const { task, target, rows, predictionColumns } = manifest;
  const columns = await readOof(bytes, task.kind === "regression" ? [] : target);
  const byName = new Map(columns.map(({ name, values }) => [name, values]));
  const valuesOf = (name: string): FileColumn["values"] => {
    const found = byName.get(name);
    if (found) return found;
    throw new InputError(
      `Intervals need the column ${JSON.stringify(name)}, which the run's oof.parquet lacks. Run the experiment again.`,
    );
  };
  const numbers = (names: readonly string[]): Float64Array =>
    interleave(names.map((name) => valuesOf(name) as Float64Array));
  const values = numbers(predictionColumns);
  const outputs = predictionColumns.length;
  const truth =
    task.kind === "regression"
      ? numbers(target)
      : Float64Array.from(valuesOf(target[0]) as string[], (label) => task.classes.indexOf(label));
  const sigmas = findSigmaNames([...byName.keys()], task);
  const folds = Int32Array.from(numbers(["fold"]), (fold, row) =>
    Number.isNaN(values[row * outputs]) ? -1 : fold,
  );
  const { calibration } = await calibrateBlend({
    target: { task, values: truth },
    oof: { rows, outputs, values, ...(sigmas.length > 0 && { sigma: numbers(sigmas) }) },
    decision: manifest.blend.decision,
    folds,
    // The earliest manifests do not describe their folds. Forward folds leave the first rows without a fold.
    isForward: manifest.folds ? manifest.folds.time !== undefined : folds.includes(-1),
    logScale: hasRelativeErrors(manifest),
  });
  return calibration;
}
