import { formatExplanation } from "../display/explanation.ts";
import { printFinding } from "../display/findings.ts";
import { plain, print } from "../display/text.ts";
import { type ExplainOptions, explainRun } from "../runs/explain.ts";

type ExplainFlags = ExplainOptions & { readonly json?: boolean };

export async function explainAction(run: string, rows: string, flags: ExplainFlags): Promise<void> {
  const { json, out = json ? undefined : "explanation.html" } = flags;
  const explanation = await explainRun(run, rows, { ...flags, out, onFinding: printFinding });
  print(json, explanation, () => `${formatExplanation(explanation)}\n${plain(`Plots: ${out}`)}`);
}
