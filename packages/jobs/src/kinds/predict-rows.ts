import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import type { Finding } from "@foldfarm/core";
import { openTable, readBatches } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import type { PredictOptions } from "@foldfarm/serving";
import type { JobKind } from "../job-kind.ts";
import { type SavedModelJob, savedModelPolicy, withSavedModel } from "../shared/saved-model.ts";

export interface PredictRowsJob extends SavedModelJob {
  params: SavedModelJob["params"] & Pick<PredictOptions, "probabilities" | "interval" | "reasons">;
  blobs: { predictions: Hash };
  /** `first` holds the first rows of the file, as text. */
  facts: { rows: number; findings: Finding[]; columns: string[]; first: string[][] };
}

const SHOWN = { rows: 10, columns: 40 };

async function firstRows(path: string): Promise<Pick<PredictRowsJob["facts"], "columns" | "first">> {
  const file = { path, name: "predictions.csv" };
  const source = await openTable(file);
  const columns = source.names.slice(0, SHOWN.columns);
  const requests = columns.map((name) => ({ name, asText: true }));
  for await (const batch of readBatches(file, source, requests, SHOWN.rows)) {
    const first = Array.from({ length: Math.min(batch.rows, SHOWN.rows) }, (_, row) =>
      batch.columns.map((column) =>
        column.kind === "numeric" ? String(column.values[row]) : (column.levels[column.codes[row]] ?? ""),
      ),
    );
    return { columns, first };
  }
  return { columns, first: [] };
}

/** Does what `foldfarm predict` does, for rows that were uploaded to the dashboard. */
export const predictRows: JobKind<PredictRowsJob> = {
  version: 1,
  ...savedModelPolicy,
  async run({ params, inputs }, blobs) {
    const { predictFile } = await import("@foldfarm/serving");
    return withSavedModel(inputs, blobs, async ({ folder, rows: file, tables }) => {
      const findings: Finding[] = [];
      const out = join(folder, "predictions.csv");
      const rows = await predictFile(folder, file, {
        ...params,
        tables,
        out,
        onFinding: (each) => findings.push(each),
      });
      return {
        blobs: { predictions: await blobs.writeFile((path) => copyFile(out, path)) },
        facts: { rows, findings, ...(await firstRows(out)) },
      };
    });
  },
};
