import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createRng } from "@foldfarm/core";

const ORDERS_A_CUSTOMER = 25;
const DAYS = 730;
export const KINDS = ["food", "drink", "home", "garden", "toys", "books", "music", "sport"];

const DATES = Array.from({ length: DAYS + 1 }, (_, day) =>
  new Date(Date.UTC(2023, 0, 1 + day)).toISOString().slice(0, 10),
);

function* lines(header: string, count: number, lineAt: (row: number) => string): Generator<string> {
  yield `${header}\n`;
  for (let start = 0; start < count; start += 50_000) {
    yield Array.from({ length: Math.min(50_000, count - start) }, (_, at) => `${lineAt(start + at)}\n`).join(
      "",
    );
  }
}

/** Synthetic customers.csv and orders.csv. Customers are predicted at one of `moments` dates, a week apart. */
export async function writeShop(folder: string, orders: number, moments: number): Promise<void> {
  const rng = createRng(0);
  const customers = Math.ceil(orders / ORDERS_A_CUSTOMER);
  const customer = (row: number): string => `${row},${DATES[DAYS - 7 * rng.below(moments)]},${rng.below(2)}`;
  await writeFile(join(folder, "customers.csv"), lines("customer,as_of,churned", customers, customer));
  const order = (): string =>
    `${rng.below(customers)},${DATES[rng.below(DAYS)]},${Math.exp(3 + rng.normal()).toFixed(2)},` +
    `${1 + rng.below(6)},${KINDS[rng.below(KINDS.length)]}`;
  await writeFile(join(folder, "orders.csv"), lines("customer,placed,amount,items,kind", orders, order));
}
