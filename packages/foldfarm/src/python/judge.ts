import { renderComparison } from "@foldfarm/report/page";
import { formatComparison } from "../display/comparison.ts";
import { compare, type CompareOptions } from "../index.ts";
import { lookupFrom } from "./lookup.ts";
import type { Call } from "./protocol.ts";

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
