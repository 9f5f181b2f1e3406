import type { Column, Table, Target } from "@foldfarm/core";
import type { Examples } from "@foldfarm/fitting";
import type { FoldColumns, Hash } from "@foldfarm/formats";
import { tiedTarget } from "@foldfarm/validation";
import type { Blobs } from "../job-kind.ts";
import type { Ties } from "./inputs.ts";

/** `textColumns` come from an `encodeText` job, and take the place of the table's texts. */
export async function readExamples(
  { table, target, textColumns, ...ties }: Ties & { table: Hash; target: Hash; textColumns?: Hash },
  blobs: Blobs,
): Promise<Examples> {
  let features = await blobs.read<Table>(table);
  if (textColumns)
    features = {
      rows: features.rows,
      columns: [...features.columns, ...(await blobs.read<Column[]>(textColumns))],
    };
  return { features, target: await withTies(await blobs.read(target), ties, blobs) };
}

export async function withTies(target: Target, { groups, times }: Ties, blobs: Blobs): Promise<Target> {
  return tiedTarget(target, {
    together: groups === undefined ? undefined : (await blobs.read<FoldColumns>(groups))[0],
    time: times === undefined ? undefined : (await blobs.read<FoldColumns>(times)).at(-1),
  });
}
