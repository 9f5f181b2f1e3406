import { renderComparison, renderEvaluation, renderExplanation } from "@foldfarm/report/page";
import { formatComparison } from "../display/comparison.ts";
import { formatEvaluation } from "../display/evaluation.ts";
import { formatExplanation } from "../display/explanation.ts";
import {
  compare,
  type CompareOptions,
  evaluate,
  type EvaluateOptions,
  explain,
  type ExplainOptions,
} from "../index.ts";
import { lookupFrom } from "./lookup.ts";
import { type Call, reportingTo } from "./protocol.ts";

/** A result in the three forms that a notebook needs: the command's JSON, the command's text, and a page. */
interface Shown {
  readonly fields: object;
  readonly text: string;
  readonly page: string;
}

interface CompareRequest {
  readonly runs: readonly [string, string];
  readonly options: CompareOptions;
}

export async function compareRuns({ runs, options }: CompareRequest, call: Call): Promise<Shown> {
  const comparison = await compare(...runs, { ...options, ...lookupFrom(options, call) });
  return { fields: comparison, text: formatComparison(comparison), page: await renderComparison(comparison) };
}

interface RowsRequest<Options> {
  readonly folder: string;
  readonly rows: string;
  readonly options: Options;
}

export async function explainRows(
  { folder, rows, options }: RowsRequest<ExplainOptions>,
  call: Call,
): Promise<Shown> {
  const explanation = await explain(folder, rows, { ...options, ...reportingTo(call) });
  return {
    fields: explanation,
    text: formatExplanation(explanation),
    page: await renderExplanation(explanation),
  };
}

export async function evaluateRows(
  { folder, rows, options }: RowsRequest<EvaluateOptions>,
  call: Call,
): Promise<Shown> {
  const evaluation = await evaluate(folder, rows, { ...options, ...reportingTo(call) });
  const text = formatEvaluation(evaluation);
  return { fields: evaluation, text, page: await renderEvaluation(evaluation) };
}
