import { predict, type PredictOptions } from "../index.ts";

export async function predictAction(folder: string, rows: string, options: PredictOptions): Promise<void> {
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort(new Error("Interrupted. Nothing was written.")));
  const count = await predict(folder, rows, { ...options, signal: interruption.signal });
  process.stderr.write(`Wrote ${count} rows to ${options.out}.\n`);
}
