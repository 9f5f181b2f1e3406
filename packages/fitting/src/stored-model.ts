import type { FittedTransform } from "@foldfarm/features";
import type { Hash } from "@foldfarm/formats";
import type { FoldModel } from "./fold-model.ts";

/**
 * A fold model as its blob holds it. Large transforms are a blob of their own, which it names, because every member
 * that trains on the same view has the same ones.
 */
export interface StoredModel extends Omit<FoldModel, "transforms"> {
  readonly transforms: FoldModel["transforms"] | Hash;
}

export async function withTransforms(
  { transforms, ...model }: StoredModel,
  read: (hash: Hash) => Promise<readonly FittedTransform[]>,
): Promise<FoldModel> {
  return { ...model, transforms: typeof transforms === "string" ? await read(transforms) : transforms };
}
