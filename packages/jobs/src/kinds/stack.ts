import type { Predictions, Table } from "@foldfarm/core";
import { stackOnto } from "@foldfarm/fitting";
import { type Hash, withSigmas } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import type { JobKind, None } from "../job-kind.ts";
import type { NamedPredictions } from "../shared/inputs.ts";

export interface StackJob {
  params: None;
  inputs: { table: Hash; layout: Hash; members: NamedPredictions[] };
  blobs: { table: Hash };
  facts: None;
}

/** Adds members' predictions to a table as feature columns. */
export const stack: JobKind<StackJob> = {
  version: 1,
  role: "worker",
  async run({ inputs }, blobs) {
    const { task } = await blobs.read<Layout>(inputs.layout);
    const members = await Promise.all(
      inputs.members.map(async ({ name, predictions }) => ({
        name,
        predictions: await blobs.read<Predictions>(predictions),
      })),
    );
    return {
      blobs: {
        table: await blobs.write(stackOnto(await blobs.read<Table>(inputs.table), task, withSigmas(members))),
      },
      facts: {},
    };
  },
};
