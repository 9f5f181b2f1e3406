import type { Target } from "@foldfarm/core";
import type { Examples } from "@foldfarm/fitting";
import type { FoldColumns, Hash } from "@foldfarm/formats";
import { tiedTarget } from "@foldfarm/validation";
import type { Blobs } from "../job-kind.ts";
import type { Ties } from "./inputs.ts";

export async function readExamples(
  { table, target, ...ties }: Ties & { table: Hash; target: Hash },
  blobs: Blobs,
): Promise<Examples> {
  return { features: await blobs.read(table), target: await withTies(await blobs.read(target), ties, blobs) };
}

export async function withTies(target: Target, { groups, times }: Ties, blobs: Blobs): Promise<Target> {
  return tiedTarget(target, {
    together: groups === undefined ? undefined : (await blobs.read<FoldColumns>(groups))[0],
    time: times === undefined ? undefined : (await blobs.read<FoldColumns>(times)).at(-1),
  });
}
