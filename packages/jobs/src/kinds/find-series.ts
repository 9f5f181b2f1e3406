import type { Table } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { recogniseSeries, type SeriesHints, type SeriesShape } from "@foldfarm/series";
import type { JobKind, None } from "../job-kind.ts";

export interface FindSeriesJob {
  params: Omit<SeriesHints, "isDate">;
  inputs: Record<"table" | "layout", Hash>;
  blobs: None;
  facts: { shape?: SeriesShape };
}

/** Works out how the training rows form series. It never reads the target. */
export const findSeries: JobKind<FindSeriesJob> = {
  version: 1,
  role: "worker",
  async run({ params, inputs }, blobs) {
    const { sources } = await blobs.read<Layout>(inputs.layout);
    const isDate = sources.some(({ name, type }) => name === params.time && type.kind === "date");
    const shape = recogniseSeries(await blobs.read<Table>(inputs.table), { ...params, isDate });
    return { blobs: {}, facts: { shape } };
  },
};
