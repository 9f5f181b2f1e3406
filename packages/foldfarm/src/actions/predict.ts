import { type Finding, plainNote } from "@foldfarm/core";
import { formatFinding } from "../display/findings.ts";
import { predict, type PredictOptions } from "../index.ts";

export async function predictAction(folder: string, rows: string, options: PredictOptions): Promise<void> {
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => interruption.abort(new Error("Interrupted. Nothing was written.")));
  const onFinding = (finding: Finding) => void process.stderr.write(`${formatFinding(finding)}\n`);
  const onPositive = (label: string) =>
    onFinding(plainNote(`The positive class is ${JSON.stringify(label)}.`));
  const count = await predict(folder, rows, {
    ...options,
    onFinding,
    onPositive,
    signal: interruption.signal,
  });
  process.stderr.write(`Wrote ${count} rows to ${options.out}.\n`);
}
