import type { SeriesMemberSettings } from "@foldfarm/core";
import type { Settings } from "@foldfarm/formats";
import type { ColumnFacts } from "@foldfarm/jobs";
import type { Preset } from "@foldfarm/learners";
import type { Tables } from "../tables.ts";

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

/** How many aggregates of related tables most members keep, and how many the wider view does. */
const AGGREGATES_KEPT = { usual: 96, wider: 384 };

/** The views that could suit a table, in the order in which to try them. */
export function viewsFor(columns: readonly ColumnFacts[]): View[] {
  const aggregates = columns.filter(
    ({ kind, aggregateOf }) => kind === "numeric" && aggregateOf !== undefined,
  );
  if (aggregates.length === 0) return viewsOfColumns(columns);
  const startingWith = [...new Set(aggregates.map(({ aggregateOf }) => `${aggregateOf}.`))];
  const keeping = (keep: number, { name, transforms }: View): View => ({
    name,
    transforms: [{ addedGain: { startingWith, keep } }, { levelNumber: {} }, ...transforms],
  });
  const { usual, wider } = AGGREGATES_KEPT;
  const surplus = new Set(aggregates.slice(usual));
  const views = viewsOfColumns(columns.filter((column) => !surplus.has(column)));
  if (surplus.size === 0) return views.map((view) => keeping(usual, view));
  // Only two views are sure to be tried, so they differ in how many aggregates they keep.
  const start = Math.max(
    views.findIndex(({ name }) => name === "+encoded"),
    0,
  );
  const [first, ...richer] = views.slice(start);
  return [
    keeping(usual, first),
    keeping(wider, { ...first, name: "+wider" }),
    ...richer.map((view) => keeping(usual, view)),
  ];
}

/** On a smaller table, a group has too few rows near each other for `nearby` to find what trees cannot. */
const NEARBY_FROM_ROWS = 20_000;

/**
 * The encoded view with `nearby` as well, if the table could suit it. It gains much on some tables and loses a little on
 * most, so only a budget, which has scouts, uses it. Under forward folds a later row has no neighbours in time.
 */
export function nearbyViews(views: readonly View[], { train: { facts }, ties }: Tables): View[] {
  const encoded = views.find(({ name }) => name === "+encoded");
  const hasGroups = facts.columns.some(
    ({ kind, levels = 0 }) => kind === "category" && levels >= FEWEST_CODES,
  );
  const hasNumbers = facts.columns.some(({ kind }) => kind === "numeric");
  if (!encoded || !hasGroups || !hasNumbers || facts.rows < NEARBY_FROM_ROWS || ties.times !== undefined)
    return [];
  // It goes before the transforms that add columns or drop categories, and after those that choose among aggregates.
  const at = encoded.transforms.findIndex(isAdding);
  return [{ name: "+nearby", transforms: encoded.transforms.toSpliced(at, 0, { nearby: {} }) }];
}

/** The transforms that add columns, which some learners do better without. */
const ADDING = ["nearby", "arithmetic", "integerCodes", "combine", "frequencyEncode", "targetEncode"];

const isAdding = (transform: Settings): boolean => ADDING.some((name) => name in transform);

/** The view that a preset trains on, given the views that are worth using, best first. */
export function viewOf({ view }: Preset, [best, second = best]: readonly View[]): View {
  if (view !== "plain") return view === "second" ? second : best;
  return {
    ...best,
    name: best.name.replace(/\+(arithmetic|encoded|pairs|nearby)$/, ""),
    transforms: best.transforms.filter((transform) => !isAdding(transform)),
  };
}

/** Each view adds to the one before. */
function viewsOfColumns(columns: readonly ColumnFacts[]): View[] {
  const quantities = columns.filter(({ kind, levels = Infinity }) => kind === "numeric" && levels > 2).length;
  const codes = columns.filter(
    ({ kind, levels = 0 }) => levels >= (kind === "category" ? 3 : FEWEST_CODES),
  ).length;
  const base = quantities > 1 ? { name: "+arithmetic", transforms: [{ arithmetic: { wide: true } }] } : PLAIN;
  const screened = {
    name: "+screened",
    transforms: [{ informationGain: { keep: WIDE.keep } }, ...base.transforms],
  };
  const encoding = (...combining: Settings[]) => [
    ...base.transforms,
    // A column whose values seldom repeat is an amount, and its codes would make every model megabytes large.
    { integerCodes: { mostDistinct: 0.5 } },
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
