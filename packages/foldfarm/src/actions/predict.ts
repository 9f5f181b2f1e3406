import { printFinding } from "../display/findings.ts";
import { printNote } from "../display/text.ts";
import { predict, type PredictOptions } from "../index.ts";
import type { RunLookup } from "../runs/find-run.ts";

type PredictFlags = Omit<PredictOptions, "out"> & RunLookup & { readonly out?: string };

/** A reader that has seen enough, such as `head`, closes the pipe. That is no failure. */
function ignoreClosedPipe(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
}

export async function predictAction(
  run: string,
  rows: string,
  { out = "-", ...options }: PredictFlags,
): Promise<void> {
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => interruption.abort(new Error("Interrupted. Nothing was written.")));
  const onPositive = (label: string) => printNote(`The positive class is ${JSON.stringify(label)}.`);
  const count = await predict(run, rows, {
    ...options,
    out: out === "-" ? process.stdout : out,
    onFinding: printFinding,
    onPositive,
    signal: interruption.signal,
  }).catch(ignoreClosedPipe);
  if (out !== "-") process.stderr.write(`Wrote ${count} rows to ${out}.\n`);
}
