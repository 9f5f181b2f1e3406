import { createRng } from "@foldfarm/core";
import type { Row } from "./tables.ts";

export const dateOf = (day: number): string =>
  new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10);

/**
 * Synthetic customers, who tend to leave if they have complained before their `as_of` date. After that date, each one
 * who left has a "refund" order, which would give the answer away.
 */
export function shop(count: number, seed = 0): { customers: Row[]; orders: Row[]; regions: Row[] } {
  const rng = createRng(seed);
  const orders: Row[] = [];
  const customers = Array.from({ length: count }, (_, at) => {
    const [customer, moment] = [7 * at + 3, 100 + rng.below(200)];
    const order = (day: number, kind: string): number =>
      orders.push({ customer, placed: dateOf(day), amount: rng.below(9000) / 100, kind });
    for (let left = rng.below(6); left > 0; left--) order(rng.below(moment), ["food", "toys"][rng.below(2)]);
    const complained = rng.uniform() < 0.4;
    if (complained) order(rng.below(moment), "complaint");
    const left = rng.uniform() < (complained ? 0.85 : 0.15);
    order(moment + rng.below(30), left ? "refund" : "food");
    return {
      customer: String(customer).padStart(6, "0"),
      as_of: dateOf(moment),
      region: `r${rng.below(4)}`,
      left: Number(left),
    };
  });
  const regions = [0, 1, 2, 3].map((at) => ({
    region: `r${at}`,
    people: 1000 * (at + 1),
    opened: dateOf(-400 * at),
  }));
  return { customers, orders, regions };
}
