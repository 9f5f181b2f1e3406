import type { Predictions, Table } from "@foldfarm/core";
import { stackOnto } from "@foldfarm/fitting";
import { type Handler, withSigmas } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest/errors";

export const stack: Handler<"stack"> = async ({ inputs }, blobs) => {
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
};
