import { timeOf } from "../series.ts";

/** Times are shares of the series, and lie outside 0…1 where the transit is cut off. */
export interface TransitShape {
  /** The middle of ingress. */
  readonly entry: number;
  /** The middle of egress. */
  readonly exit: number;
  /** How long ingress lasts. Egress lasts equally long. */
  readonly crossing: number;
  /** Limb darkening: the share by which the dip is shallower at its ends than in its middle. */
  readonly limb: number;
}

export type Contacts = readonly [number, number, number, number];

export function contactsOf({ entry, exit, crossing }: TransitShape): Contacts {
  return [entry - crossing / 2, entry + crossing / 2, exit - crossing / 2, exit + crossing / 2];
}

/** The share of a disc that has passed a straight edge, when its centre is `inside` radii past. */
function covered(inside: number): number {
  return inside >= 1 ? 1 : (Math.acos(-inside) + inside * Math.sqrt(1 - inside * inside)) / Math.PI;
}

/** The dip at each bin, scaled so that its mean from the second to the third contact is 1. */
export function templateOf({ entry, exit, crossing, limb }: TransitShape, bins: number): Float64Array {
  const middle = (entry + exit) / 2;
  const reach = (exit - entry + crossing) / 2;
  const floorEnd = Math.max(1e-6, 1 - crossing / reach);
  const meanArc = (Math.sqrt(1 - floorEnd ** 2) + Math.asin(floorEnd) / floorEnd) / 2;
  const scale = 1 / (1 - limb + limb * meanArc);

  const template = new Float64Array(bins);
  for (let bin = 0; bin < bins; bin++) {
    const away = Math.abs(timeOf(bin, bins) - middle);
    if (away >= reach) continue;
    const brightness = 1 - limb + limb * Math.sqrt(1 - (away / reach) ** 2);
    template[bin] = scale * brightness * covered((2 * (reach - away)) / crossing - 1);
  }
  return template;
}
