/** Builds the features of the shop in the given folder once, so that its peak memory is this process's own. */
import { join } from "node:path";
import { columnSettings, mean } from "@foldfarm/core";
import { prepareTraining } from "@foldfarm/ingest";
import { timed } from "./harness.ts";

export interface Measured {
  readonly seconds: number;
  readonly megabytes: number;
  readonly columns: number;
  /** Each numeric feature's mean over the rows that have a value. */
  readonly means: Record<string, number>;
}

const fileNamed = (name: string) => ({ path: join(process.argv[2], name), name });

const { result, seconds } = await timed(() =>
  prepareTraining(fileNamed("customers.csv"), {
    columns: columnSettings.parse({ target: "churned", id: "customer" }),
    recipes: [],
    related: {
      tables: [
        { file: fileNamed("orders.csv"), settings: { name: "orders", key: "customer", time: "placed" } },
      ],
    },
  }),
);
const megabytes = process.resourceUsage().maxRSS / 1024;
const aggregates = result.table.columns.filter(({ name }) => name.startsWith("orders."));
const means = aggregates.flatMap((column) => {
  if (column.kind === "category") return [];
  const values = column.values.filter((value) => !Number.isNaN(value));
  return [[column.name.slice("orders.".length), mean(values)] as const];
});
const measured: Measured = {
  seconds,
  megabytes,
  columns: aggregates.length,
  means: Object.fromEntries(means),
};
console.log(JSON.stringify(measured));
