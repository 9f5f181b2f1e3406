import {
  countGroups,
  cramersV,
  crossCounts,
  etaSquared,
  finiteOrNull,
  type Groups,
  informationGain,
  jensenShannon,
  rounded,
  total,
} from "@foldfarm/checks/statistics";
import type { CategoryColumn } from "@foldfarm/core";
import { compareText } from "@foldfarm/data";
import type { ReadTable, TrainColumn } from "./read.ts";
import type { CategoryProfile, Drift } from "./shape/profile.ts";
import type { ReadTarget } from "./target.ts";

/** A level with fewer rows than this can have only one class by chance. */
const LEAST_LEVEL_ROWS = 20;
const MOST_LEVELS_LISTED = 15;

const countsOf = ({ codes, levels }: CategoryColumn): Float64Array =>
  countGroups({ codes, count: levels.length });

/** Codes each row by the position of its level in `listed`. Rows with any other level get -1. */
function among({ codes, levels }: CategoryColumn, listed: readonly number[]): Groups & { codes: Int32Array } {
  const places = new Int32Array(levels.length).fill(-1);
  listed.forEach((code, place) => (places[code] = place));
  return { codes: codes.map((code) => (code < 0 ? -1 : places[code])), count: listed.length };
}

function aboutTarget(
  column: CategoryColumn,
  common: readonly number[],
  target: ReadTarget,
): Partial<CategoryProfile> {
  const groups = among(column, common);
  const [rare, missing] = [common.length, common.length + 1];
  const pooled = groups.codes.map((code, row) => (code >= 0 ? code : column.codes[row] < 0 ? missing : rare));
  const counts = crossCounts({ codes: pooled, count: common.length + 2 }, target.classes);
  const ofCommon = counts.slice(0, common.length);
  const purities = ofCommon.map((row, place) => ({
    level: column.levels[common[place]],
    label: target.classes.labels[row.indexOf(Math.max(...row))],
    share: Math.max(...row) / (total(row) || 1),
  }));
  return {
    informationGain: informationGain(counts),
    cramersV: finiteOrNull(cramersV(ofCommon)),
    ...(purities.length > 0 && {
      purity: purities.reduce((best, next) => (next.share > best.share ? next : best)),
    }),
    ...(target.kind === "regression" && { etaSquared: finiteOrNull(etaSquared(target.values, groups)) }),
  };
}

function driftOf(
  counts: Float64Array,
  theirs: Float64Array,
  { role, rows, columns }: ReadTable,
  name: string,
): Drift {
  const { levels } = columns.get(name)!.column as CategoryColumn;
  const ours = theirs.map((_, code) => counts[code] ?? 0);
  const { distance, chanceLimit } = jensenShannon(ours, theirs);
  return {
    table: role,
    distance: finiteOrNull(distance),
    chanceLimit: finiteOrNull(chanceLimit),
    missingShare: 1 - total(theirs) / rows,
    unseenShare: total(theirs.filter((_, code) => ours[code] === 0)) / (total(theirs) || 1),
    unseen: [...theirs.keys()]
      .filter((code) => ours[code] === 0 && theirs[code] > 0)
      .sort((a, b) => theirs[b] - theirs[a])
      .slice(0, MOST_LEVELS_LISTED)
      .map((code) => ({ level: levels[code], rows: theirs[code] })),
  };
}

function shareOf(counts: Float64Array): (at: number) => number | null {
  const sum = total(counts);
  return (at) => finiteOrNull(rounded(counts[at] / sum));
}

export function profileCategory(
  own: TrainColumn,
  others: readonly ReadTable[],
  target?: ReadTarget,
): CategoryProfile {
  const column = own.column as CategoryColumn;
  const { name, codes, levels } = column;
  const { role } = own;
  const counts = countsOf(column);
  const isListed = role === "feature" || role === "target";
  const used = [...counts.keys()].filter((code) => counts[code] > 0);
  const commonest = isListed
    ? used.sort((a, b) => counts[b] - counts[a] || compareText(levels[a], levels[b]))
    : [];
  const listed = commonest.slice(0, MOST_LEVELS_LISTED);
  const elsewhere = others.map(({ columns }) => {
    const other = columns.get(name)?.column;
    return other?.kind === "category" ? countsOf(other) : undefined;
  });
  const tableShares = [counts, ...elsewhere].map((counts) => shareOf(counts ?? new Float64Array()));
  const byGroup = target && crossCounts(among(column, listed), target.groups);
  return {
    name,
    role,
    kind: "category",
    count: total(counts),
    missing: codes.length - total(counts),
    distinct: used.length,
    ...(target &&
      role === "feature" &&
      aboutTarget(
        column,
        commonest.filter((code) => counts[code] >= LEAST_LEVEL_ROWS),
        target,
      )),
    drift: elsewhere.flatMap((theirs, at) => (theirs ? [driftOf(counts, theirs, others[at], name)] : [])),
    levels: listed.map((code, place) => ({
      level: levels[code],
      rows: counts[code],
      byGroup: byGroup ? [...byGroup[place].keys()].map(shareOf(byGroup[place])) : [],
      byTable: tableShares.map((share) => share(code)),
    })),
  };
}
