import type { SeriesMemberSettings } from "@foldfarm/core";
import type { Settings } from "@foldfarm/formats";
import type { ColumnFacts } from "@foldfarm/jobs";

/** A set of features for the portfolio's members. Its transforms choose their own columns, so they suit any table. */
export interface View {
  /** The suffix of the names of the members that use it. Empty for the untransformed columns. */
  readonly name: string;
  readonly transforms: readonly Settings[];
  /** How its members treat a dated series. */
  readonly series?: Partial<SeriesMemberSettings>;
}

/** A column of whole numbers is worth treating as a category only if it has this many distinct values. */
const FEWEST_CODES = 9;

export const PLAIN: View = { name: "", transforms: [] };

/** On a wider table most of a learner's time goes on noise, so the first view keeps only the most informative columns. */
const WIDE = { from: 400, keep: 200 };

/** The views that could suit a table. Each adds to the one before. */
export function viewsFor(columns: readonly ColumnFacts[]): View[] {
  const quantities = columns.filter(({ kind, levels = Infinity }) => kind === "numeric" && levels > 2).length;
  const codes = columns.filter(
    ({ kind, levels = 0 }) => levels >= (kind === "category" ? 3 : FEWEST_CODES),
  ).length;
  const base = quantities > 1 ? { name: "+arithmetic", transforms: [{ arithmetic: {} }] } : PLAIN;
  const screened = {
    name: "+screened",
    transforms: [{ informationGain: { keep: WIDE.keep } }, ...base.transforms],
  };
  const encoding = (...combining: Settings[]) => [
    ...base.transforms,
    { integerCodes: {} },
    ...combining,
    { frequencyEncode: {} },
    { targetEncode: {} },
  ];
  return [
    ...(columns.length >= WIDE.from ? [screened] : []),
    base,
    ...(codes > 0 ? [{ name: "+encoded", transforms: encoding() }] : []),
    ...(codes > 1 ? [{ name: "+pairs", transforms: encoding({ combine: {} }) }] : []),
  ];
}
