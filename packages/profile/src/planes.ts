import { rounded, sampleRows } from "@foldfarm/checks/statistics";
import { type Finding, gather, listNames } from "@foldfarm/core";
import type { Recipe } from "@foldfarm/features";
import type { ReadTable } from "./read.ts";
import type { Plane } from "./shape/profile.ts";
import type { ReadTarget } from "./target.ts";

const POINTS = 3000;
const MOST_BANDS = 7;

/** A column, or the difference between two. */
type Axis = readonly string[];

function axesOf(recipe: Recipe): { kind: Plane["kind"]; x: Axis; y: Axis }[] {
  const { sky, photometry } = recipe as {
    sky?: { ra: string; dec: string };
    photometry?: { bands: string[]; redshift?: string };
  };
  if (sky) return [{ kind: "sky", x: [sky.ra], y: [sky.dec] }];
  if (!photometry) return [];
  const { bands, redshift } = photometry;
  const colours = bands.slice(1, MOST_BANDS).map((band, at) => [bands[at], band]);
  return [
    ...colours.slice(1).map((y, at) => ({ kind: "colour" as const, x: colours[at], y })),
    ...(redshift === undefined ? [] : colours.map((y) => ({ kind: "redshift" as const, x: [redshift], y }))),
  ];
}

/** The sky map and colour planes of the columns that the recipes name. */
export function planesOf(
  recipes: readonly Recipe[],
  train: ReadTable,
  target: ReadTarget | undefined,
  findings: Finding[],
): Plane[] {
  const rows = sampleRows(train.rows, POINTS);
  const absent = new Set<string>();
  const sampled = (name: string): Float64Array => {
    const column = train.columns.get(name)?.column;
    if (column?.kind === "numeric") return gather(column.values, rows);
    absent.add(name);
    return new Float64Array(rows.length).fill(NaN);
  };
  const valuesOf = (axis: Axis): Float64Array =>
    axis.map(sampled).reduce((a, b) => a.map((value, at) => value - b[at]));
  const planes = recipes.flatMap(axesOf).map(({ kind, x, y }): Plane => {
    const [across, up] = [valuesOf(x), valuesOf(y)];
    const points = Array.from(
      rows,
      (row, at) => [rounded(across[at], 5), rounded(up[at], 5), target?.groups.codes[row] ?? 0] as const,
    );
    return {
      kind,
      x: x.join(" − "),
      y: y.join(" − "),
      points: points.filter(([a, b, group]) => Number.isFinite(a + b) && group >= 0),
    };
  });
  if (absent.size > 0) {
    const text = `The recipes name ${listNames([...absent])}, and the table has no numeric columns with those names.`;
    findings.push({
      code: "planes-not-drawn",
      severity: "warning",
      title: "Some sky or colour plots are not drawn.",
      text,
    });
  }
  return planes.filter(({ points }) => points.length > 0);
}
