import { formatEvaluation } from "../display/evaluation.ts";
import { printFinding } from "../display/findings.ts";
import { plain, print, printNote } from "../display/text.ts";
import { type EvaluateOptions, evaluateRun } from "../runs/evaluate.ts";

export async function evaluateAction(
  run: string,
  rows: string,
  flags: EvaluateOptions & { readonly json?: boolean },
): Promise<void> {
  const { json, out = json ? undefined : "evaluation.html" } = flags;
  const evaluation = await evaluateRun(run, rows, {
    ...flags,
    out,
    onFinding: printFinding,
    onNote: printNote,
  });
  print(json, evaluation, () => `${formatEvaluation(evaluation)}\n${plain(`Charts: ${out}`)}`);
}
