import { fileName, relatedName } from "@foldfarm/core";
import type { RunSetup } from "@foldfarm/formats";
import type { RelatedSettings, RelatedUpload } from "@foldfarm/jobs";
import { uploadOf } from "./files.ts";

/** Undefined if there are none, so that the jobs of an experiment with one table do not mention them. */
export function relatedUploads(setup: RunSetup): RelatedUpload[] | undefined {
  const { tables = [] } = setup.experiment.data;
  if (tables.length === 0) return undefined;
  return tables.map((table) => ({
    name: relatedName(table),
    file: fileName(table.file),
    blob: uploadOf(setup, table.file),
  }));
}

/** `foldTime` is the column that the user's folds go forward in. It is the moment unless another is stated. */
export function relatedSettings(
  { experiment: { data } }: RunSetup,
  foldTime?: string,
): RelatedSettings | undefined {
  if (!data.tables?.length) return undefined;
  const tables = data.tables.map(({ file, ...table }) => ({
    ...table,
    name: relatedName({ file, name: table.name }),
  }));
  return { tables, stated: data.moment, foldTime };
}
