import { plain } from "../display/text.ts";
import { predict, type PredictOptions } from "../index.ts";

export async function predictAction(folder: string, rows: string, options: PredictOptions): Promise<void> {
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => interruption.abort(new Error("Interrupted. Nothing was written.")));
  const onNote = (note: string) => void process.stderr.write(`${plain(note)}\n`);
  const onPositive = (label: string) => onNote(`The positive class is ${JSON.stringify(label)}.`);
  const count = await predict(folder, rows, { ...options, onNote, onPositive, signal: interruption.signal });
  process.stderr.write(`Wrote ${count} rows to ${options.out}.\n`);
}
